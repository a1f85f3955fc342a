import Foundation
import ProofsheetSupport

/// A `Package.swift` that the front end runs by itself, in a toolchain without SwiftPM.
///
/// It prints what it would send to SwiftPM, which has the facts of `dump-package` in another shape.
struct BareManifest: Decodable {
  /// An enum's case is its only key.
  private typealias Case = [String: Payload]

  private struct Payload: Decodable {
    var path: String?
  }

  private struct Named: Decodable {
    var name: String
  }

  private struct Platform: Decodable {
    var platform: Named
    var version: String?
  }

  private struct Setting: Decodable {
    struct Condition: Decodable {
      var config: [String: String]?
      var platforms: [Named]?
    }

    var name: String
    var value: [String]
    var condition: Condition?
  }

  private struct Target: Decodable {
    var name: String
    var type: Case
    var path: String?
    var sources: [String]?
    var exclude: [String]
    var swiftSettings: [[String: Setting]]?
  }

  private struct Package: Decodable {
    struct Dependency: Decodable {
      var kind: Case
    }

    var name: String
    var platforms: [Platform]?
    var swiftLanguageVersions: [Case]?
    var dependencies: [Dependency]
    var targets: [Target]
  }

  private var package: Package

  /// The answer in the form of `dump-package`. Nil if the manifest does not run.
  static func dump(_ folder: String, compiler: Compiler, timeLimit: Double) -> Data? {
    let folder = FilePath.absolute(folder)
    guard let text = try? SourceFile(reading: folder + "/Package.swift").text,
      let version = text.firstMatch(of: /swift-tools-version:\s*(\d+(?:\.\d+)*)/.ignoresCase()).map({ String($0.1) }),
      let result = try? ChildProcess.run(
        command(in: folder, version: version, compiler: compiler), timeLimit: timeLimit),
      result.isSuccess,
      // The manifest may print too.
      let answer = result.output.split(separator: "\n").last(where: { $0.hasPrefix("{") }),
      let manifest = try? JSONDecoder().decode(Self.self, from: Data(answer.utf8))
    else { return nil }
    return try? JSONSerialization.data(withJSONObject: manifest.dumped(in: folder, toolsVersion: version))
  }

  private static func command(in folder: String, version: String, compiler: Compiler) throws -> [String] {
    let installation = compiler.installation
    let library = installation.manifestLibrary
    let context = String(decoding: try JSONEncoder().encode(["packageDirectory": folder]), as: UTF8.self)
    let language = ["-swift-version", "5", "-package-description-version", version, "-disable-objc-interop"]
    let modules = [
      "-I", library, "-L", library, "-lPackageDescription", "-module-cache-path", compiler.cache.moduleCache,
    ]
    return [installation.frontend, "-frontend", "-interpret", folder + "/Package.swift", "-suppress-warnings"]
      + language + modules + installation.sdkFlags + ["--", "-fileno", "\(STDOUT_FILENO)", "-context", context]
  }

  private func dumped(in folder: String, toolsVersion: String) -> [String: Any?] {
    let paths = package.dependencies.compactMap { $0.kind["fileSystem"]?.path }
    return [
      "name": package.name,
      "toolsVersion": ["_version": toolsVersion],
      "platforms": package.platforms?.map { ["platformName": $0.platform.name, "version": $0.version ?? ""] },
      "swiftLanguageVersions": package.swiftLanguageVersions?.flatMap(\.keys).map { String($0.trimmingPrefix("v")) },
      "dependencies": paths.map { ["fileSystem": [["path": FilePath.absolute($0, from: folder)]]] },
      "targets": package.targets.map(Self.dumped),
    ]
  }

  private static func dumped(_ target: Target) -> [String: Any?] {
    [
      "name": target.name, "type": target.type.keys.first, "path": target.path, "sources": target.sources,
      "exclude": target.exclude, "settings": (target.swiftSettings ?? []).flatMap(\.values).map(dumped),
    ]
  }

  private static func dumped(_ setting: Setting) -> [String: Any?] {
    let value: Any? = setting.name == "unsafeFlags" ? setting.value : setting.value.first
    let condition: [String: Any?]? = setting.condition.map {
      ["platformNames": $0.platforms?.map(\.name) ?? [], "config": $0.config?["config"]]
    }
    return ["tool": "swift", "kind": [setting.name: ["_0": value]], "condition": condition]
  }
}
