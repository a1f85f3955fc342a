import Foundation
import ProofsheetDrawing
import Synchronization

/// The resources below a project's folder, read when they are first asked for.
package final class ProjectResources: ResourceProviding {
  private struct Loaded {
    var paths: [String]?
    var colors: [String: Result<RGBA, ProofsheetError>] = [:]
    var images: [String: Result<AssetImage, ProofsheetError>] = [:]
    var tables: [[String]: TranslationTable] = [:]
    var problems: [String] = []
  }

  private static let instances = Mutex<[[String]: ProjectResources]>([:])

  package static var readsSVG: Bool { ImageDecoder.readsSVG }

  private let root: String
  private let origin: String
  private let loaded = Mutex(Loaded())

  package static func shared(root: String, near file: String) -> ProjectResources {
    instances.withLock { instances in
      let key = [root, (file as NSString).deletingLastPathComponent]
      // Decoded pictures are large, so only the folder in use is kept.
      if instances[key] == nil { instances = [key: ProjectResources(root: root, origin: file)] }
      return instances[key] ?? ProjectResources(root: root, origin: file)
    }
  }

  private init(root: String, origin: String) { (self.root, self.origin) = (root, origin) }

  private func paths(_ loaded: inout Loaded) -> [String] {
    let paths =
      loaded.paths
      ?? FolderListing.sorted(FolderListing.entries(below: root).filter { !$0.hasSuffix(".swift") }, nearestTo: origin)
    loaded.paths = paths
    return paths
  }

  private func manifest(named name: String, kind: String, in paths: [String]) -> String? {
    paths.first { $0.hasSuffix("/\(name).\(kind)/Contents.json") }
  }

  package func color(named name: String, isDark: Bool) -> Result<RGBA, ProofsheetError> {
    loaded.withLock { loaded in
      if let known = loaded.colors["\(isDark) \(name)"] { return known }
      let color = Self.reading("colour", name, at: manifest(named: name, kind: "colorset", in: paths(&loaded))) {
        try AssetCatalog.color(at: $0, isDark: isDark)
      }
      loaded.colors["\(isDark) \(name)"] = color
      return color
    }
  }

  package func image(named name: String, isDark: Bool, scale: CGFloat) -> Result<AssetImage, ProofsheetError> {
    loaded.withLock { loaded in
      if let known = loaded.images["\(isDark) \(scale) \(name)"] { return known }
      let paths = paths(&loaded)
      let loose = paths.first { path in
        !path.contains(".xcassets/") && ["/\(name)", "/\(name).png", "/\(name)@2x.png"].contains(where: path.hasSuffix)
      }
      let image = Self.reading("image", name, at: manifest(named: name, kind: "imageset", in: paths) ?? loose) { path in
        try path == loose
          ? ImageDecoder.image(at: path, density: path.hasSuffix("@2x.png") ? 2 : 1)
          : AssetCatalog.image(at: path, isDark: isDark, scale: scale)
      }
      loaded.images["\(isDark) \(scale) \(name)"] = image
      return image
    }
  }

  private static func reading<Value>(_ kind: String, _ name: String, at path: String?, _ read: (String) throws -> Value)
    -> Result<Value, ProofsheetError>
  {
    guard let path else {
      return .failure(
        ProofsheetError(
          "The \(kind) '\(name)' is in no asset catalog, so a placeholder is drawn. Check its name, or --root."))
    }
    return Result { try read(path) }.mapError {
      ProofsheetError(
        "The \(kind) '\(name)' cannot be read from '\(path)', so a placeholder is drawn: \($0 is ProofsheetError ? "\($0)" : "it is malformed")."
      )
    }
  }

  package func translation(of key: String, table: String?, language: String, count: Double?) -> String? {
    loaded.withLock { loaded in
      let id = [table ?? "Localizable", language]
      if loaded.tables[id] == nil {
        let paths = paths(&loaded)
        loaded.tables[id] = TranslationTable(name: id[0], language: language, paths: paths, problems: &loaded.problems)
      }
      return loaded.tables[id]?.format(for: key, count: count)
    }
  }

  package func file(named name: String) -> String? {
    loaded.withLock { paths(&$0).first { $0 == name || $0.hasSuffix("/" + name) } }
  }

  package func takeProblems() -> [String] {
    loaded.withLock { loaded in
      defer { loaded.problems = [] }
      return loaded.problems
    }
  }
}
