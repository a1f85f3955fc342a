import Foundation
import ProofsheetSupport

/// What SwiftPM says of a `Package.swift`, in the form of `swift package dump-package`.
struct PackageManifest: Decodable {
  private struct Dependency: Decodable {
    struct Local: Decodable {
      var path: String
    }

    var fileSystem: [Local]?
  }

  private struct Setting: Decodable {
    struct Condition: Decodable {
      var platformNames: [String]
      var config: String?
    }

    /// An enum case's one value.
    struct Payload<Value: Decodable>: Decodable {
      enum CodingKeys: String, CodingKey {
        case value = "_0"
      }

      var value: Value
    }

    struct Kind: Decodable {
      var define, defaultIsolation, swiftLanguageMode, enableUpcomingFeature: Payload<String>?
      var unsafeFlags: Payload<[String]>?
    }

    var tool: String
    var kind: Kind
    var condition: Condition?

    var holdsInPhoneDebugBuild: Bool {
      guard let condition else { return true }
      return condition.config != "release"
        && (condition.platformNames.isEmpty || condition.platformNames.contains("ios"))
    }
  }

  private struct Entry: Decodable {
    var name, type: String
    var path: String?
    var sources: [String]?
    var exclude: [String]
    var settings: [Setting]
  }

  private struct ToolsVersion: Decodable {
    enum CodingKeys: String, CodingKey {
      case text = "_version"
    }

    var text: String
  }

  private static let timeLimit = 60.0
  /// Where SwiftPM looks for a target that has no path.
  private static let targetFolders = ["Sources", "Source", "src", "srcs", "Tests", "Plugins"]

  private var name: String
  private var toolsVersion: ToolsVersion
  private var swiftLanguageVersions: [String]?
  private var dependencies: [Dependency]
  private var targets: [Entry]

  /// Runs the manifest, and fetches nothing. Nil if SwiftPM is missing or refuses it.
  static func read(in folder: String, compiler: Compiler) -> PackageManifest? {
    guard let text = try? SourceFile(reading: folder + "/Package.swift").text else { return nil }
    let variables = ProcessInfo.processInfo.environment.filter { text.contains("\"\($0.key)\"") }
    let key = StableHash(
      of: [compiler.fingerprint, FilePath.absolute(folder), text]
        + variables.map { "\($0)=\($1)" }.sorted()
    )
    // A manifest that looks at the disk may answer differently with the same text.
    let isRepeatable = !text.contains("FileManager") && !text.contains("contentsOf")
    var answer = isRepeatable ? compiler.cache.data(for: key, kind: .manifest) : nil
    if answer == nil {
      answer = dump(folder, compiler: compiler)
      if let answer { try? compiler.cache.store(answer, for: key, kind: .manifest) }
    }
    return answer.flatMap { try? JSONDecoder().decode(PackageManifest.self, from: $0) }
  }

  private static func dump(_ folder: String, compiler: Compiler) -> Data? {
    guard let work = try? WorkFolder(in: compiler.cache) else { return nil }
    let places = ["--scratch-path", "--cache-path", "--config-path", "--security-path"].flatMap { [$0, work.path] }
    let command = [compiler.installation.packageManager, "dump-package", "--package-path", folder] + places
    // The shared modules save a second, and must not be why it fails.
    let results = [compiler.cache.moduleCache, work.path].lazy.map { modules in
      try? ChildProcess.run(command, adding: ["SWIFTPM_MODULECACHE_OVERRIDE": modules], timeLimit: timeLimit)
    }
    guard let result = results.first(where: { $0?.isSuccess == true }) ?? nil else { return nil }
    // Warnings come before the answer.
    let lines = result.output.split(separator: "\n").drop { $0 != "{" }
    return Data(lines.joined(separator: "\n").utf8)
  }

  /// The folders of the packages that it depends on by path.
  var localDependencies: [String] { dependencies.flatMap { $0.fileSystem ?? [] }.map { FilePath.normal($0.path) } }

  func targets(in folder: String, kind: Target.Kind) -> [Target] {
    targets.compactMap { entry in
      let places = entry.path.map { [$0] } ?? Self.targetFolders.map { "\($0)/\(entry.name)" } + ["Sources"]
      guard !["binary", "system"].contains(entry.type),
        let home = places.lazy.map({ FilePath.normal($0, from: folder) }).first(where: Inputs.isFolder)
      else { return nil }
      let excluded = Set(entry.exclude.map { FilePath.normal($0, from: home) })
      let chosen = entry.sources.map { Set($0.map { FilePath.normal($0, from: home) }) }
      let files = FolderListing.entries(below: home).filter {
        !FilePath.lineage(of: $0).contains(where: excluded.contains)
      }
      let sources = files.filter { file in
        Inputs.isSource(file) && chosen.map { FilePath.lineage(of: file).contains(where: $0.contains) } != false
      }
      return Target(
        name: entry.name.moduleName, kind: kind, folder: home, sources: sources,
        resources: files.filter { !Inputs.isSource($0) }, settings: settings(of: entry))
    }
  }

  private func settings(of entry: Entry) -> BuildSettings {
    var settings = BuildSettings()
    settings.conditions.insert("SWIFT_PACKAGE")
    settings.packageName = name.moduleName
    settings.isSwift6 = swiftLanguageVersions?.contains("6") ?? !["4", "5"].contains(toolsVersion.text.prefix(1))
    for kind in entry.settings.filter({ $0.tool == "swift" && $0.holdsInPhoneDebugBuild }).map(\.kind) {
      if let name = kind.define?.value { settings.conditions.insert(name) }
      if let actor = kind.defaultIsolation?.value { settings.isMainActorByDefault = actor == "MainActor" }
      if let mode = kind.swiftLanguageMode?.value { settings.isSwift6 = mode == "6" }
      if let feature = kind.enableUpcomingFeature?.value { settings.upcomingFeatures.insert(feature) }
      if let flags = kind.unsafeFlags?.value { settings.read(flags: flags) }
    }
    return settings
  }
}
