/// A project's assets, translations and bundled files. Each error names the resource and its file.
package protocol ResourceProviding: AnyObject, Sendable {
  func color(named name: String, for traits: AssetTraits) -> Result<AssetColor, ProofsheetError>
  var accentColorName: String { get }
  func hasColor(named name: String) -> Bool
  func hasImage(named name: String) -> Bool
  func image(named name: String, for traits: AssetTraits) -> Result<AssetImage, ProofsheetError>
  /// `numbers` choose plural forms. There is one for each argument, which is nil unless that is a number.
  func translation(of key: String, table: String?, for traits: AssetTraits, numbers: [Double?]) -> String?
  /// Whether the key falls back to another language.
  func lacksTranslation(of key: String, table: String?, for traits: AssetTraits) -> Bool
  func file(named name: String) -> String?
  func file(ofDataSet name: String, for traits: AssetTraits) -> String?
  /// The values of the bundle's Info.plist.
  var info: [String: Any] { get }
  /// The resources of the module whose bundle has this path, if there is one.
  func bundle(at path: String) -> Self?
  /// What was wrong with the files read since the last call.
  func takeProblems() -> [String]
}
