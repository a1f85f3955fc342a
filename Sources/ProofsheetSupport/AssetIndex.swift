import Foundation

/// The sets in a project's asset catalogs, by the names that code asks for.
package struct AssetIndex: Sendable {
  /// By the extension of a set's folder.
  package enum Kind: String, Sendable {
    case color = "colorset"
    case image = "imageset"
    case symbol = "symbolset"
    case data = "dataset"
  }

  package struct Entry: Sendable {
    package let kind: Kind
    /// The folders around it that provide a namespace, outermost first.
    package let namespaces: [String]
    package let ownName: String
    /// The path of its `Contents.json`.
    package let manifest: String

    package var name: String { (namespaces + [ownName]).joined(separator: "/") }
  }

  private static let manifestName = "Contents.json"

  package let entries: [Entry]
  private let entriesByName: [String: [Entry]]

  /// Of two sets with one name, the one that is earlier in `paths` is found.
  package init(paths: [String]) {
    var namespaceFolders: [String: Bool] = [:]
    func isNamespace(_ folder: String) -> Bool {
      let answer = namespaceFolders[folder] ?? Self.providesNamespace(folder)
      namespaceFolders[folder] = answer
      return answer
    }
    entries = paths.filter { $0.hasSuffix("/" + Self.manifestName) }.compactMap { path in
      let folder = FilePath.folder(of: path)
      let name = FilePath.name(of: folder) as NSString
      guard let kind = Kind(rawValue: name.pathExtension) else { return nil }
      let groups = FilePath.lineage(of: folder).dropFirst().prefix { !$0.hasSuffix(".xcassets") }
      let namespaces = groups.filter(isNamespace).reversed().map(FilePath.name)
      return Entry(kind: kind, namespaces: namespaces, ownName: name.deletingPathExtension, manifest: path)
    }
    entriesByName = Dictionary(grouping: entries, by: \.name)
  }

  package func entry(named name: String, kinds: Set<Kind>) -> Entry? {
    entriesByName[name]?.first { kinds.contains($0.kind) }
  }

  private static func providesNamespace(_ folder: String) -> Bool {
    guard let data = FileManager.default.contents(atPath: folder + "/" + manifestName) else { return false }
    let manifest = try? JSONSerialization.jsonObject(with: data) as? [String: Any]
    return (manifest?["properties"] as? [String: Any])?["provides-namespace"] as? Bool == true
  }
}
