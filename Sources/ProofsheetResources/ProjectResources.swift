import Foundation
import ProofsheetDrawing
import ProofsheetSupport
import Synchronization

/// The resources below a project's folder, read when they are first asked for.
package final class ProjectResources: Sendable {
  private struct TableID: Hashable {
    var name: String
    var language: String
    var isPad: Bool
  }

  private struct AssetID: Hashable {
    var name: String
    var traits: AssetTraits
  }

  /// What has been read so far. Failures are kept too, so that nothing is read twice.
  private struct Loaded {
    var listing: ResourceListing?
    var colors: [AssetID: Result<AssetColor, ProofsheetError>] = [:]
    var images: [AssetID: Result<AssetImage, ProofsheetError>] = [:]
    /// By their paths, since many traits choose the same file.
    var pictures: [String: AssetImage] = [:]
    var tables: [TableID: TranslationTable] = [:]
    var problems: [String] = []
    var accentColorName: String?
  }

  /// Decoded pictures are large, so only the resources in use are kept.
  private static let latest = Mutex<ProjectResources?>(nil)

  private static let pictureKinds: Set<AssetIndex.Kind> = [.image, .symbol]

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

  /// Has the files listed and read again, and their problems told again.
  package static func forgetShared() { latest.withLock { $0 = nil } }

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
      let name = loaded.accentColorName ?? info["NSAccentColorName"] as? String ?? plan.accentColorName ?? "AccentColor"
      loaded.accentColorName = name
      return name
    }
  }

  private func listing(_ loaded: inout Loaded) -> ResourceListing {
    let listing = loaded.listing ?? ResourceListing(plan)
    loaded.listing = listing
    return listing
  }

  package func hasColor(named name: String) -> Bool {
    loaded.withLock { listing(&$0).assets.entry(named: name, kinds: [.color]) != nil }
  }

  /// Even one that cannot be drawn here.
  package func hasImage(named name: String) -> Bool {
    let listing = loaded.withLock { self.listing(&$0) }
    if listing.assets.entry(named: name, kinds: Self.pictureKinds) != nil { return true }
    return listing.loosePicture(named: name, for: AssetTraits()) != nil
  }

  package func color(named name: String, for traits: AssetTraits) -> Result<AssetColor, ProofsheetError> {
    loaded.withLock { loaded in
      let id = AssetID(name: name, traits: traits)
      if let known = loaded.colors[id] { return known }
      let assets = listing(&loaded).assets
      let color =
        if let entry = assets.entry(named: name, kinds: [.color]) {
          Self.reading("colour", name, at: entry.manifest) { try AssetCatalog.color(at: entry.manifest, for: traits) }
        } else {
          Result<AssetColor, _>.failure(Self.absence(of: "colour", name, among: assets, kinds: [.color]))
        }
      loaded.colors[id] = color
      return color
    }
  }

  package func image(named name: String, for traits: AssetTraits) -> Result<AssetImage, ProofsheetError> {
    loaded.withLock { loaded in
      let id = AssetID(name: name, traits: traits)
      let image = loaded.images[id] ?? readImage(id, into: &loaded)
      loaded.images[id] = image
      return image
    }
  }

  /// An image set comes before a loose file of the same name.
  private func readImage(_ id: AssetID, into loaded: inout Loaded) -> Result<AssetImage, ProofsheetError> {
    let listing = listing(&loaded)
    func decode(_ path: String, density: CGFloat) throws -> AssetImage {
      let picture = try loaded.pictures[path] ?? ImageDecoder.image(at: path, density: density)
      loaded.pictures[path] = picture
      return picture
    }
    if let entry = listing.assets.entry(named: id.name, kinds: Self.pictureKinds) {
      return Self.reading("image", id.name, at: entry.manifest) {
        try AssetCatalog.image(of: entry, for: id.traits, decode: decode)
      }
    }
    guard let (path, density) = listing.loosePicture(named: id.name, for: id.traits) else {
      return .failure(Self.absence(of: "image", id.name, among: listing.assets, kinds: Self.pictureKinds))
    }
    return Self.reading("image", id.name, at: path) { try decode(path, density: density) }
  }

  private static func absence(of kind: String, _ name: String, among assets: AssetIndex, kinds: Set<AssetIndex.Kind>)
    -> ProofsheetError
  {
    let namesake = assets.entries.first { kinds.contains($0.kind) && $0.ownName == FilePath.name(of: name) }
    let advice = namesake.map { "Did you mean '\($0.name)'?" } ?? "Check its name, or --root."
    return ProofsheetError("The \(kind) '\(name)' is in no asset catalog, so a placeholder is drawn. \(advice)")
  }

  /// Words the error from reading a resource as a warning for the user.
  private static func reading<Value>(_ kind: String, _ name: String, at path: String, _ read: () throws -> Value)
    -> Result<Value, ProofsheetError>
  {
    Result(catching: read).mapError { error in
      let reason = error is ProofsheetError ? "\(error)" : "it is malformed"
      return ProofsheetError(
        "The \(kind) '\(name)' cannot be read from '\(path)', so a placeholder is drawn: \(reason).")
    }
  }

  /// `numbers` choose among plural forms.
  package func translation(of key: String, table: String?, for traits: AssetTraits, numbers: [Double?]) -> String? {
    self.table(named: table, for: traits).format(for: key, numbers: numbers)
  }

  package func lacksTranslation(of key: String, table: String?, for traits: AssetTraits) -> Bool {
    self.table(named: table, for: traits).lacks(key)
  }

  private func table(named name: String?, for traits: AssetTraits) -> TranslationTable {
    loaded.withLock { loaded in
      let id = TableID(name: name ?? "Localizable", language: traits.language, isPad: traits.isPad)
      if let known = loaded.tables[id] { return known }
      let table = TranslationTable(
        name: id.name, for: traits, paths: listing(&loaded).paths, problems: &loaded.problems)
      loaded.tables[id] = table
      return table
    }
  }

  package func file(named name: String) -> String? { loaded.withLock { listing(&$0).files(named: name).first } }

  package func file(ofDataSet name: String, for traits: AssetTraits) -> String? {
    let entry = loaded.withLock { listing(&$0).assets.entry(named: name, kinds: [.data]) }
    return entry.flatMap { AssetCatalog.file(of: $0, for: traits) }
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
