import Foundation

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
  /// The accent colour's set, where the Info.plist names none.
  package var accentColorName: String?
  /// The folders of the modules that have bundles of their own, by the paths of those bundles.
  package var modules: [String: String] = [:]

  package init(root: String, origin: String) {
    self.root = root
    self.origin = origin
  }
}
