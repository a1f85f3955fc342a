import Foundation
import ProofsheetSupport

/// The targets of a `project.pbxproj`, which is a property list of objects that name each other by key.
struct XcodeProject {
  private typealias Object = [String: Any]

  private let folder: String
  private let objects: [String: Object]
  private let project: Object
  /// The path of each file and group.
  private var paths: [String: String] = [:]

  /// Nil if the file cannot be read.
  init?(at path: String) {
    guard let data = FileManager.default.contents(atPath: path),
      let top = try? PropertyListSerialization.propertyList(from: data, format: nil) as? Object,
      let objects = top["objects"] as? [String: Object], let project = objects[top["rootObject"] as? String ?? ""]
    else { return nil }
    self.objects = objects
    self.project = project
    folder = FilePath.normal(
      project["projectDirPath"] as? String ?? "", from: FilePath.folder(of: FilePath.folder(of: path)))
    locate(project["mainGroup"] as? String ?? "", in: folder)
  }

  private mutating func locate(_ key: String, in parent: String) {
    guard let object = objects[key], paths[key] == nil else { return }
    let base = object["sourceTree"] as? String == "SOURCE_ROOT" ? folder : parent
    let path = FilePath.normal(object["path"] as? String ?? "", from: base)
    paths[key] = path
    for child in object["children"] as? [String] ?? [] { locate(child, in: path) }
  }

  private func members(_ name: String, of object: Object) -> [Object] {
    (object[name] as? [String] ?? []).compactMap { objects[$0] }
  }

  /// The folders of the packages that it names by path, in its list of packages or among its files.
  var localPackages: [String] {
    let listed = members("packageReferences", of: project).compactMap { $0["relativePath"] as? String }
    let wrappers = paths.filter { objects[$0.key]?["lastKnownFileType"] as? String == "wrapper" }.values.sorted()
    return listed.map { FilePath.normal($0, from: folder) } + wrappers
  }

  /// Of several that have one file, the first is the one to draw it: an iOS app, then other iOS targets, then the rest.
  var targets: [Target] {
    let ranked = (project["targets"] as? [String] ?? []).compactMap(target)
    return ranked.sorted { $0.rank < $1.rank }.map(\.target)
  }

  private func target(_ key: String) -> (target: Target, rank: Int)? {
    guard let object = objects[key], let name = object["name"] as? String, let type = object["productType"] as? String
    else { return nil }
    let settings = XcodeSettings(layers: layers(of: project) + layers(of: object), targetName: name, folder: folder)
    let files = (listedFiles(of: object) + synchronizedFiles(of: key)).uniqued()
    let sources = files.filter { Inputs.isSource($0) && FileManager.default.fileExists(atPath: $0) }
    let target = Target(
      name: settings.moduleName, kind: .xcode, folder: folder, sources: sources,
      resources: files.filter { !Inputs.isSource($0) }, settings: settings.build, info: settings.info)
    let ranks = [
      type.hasSuffix("test") || type.hasSuffix("testing"), !settings.isForPhone, !type.hasSuffix("application"),
    ]
    return (target, ranks.reduce(0) { $0 * 2 + ($1 ? 1 : 0) })
  }

  /// The settings of a debug build: those of its configuration file, and then its own.
  private func layers(of owner: Object) -> [[String: String]] {
    let all = members("buildConfigurations", of: objects[owner["buildConfigurationList"] as? String ?? ""] ?? [:])
    let debug = all.first { ($0["name"] as? String)?.localizedCaseInsensitiveContains("debug") == true }
    guard let configuration = debug ?? all.first else { return [] }
    let anchored = paths[configuration["baseConfigurationReferenceAnchor"] as? String ?? ""].map {
      FilePath.normal(configuration["baseConfigurationReferenceRelativePath"] as? String ?? "", from: $0)
    }
    let file = paths[configuration["baseConfigurationReference"] as? String ?? ""] ?? anchored
    let own = (configuration["buildSettings"] as? Object ?? [:]).compactMapValues {
      $0 as? String ?? ($0 as? [String])?.joined(separator: " ")
    }
    return (file.map { XcodeSettings.layers(inConfigurationFile: $0) } ?? []) + [own]
  }

  /// The files of its build phases. A translated file is a group of its translations, and a catalog is a folder.
  private func listedFiles(of target: Object) -> [String] {
    let phases = members("buildPhases", of: target).filter {
      ["PBXSourcesBuildPhase", "PBXResourcesBuildPhase"].contains($0["isa"] as? String)
    }
    let keys = phases.flatMap { members("files", of: $0) }.filter(Self.isForPhone).compactMap {
      $0["fileRef"] as? String
    }
    return keys.flatMap { key in
      let isVariantGroup = objects[key]?["isa"] as? String == "PBXVariantGroup"
      return (isVariantGroup ? objects[key]?["children"] as? [String] ?? [] : [key]).compactMap { paths[$0] }
    }.flatMap(Self.files)
  }

  private static func isForPhone(_ buildFile: Object) -> Bool {
    let platforms = buildFile["platformFilters"] as? [String] ?? [buildFile["platformFilter"] as? String ?? "ios"]
    return platforms.contains("ios")
  }

  /// A package inside a target's folder is no part of the target.
  private static func files(at path: String) -> [String] {
    Inputs.isFolder(path) ? FolderListing.entries(below: path) { !$0.contains("Package.swift") } : [path]
  }

  /// A folder's exceptions take files away from a target that has the folder, and add them to any other.
  private func synchronizedFiles(of key: String) -> [String] {
    let own = objects[key]?["fileSystemSynchronizedGroups"] as? [String] ?? []
    let groups = paths.filter { objects[$0.key]?["isa"] as? String == "PBXFileSystemSynchronizedRootGroup" }
    return groups.sorted { $0.value < $1.value }.flatMap { group, path in
      let exceptions = members("exceptions", of: objects[group] ?? [:]).filter { $0["target"] as? String == key }
      let named = exceptions.flatMap { $0["membershipExceptions"] as? [String] ?? [] }
      guard own.contains(group) else { return named.flatMap { Self.files(at: FilePath.normal($0, from: path)) } }
      let filters = exceptions.compactMap { $0["platformFiltersByRelativePath"] as? [String: [String]] }
      let elsewhere = filters.joined().filter { !$0.value.contains("ios") }.map(\.key)
      let excluded = Set((named + elsewhere).map { FilePath.normal($0, from: path) })
      return Self.files(at: path).filter { !FilePath.lineage(of: $0).contains(where: excluded.contains) }
    }
  }
}
