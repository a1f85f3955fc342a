/// Gives a preview's static values, defaults and files a new start.
@MainActor package protocol StaticsResetting: AnyObject {
  /// False if the preview's code has nothing that one run could leave to the next.
  var mayHoldState: Bool { get }
  /// How often the code has been loaded anew. Swift never unloads it, so that must have a limit.
  var loadCount: Int { get }
  /// The next session to begin gets the new start.
  func reset() throws
}
