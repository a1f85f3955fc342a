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
  private lazy var xcodeProjects = entries.filter { $0.hasSuffix(".xcodeproj/project.pbxproj") }
    .compactMap(XcodeProject.init)
  private lazy var packagesBelowRoot = entries.filter { FilePath.name(of: $0) == "Package.swift" }.map(FilePath.folder)
  private lazy var xcodeTargets = xcodeProjects.flatMap(\.targets)
  private var packageTargets: [String: [Target]] = [:]
  /// The packages that the manifests read so far name by path.
  private var namedPackages: [String] = []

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

  /// Nil for a file that is in no target.
  func target(containing path: String) -> Target? {
    if let target = xcodeTargets.first(where: { $0.sources.contains(path) }) { return target }
    let package = FilePath.lineage(of: FilePath.absolute(path)).first(where: Self.isPackage).map { FilePath.normal($0) }
    return package.flatMap { targets(ofPackage: $0, kind: .package).first { $0.sources.contains(path) } }
  }

  /// The files that are in no package's target,.
  lazy var looseTarget: Target = {
    let packages = Set(packagesBelowRoot).subtracting([root])
    let packaged = Set(Self.isPackage(root) ? targets(ofPackage: root, kind: .package).flatMap(\.sources) : [])
    let files = (entries + inputs).uniqued().filter { path in
      !packaged.contains(path) && (packages.isEmpty || !FilePath.lineage(of: path).contains(where: packages.contains))
    }
    var settings = BuildSettings()
    settings.hasBridgingHeader = files.contains { $0.hasSuffix("Bridging-Header.h") }
    return Target(
      name: "Previews", kind: .loose, folder: root, sources: files.filter(Inputs.isSource),
      resources: entries.filter { !Inputs.isSource($0) }, settings: settings)
  }()

  /// The Info.plist for a file whose target has none.
  func info(nearestTo path: String) -> Data? {
    FolderListing.sorted(entries.filter { FilePath.name(of: $0) == "Info.plist" }, nearestTo: path).first
      .flatMap(FileManager.default.contents)
  }

  /// The target that an import names, if its sources are on disk.
  func target(named name: String) -> Target? {
    guard !Self.unbuildable.contains(name) else { return nil }
    if let known = packageTargets.sorted(by: { $0.key < $1.key }).flatMap(\.value).first(where: { $0.name == name }) {
      return known.sources.isEmpty ? nil : known
    }
    let places = (namedPackages + localPackages).map { ($0, Target.Kind.package) } + checkouts.map { ($0, .checkout) }
    for (folder, kind) in places where packageTargets[folder] == nil && mayDeclare(name, folder: folder) {
      if let found = targets(ofPackage: folder, kind: kind).first(where: { $0.name == name && !$0.sources.isEmpty }) {
        return found
      }
    }
    return xcodeTargets.first { $0.name == name && !$0.sources.isEmpty }
  }

  private lazy var localPackages: [String] = {
    (xcodeProjects.flatMap(\.localPackages) + packagesBelowRoot).uniqued().filter(Self.isPackage)
  }()

  /// An app's checkouts serve its local packages too, so the folders above the root are searched as well.
  private lazy var checkouts: [String] = {
    func folders(in path: String) -> [String] {
      ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted().map {
        FilePath.normal($0, from: path)
      }
    }
    let above = FilePath.lineage(of: FilePath.absolute(root)).filter(FolderListing.isProjectRoot)
    let homes = (above + localPackages).flatMap { [$0] + folders(in: $0 + "/DerivedData") }
    return homes.flatMap { home in Self.checkoutFolders.flatMap { folders(in: "\(home)/\($0)") } }.filter(
      Self.isPackage)
  }()

  /// A cheap look, which spares running the manifests of all other packages.
  private func mayDeclare(_ name: String, folder: String) -> Bool {
    let manifest = (try? SourceFile(reading: folder + "/Package.swift").text) ?? ""
    let packed = manifest.filter { !$0.isWhitespace }.moduleName
    let folders = (try? FileManager.default.contentsOfDirectory(atPath: folder + "/Sources")) ?? []
    return packed.contains("arget_name__\(name)_") || folders.contains { $0.moduleName == name }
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
