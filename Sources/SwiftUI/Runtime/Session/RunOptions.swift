import ProofsheetWorld

/// What is fixed for the whole of a session.
package struct RunOptions {
  package var start = World.defaultStart
  /// Whether steps will be taken. Only then do controls keep their names, and links their destinations.
  package var isInteractive = false
  /// Whether views keep what VoiceOver would be told.
  package var keepsAccessibility = false
  /// Whether `onAppear` and `onChange` do nothing, after a try in which left-out code ended the preview.
  package var holdsActions = false
  /// False if users' code is known to declare none. A sweep can put views' state back, and not an object's.
  package var mayHaveClasses = true
  package var remoteFiles: (any RemoteFileProviding)?
  /// Asks for a build that has a piece of code which this one lacks.
  package var requestCode: ((_ key: String) -> Void)?
  /// Called with true and the user's line when work from there begins, and with false when no work is running.
  package var onWork: (_ isRunning: Bool, SourceLine?) -> Void = { _, _ in }

  package init() {}
}

/// The local files that stand for remote ones.
package protocol RemoteFileProviding: AnyObject, Sendable {
  func file(for address: URL) -> String?
  /// It has a point for each pixel.
  func image(inFile path: String) -> Result<AssetImage, ProofsheetError>
}
