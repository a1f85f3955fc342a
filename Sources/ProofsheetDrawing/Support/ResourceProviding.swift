import Foundation

/// A project's assets, translations and bundled files. Each error names the resource and its file.
package protocol ResourceProviding: AnyObject, Sendable {
  func color(named name: String, isDark: Bool) -> Result<RGBA, ProofsheetError>
  func image(named name: String, isDark: Bool, scale: CGFloat) -> Result<AssetImage, ProofsheetError>
  /// `count` chooses a plural form.
  func translation(of key: String, table: String?, language: String, count: Double?) -> String?
  func file(named name: String) -> String?
  /// The values of the bundle's Info.plist.
  var info: [String: Any] { get }
  /// The resources of the module whose bundle has this path, if there is one.
  func bundle(at path: String) -> (any ResourceProviding)?
  /// What was wrong with the files read since the last call.
  func takeProblems() -> [String]
}

/// Where a preview's resources are.
package struct ResourcePlan: Hashable, Codable, Sendable {
  /// The main bundle has everything below this folder.
  package var root: String
  /// Of two resources with one name, the one nearest to this file wins.
  package var origin: String
  /// The files and folders that the preview's own target names, which win over all others.
  package var preferred: [String] = []
  /// The main bundle's Info.plist.
  package var info: Data?
  /// The folders of the modules that have bundles of their own, by the paths of those bundles.
  package var modules: [String: String] = [:]

  package init(root: String, origin: String) {
    self.root = root
    self.origin = origin
  }
}

package struct AssetImage: Sendable {
  package var bitmap: Bitmap
  /// In points.
  package var size: CGSize
  package var isTemplate: Bool

  package init(bitmap: Bitmap, size: CGSize, isTemplate: Bool) {
    self.bitmap = bitmap
    self.size = size
    self.isTemplate = isTemplate
  }
}
