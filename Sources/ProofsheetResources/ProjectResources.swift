import Foundation
import ProofsheetDrawing
import ProofsheetSupport
import Synchronization

/// The resources below a project's folder, read when they are first asked for.
package final class ProjectResources: Sendable {
  private struct TableID: Hashable {
    var name: String
    var language: String
  }

  /// What has been read so far. Failures are kept too, so that nothing is read twice.
  private struct Loaded {
    var paths: [String]?
    var colors: [String: Result<AssetColor, ProofsheetError>] = [:]
    var images: [String: Result<AssetImage, ProofsheetError>] = [:]
    var tables: [TableID: TranslationTable] = [:]
    var problems: [String] = []
    var accentColorName: String?
    /// Whether each name that was asked for has a colour set.
    var knownColors: [String: Bool] = [:]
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
    guard let data = plan.info else { return [:] }
    let list = try? PropertyListSerialization.propertyList(from: data, format: nil)
    return list as? [String: Any] ?? [:]
  }

  /// Xcode puts the build setting that names it into the Info.plist.
  package var accentColorName: String {
    loaded.withLock { loaded in
      let name = loaded.accentColorName ?? info["NSAccentColorName"] as? String ?? "AccentColor"
      loaded.accentColorName = name
      return name
    }
  }

  package func hasColor(named name: String) -> Bool {
    loaded.withLock { loaded in
      let isKnown = loaded.knownColors[name] ?? (manifest(named: name, kind: "colorset", in: paths(&loaded)) != nil)
      loaded.knownColors[name] = isKnown
      return isKnown
    }
  }

  /// Even one that cannot be drawn here.
  package func hasImage(named name: String) -> Bool {
    loaded.withLock { loaded in
      let paths = paths(&loaded)
      let isInCatalog = ["imageset", "symbolset"].contains { manifest(named: name, kind: $0, in: paths) != nil }
      return isInCatalog || looseImage(named: name, in: paths) != nil
    }
  }

  /// In the order in which they are searched: the plan's preferred places first, and otherwise the nearest to its origin.
  private func paths(_ loaded: inout Loaded) -> [String] {
    if let paths = loaded.paths { return paths }
    let files = FolderListing.entries(below: plan.root).filter { !$0.hasSuffix(".swift") }
    let sorted = FolderListing.sorted(files, nearestTo: plan.origin)
    let preferred = Set(plan.preferred)
    func isPreferred(_ path: String) -> Bool { FilePath.lineage(of: path).contains(where: preferred.contains) }
    let own = Set(preferred.isEmpty ? [] : sorted.filter(isPreferred))
    let paths = sorted.filter(own.contains) + sorted.filter { !own.contains($0) }
    loaded.paths = paths
    return paths
  }

  private func manifest(named name: String, kind: String, in paths: [String]) -> String? {
    paths.first { $0.hasSuffix("/\(name).\(kind)/Contents.json") }
  }

  /// A picture that lies outside every asset catalog.
  private func looseImage(named name: String, in paths: [String]) -> String? {
    let endings = ["", ".png", "@2x.png", "@3x.png", ".jpg"].map { "/\(name)\($0)" }
    return paths.first { endings.contains(where: ("/" + $0).hasSuffix) && !$0.contains(".xcassets/") }
  }

  package func color(named name: String, isDark: Bool) -> Result<AssetColor, ProofsheetError> {
    loaded.withLock { loaded in
      let key = "\(isDark) \(name)"
      if let known = loaded.colors[key] { return known }
      let path = manifest(named: name, kind: "colorset", in: paths(&loaded))
      let color = Self.reading("colour", name, at: path) { try AssetCatalog.color(at: $0, isDark: isDark) }
      loaded.colors[key] = color
      return color
    }
  }

  /// An image set comes before a loose file of the same name.
  package func image(named name: String, isDark: Bool, scale: CGFloat) -> Result<AssetImage, ProofsheetError> {
    loaded.withLock { loaded in
      let key = "\(isDark) \(scale) \(name)"
      if let known = loaded.images[key] { return known }
      let paths = paths(&loaded)
      let imageSet = manifest(named: name, kind: "imageset", in: paths)
      let loose = looseImage(named: name, in: paths)
      let image = Self.reading("image", name, at: imageSet ?? loose) { path in
        guard path == loose else { return try AssetCatalog.image(at: path, isDark: isDark, scale: scale) }
        let density = [2, 3].first { path.hasSuffix("@\($0)x.png") } ?? 1
        return try ImageDecoder.image(at: path, density: CGFloat(density))
      }
      loaded.images[key] = image
      return image
    }
  }

  /// Words a resource's absence, or the error from reading it, as a warning for the user.
  private static func reading<Value>(_ kind: String, _ name: String, at path: String?, _ read: (String) throws -> Value)
    -> Result<Value, ProofsheetError>
  {
    let subject = "The \(kind) '\(name)'"
    guard let path else {
      return .failure(
        ProofsheetError("\(subject) is in no asset catalog, so a placeholder is drawn. Check its name, or --root."))
    }
    return Result { try read(path) }.mapError { error in
      let reason = error is ProofsheetError ? "\(error)" : "it is malformed"
      return ProofsheetError("\(subject) cannot be read from '\(path)', so a placeholder is drawn: \(reason).")
    }
  }

  /// `numbers` choose among plural forms.
  package func translation(of key: String, table: String?, language: String, numbers: [Double?]) -> String? {
    loaded.withLock { loaded in
      let id = TableID(name: table ?? "Localizable", language: language)
      if loaded.tables[id] == nil {
        let paths = paths(&loaded)
        loaded.tables[id] = TranslationTable(
          name: id.name, language: language, paths: paths, problems: &loaded.problems)
      }
      return loaded.tables[id]?.format(for: key, numbers: numbers)
    }
  }

  package func file(named name: String) -> String? {
    loaded.withLock { paths(&$0).first { $0 == name || $0.hasSuffix("/" + name) } }
  }

  /// The warnings that have come up since the last call, here and in the modules' resources.
  package func takeProblems() -> [String] {
    let own = loaded.withLock { loaded in
      defer { loaded.problems = [] }
      return loaded.problems
    }
    return own + modules.sorted { $0.key < $1.key }.flatMap { $0.value.takeProblems() }
  }
}
