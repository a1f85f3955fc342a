import Foundation
import ProofsheetSupport

/// The targets below one folder. A manifest is read only when a file or an import leads to it, since asking SwiftPM takes
/// most of a second.
final class Project {
  /// Where SwiftPM, Tuist and Xcode leave the packages that they have fetched, from a project's folder.
  private static let checkoutFolders = [
    ".build/checkouts", "Tuist/.build/checkouts", "SourcePackages/checkouts", "DerivedData/SourcePackages/checkouts",
  ]
  /// These need macros or C libraries, which cannot be built here.
  private static let unbuildable: Set<String> = [
    "ComposableArchitecture", "SwiftSyntax", "Proofsheet", "ProofsheetTesting",
  ]

  let root: String
  private let compiler: Compiler
  /// Those that are in no target join the other such files, wherever they lie.
  private let inputs: [String]
  /// Whether the root is only the folder that a file happens to be in, such as a home folder with many projects.
  let isAccidental: Bool
  /// Below such a folder, only a package without a repository of its own may be meant for importing.
  private lazy var entries = FolderListing.entries(below: root) { [isAccidental] names in
    !isAccidental || !names.contains { $0 == ".git" || $0.hasSuffix(".xcodeproj") }
  }
  private lazy var xcodeFiles = entries.filter { $0.hasSuffix(".xcodeproj/project.pbxproj") }
  private lazy var xcodeProjects = xcodeFiles.compactMap(XcodeProject.init)
  /// The app's, for a file that is in none of its targets.
  lazy var accentColorName = xcodeFiles.lazy.compactMap(XcodeProject.accentColorName).first
  private lazy var packagesBelowRoot = entries.filter { FilePath.name(of: $0) == "Package.swift" }.map(FilePath.folder)
  private lazy var xcodeTargets = xcodeProjects.flatMap(\.targets)
  /// By the folders of the packages whose manifests have been read.
  private var packageTargets: [String: [Target]] = [:]
  /// The packages that the manifests read so far name by path.
  private var namedPackages: [String] = []
  /// Nil until an import has led to them.
  private var knownCheckouts: [String]?

  init(root: String, isAccidental: Bool, inputs: [String], compiler: Compiler) {
    self.root = root
    self.isAccidental = isAccidental
    self.inputs = inputs
    self.compiler = compiler
  }

  var fontFiles: [String] {
    entries.filter { path in [".ttf", ".otf", ".ttc"].contains(where: path.lowercased().hasSuffix) }
  }

  /// Whether the folder has a manifest that SwiftPM could not read.
  var hasUnreadableManifest: Bool { Self.isPackage(root) && packageTargets[root]?.isEmpty == true }

  /// A package may lie outside the root, where nobody would notice a new file.
  func forgetPackages() {
    packageTargets = [:]
    namedPackages = []
    knownCheckouts = nil
  }

  /// Nil for a file that is in no target.
  func target(containing path: String) -> Target? {
    if let target = xcodeTargets.first(where: { $0.sources.contains(path) }) { return target }
    guard let package = FilePath.lineage(of: FilePath.absolute(path)).first(where: Self.isPackage) else { return nil }
    return targets(ofPackage: FilePath.normal(package), kind: .package).first { $0.sources.contains(path) }
  }

  /// The files that are in none of the root package's targets, and in no package below the root.
  lazy var looseTarget: Target = {
    let innerPackages = Set(packagesBelowRoot).subtracting([root])
    let rootTargets = Self.isPackage(root) ? targets(ofPackage: root, kind: .package) : []
    let packaged = Set(rootTargets.flatMap(\.sources))
    let files = (entries + inputs).uniqued().filter { !packaged.contains($0) && !innerPackages.covers($0) }
    var settings = BuildSettings()
    settings.hasBridgingHeader = files.contains { $0.hasSuffix("Bridging-Header.h") }
    return Target(
      name: "Previews", kind: .loose, folder: root, sources: files.filter(Inputs.isSource),
      resources: entries.filter { !Inputs.isSource($0) }, settings: settings)
  }()

  /// The Info.plist for a file whose target has none.
  func info(nearestTo path: String) -> Data? {
    let lists = entries.filter { FilePath.name(of: $0) == "Info.plist" }
    return FolderListing.sorted(lists, nearestTo: path).first.flatMap(FileManager.default.contents)
  }

  /// The target that an import names, if its sources are on disk.
  func target(named name: String) -> Target? {
    guard !Self.unbuildable.contains(name) else { return nil }
    let read = packageTargets.sorted { $0.key < $1.key }.flatMap(\.value)
    if let known = read.first(where: { $0.name == name }) { return known.sources.isEmpty ? nil : known }
    return target(named: name, inUnread: namedPackages + localPackages, kind: .package)
      ?? target(named: name, inUnread: checkouts, kind: .checkout)
      ?? Self.target(named: name, among: xcodeTargets)
  }

  private func target(named name: String, inUnread packages: [String], kind: Target.Kind) -> Target? {
    for folder in packages where packageTargets[folder] == nil && mayDeclare(name, folder: folder) {
      if let found = Self.target(named: name, among: targets(ofPackage: folder, kind: kind)) { return found }
    }
    return nil
  }

  private static func target(named name: String, among targets: [Target]) -> Target? {
    targets.first { $0.name == name && !$0.sources.isEmpty }
  }

  private lazy var localPackages: [String] = {
    (xcodeProjects.flatMap(\.localPackages) + packagesBelowRoot).uniqued().filter(Self.isPackage)
  }()

  /// An app's checkouts serve its local packages too, so the folders above the root are searched as well.
  private var checkouts: [String] {
    if let knownCheckouts { return knownCheckouts }
    func folders(in path: String) -> [String] {
      FileManager.default.names(in: path).sorted().map { FilePath.normal($0, from: path) }
    }
    let above = FilePath.lineage(of: FilePath.absolute(root)).filter(FolderListing.isProjectRoot)
    let homes = (above + localPackages).flatMap { [$0] + folders(in: $0 + "/DerivedData") }
    let holders = homes.flatMap { home in Self.checkoutFolders.map { "\(home)/\($0)" } }
    let found = holders.flatMap(folders).filter(Self.isPackage)
    knownCheckouts = found
    return found
  }

  /// A cheap look, which spares running the manifests of all other packages.
  private func mayDeclare(_ name: String, folder: String) -> Bool {
    let manifest = (try? SourceFile(reading: folder + "/Package.swift").text) ?? ""
    // This turns `.target(name: "My-Kit"` and `.executableTarget(name: "My-Kit"` into `…arget_name__My_Kit_`.
    let packed = manifest.filter { !$0.isWhitespace }.moduleName
    if packed.contains("arget_name__\(name)_") { return true }
    return FileManager.default.names(in: folder + "/Sources").contains { $0.moduleName == name }
  }

  private func targets(ofPackage folder: String, kind: Target.Kind) -> [Target] {
    if let known = packageTargets[folder] { return known }
    let manifest = PackageManifest.read(in: folder, compiler: compiler)
    let targets = manifest?.targets(in: folder, kind: kind) ?? []
    packageTargets[folder] = targets
    namedPackages += manifest?.localDependencies ?? []
    return targets
  }

  private static func isPackage(_ folder: String) -> Bool {
    FileManager.default.fileExists(atPath: folder + "/Package.swift")
  }
}
