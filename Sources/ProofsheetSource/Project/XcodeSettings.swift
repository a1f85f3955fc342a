import Foundation
import ProofsheetSupport

/// An Xcode target's build settings, for a debug build on the iOS simulator.
struct XcodeSettings {
  /// Ends settings and configuration files that refer to themselves.
  private static let deepest = 8
  private static let infoPrefix = "INFOPLIST_KEY_"

  private var values: [String: String]
  private let folder: String

  /// Later layers win, and take in the earlier ones through `$(inherited)`.
  init(layers: [[String: String]], targetName: String, folder: String) {
    self.folder = folder
    values = [
      "TARGET_NAME": targetName, "PRODUCT_NAME": targetName, "EXECUTABLE_NAME": "$(PRODUCT_NAME)", "SRCROOT": ".",
      "PROJECT_DIR": ".", "DEVELOPMENT_LANGUAGE": "en",
    ]
    // Sorting puts a key with a condition after the plain one.
    for (key, value) in layers.flatMap({ $0.sorted { $0.key < $1.key } }) where Self.holds(key) {
      let name = String(key.prefix { $0 != "[" })
      values[name] = value.replacing("$(inherited)", with: values[name] ?? "")
    }
  }

  /// Whether the conditions of a key such as `NAME[sdk=iphonesimulator*]` hold.
  private static func holds(_ key: String) -> Bool {
    let facts = ["sdk": "iphonesimulator", "config": "Debug", "arch": "arm64"]
    return key.split(separator: "[").dropFirst().allSatisfy { condition in
      let parts = condition.dropLast().split(separator: "=").map(String.init)
      return parts.count == 2 && fnmatch(parts[1], facts[parts[0]] ?? "", 0) == 0
    }
  }

  /// A layer for each line of an `.xcconfig` file and of those that it includes.
  static func layers(inConfigurationFile path: String, depth: Int = 0) -> [[String: String]] {
    guard depth < deepest, let text = try? SourceFile(reading: path).text else { return [] }
    return text.split(separator: "\n").flatMap { line -> [[String: String]] in
      let code = line.components(separatedBy: "//")[0].trimmingCharacters(in: .whitespaces)
      if let include = code.wholeMatch(of: /#include\??\s*"(.+)"/) {
        let included = FilePath.normal(String(include.1), from: FilePath.folder(of: path))
        return layers(inConfigurationFile: included, depth: depth + 1)
      }
      return code.wholeMatch(of: /(\w+(?:\[.*?\])*)\s*=\s*(.*?);?/).map { [[String($0.1): String($0.2)]] } ?? []
    }
  }

  private subscript(name: String) -> String? { values[name].map { expanding($0) } }

  /// Replaces each `$(NAME)`. Of the operators after a colon, only those that make identifiers change anything.
  private func expanding(_ text: String, depth: Int = 0) -> String {
    guard depth < Self.deepest, text.contains("$") else { return text }
    return text.replacing(/\$[({](\w*)(:[^)}]*)?[)}]/) { match in
      let value = expanding(values[String(match.1)] ?? "", depth: depth + 1)
      return match.2?.hasSuffix("identifier") == true ? value.moduleName : value
    }
  }

  private func words(_ name: String) -> [String] {
    (self[name] ?? "").split { $0.isWhitespace || $0 == "\"" }.map(String.init)
  }

  /// A name may be empty, if it comes from a configuration file that is not checked in.
  var moduleName: String {
    let names = ["PRODUCT_MODULE_NAME", "PRODUCT_NAME", "TARGET_NAME"].compactMap { self[$0] }
    return (names.first { !$0.isEmpty } ?? "App").moduleName
  }

  var isForPhone: Bool { (self["SUPPORTED_PLATFORMS"] ?? self["SDKROOT"] ?? "iphoneos").contains("iphone") }

  var build: BuildSettings {
    var settings = BuildSettings()
    settings.conditions.formUnion(words("SWIFT_ACTIVE_COMPILATION_CONDITIONS"))
    settings.isSwift6 = self["SWIFT_VERSION"]?.hasPrefix("6") == true
    settings.hasBridgingHeader = self["SWIFT_OBJC_BRIDGING_HEADER"]?.isEmpty == false
    settings.isMainActorByDefault = self["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor"
    if self["SWIFT_APPROACHABLE_CONCURRENCY"] == "YES" {
      settings.upcomingFeatures = [
        "DisableOutwardActorInference", "GlobalActorIsolatedTypesUsability", "InferIsolatedConformances",
        "NonisolatedNonsendingByDefault",
      ]
    }
    settings.read(flags: words("OTHER_SWIFT_FLAGS"))
    return settings
  }

  /// The target's Info.plist with its settings put in, and the keys that Xcode adds to it.
  var info: Data? {
    var info = self["INFOPLIST_FILE"].flatMap { Self.info(at: FilePath.normal($0, from: folder)) } ?? [:]
    info = info.mapValues { ($0 as? String).map { expanding($0) } ?? $0 }
    if self["GENERATE_INFOPLIST_FILE"] == "YES" {
      let generated = [
        "CFBundleName": "PRODUCT_NAME", "CFBundleExecutable": "EXECUTABLE_NAME",
        "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER", "CFBundleShortVersionString": "MARKETING_VERSION",
        "CFBundleVersion": "CURRENT_PROJECT_VERSION",
      ]
      for (key, name) in generated { info[key] = self[name] ?? info[key] }
      for name in values.keys where name.hasPrefix(Self.infoPrefix) {
        info[String(name.dropFirst(Self.infoPrefix.count))] = self[name]
      }
    }
    return try? PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0)
  }

  private static func info(at path: String) -> [String: Any]? {
    FileManager.default.contents(atPath: path).flatMap {
      try? PropertyListSerialization.propertyList(from: $0, format: nil) as? [String: Any]
    }
  }
}
