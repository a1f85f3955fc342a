import Foundation
import ProofsheetDrawing
import ProofsheetSupport
import Synchronization

/// The resources below a project's folder, read when they are first asked for.
package final class ProjectResources: Sendable {
  private struct Loaded {
    var paths: [String]?
    var colors: [String: Result<RGBA, ProofsheetError>] = [:]
    var images: [String: Result<AssetImage, ProofsheetError>] = [:]
    var tables: [[String]: TranslationTable] = [:]
    var problems: [String] = []
  }

  /// Decoded pictures are large, so only the resources in use are kept.
  private static let latest = Mutex<ProjectResources?>(nil)

  package static var readsSVG: Bool { ImageDecoder.readsSVG }

  private let plan: ResourcePlan
  private let modules: [String: ProjectResources]
  private let loaded = Mutex(Loaded())

  package static func shared(_ plan: ResourcePlan) -> ProjectResources {
    latest.withLock { latest in
      if let latest, latest.plan == plan { return latest }
      let resources = ProjectResources(plan)
      latest = resources
      return resources
    }
  }

  private init(_ plan: ResourcePlan) {
    self.plan = plan
    modules = plan.modules.mapValues { ProjectResources(ResourcePlan(root: $0, origin: plan.origin)) }
  }

  package func bundle(at path: String) -> ProjectResources? { modules[path] }

  package var info: [String: Any] {
    plan.info.flatMap { try? PropertyListSerialization.propertyList(from: $0, format: nil) as? [String: Any] } ?? [:]
  }

  /// In the order in which they are searched.
  private func paths(_ loaded: inout Loaded) -> [String] {
    if let paths = loaded.paths { return paths }
    let files = FolderListing.entries(below: plan.root).filter { !$0.hasSuffix(".swift") }
    let sorted = FolderListing.sorted(files, nearestTo: plan.origin)
    let preferred = Set(plan.preferred)
    let own = Set(
      preferred.isEmpty ? [] : sorted.filter { FilePath.lineage(of: $0).contains(where: preferred.contains) })
    let paths = sorted.filter(own.contains) + sorted.filter { !own.contains($0) }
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
    let own = loaded.withLock { loaded in
      defer { loaded.problems = [] }
      return loaded.problems
    }
    return own + modules.sorted { $0.key < $1.key }.flatMap { $0.value.takeProblems() }
  }
}
