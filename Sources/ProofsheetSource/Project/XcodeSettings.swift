import Foundation
import ProofsheetSupport

/// An Xcode target's build settings, for a debug build on the iOS simulator.
struct XcodeSettings {
  static let accentColorKey = "ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME"
  /// Ends settings and configuration files that refer to themselves.
  private static let deepest = 8
  private static let infoPrefix = "INFOPLIST_KEY_"
  /// The keys of a generated Info.plist, and the settings from which they come.
  private static let generatedInfo = [
    "CFBundleName": "PRODUCT_NAME", "CFBundleExecutable": "EXECUTABLE_NAME",
    "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER", "CFBundleShortVersionString": "MARKETING_VERSION",
    "CFBundleVersion": "CURRENT_PROJECT_VERSION",
  ]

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
    let assignments = layers.flatMap { layer in layer.sorted { $0.key < $1.key } }
    for (key, value) in assignments where Self.holds(key) {
      let name = String(key.prefix { $0 != "[" })
      values[name] = value.replacing("$(inherited)", with: values[name] ?? "")
    }
  }

  /// Whether the conditions of a key such as `NAME[sdk=iphonesimulator*]` hold.
  private static func holds(_ key: String) -> Bool {
    let facts = ["sdk": "iphonesimulator", "config": "Debug", "arch": "arm64"]
    return key.split(separator: "[").dropFirst().allSatisfy { condition in
      let parts = condition.dropLast().split(separator: "=").map(String.init)
      guard parts.count == 2, let subject = parts.first, let pattern = parts.last else { return false }
      return fnmatch(pattern, facts[subject] ?? "", 0) == 0
    }
  }

  /// A layer for each line of an `.xcconfig` file and of those that it includes.
  static func layers(inConfigurationFile path: String, depth: Int = 0) -> [[String: String]] {
    guard depth < deepest, let text = try? SourceFile(reading: path).text else { return [] }
    return text.split(separator: "\n").flatMap { line -> [[String: String]] in
      let code = line.components(separatedBy: "//")[0].trimmingCharacters(in: .whitespaces)
      if let include = code.wholeMatch(of: /#include\??\s*"(?<path>.+)"/) {
        let included = FilePath.normal(String(include.path), from: FilePath.folder(of: path))
        return layers(inConfigurationFile: included, depth: depth + 1)
      }
      guard let setting = code.wholeMatch(of: /(?<key>\w+(?:\[.*?\])*)\s*=\s*(?<value>.*?);?/) else { return [] }
      return [[String(setting.key): String(setting.value)]]
    }
  }

  private subscript(name: String) -> String? { values[name].map { expanding($0) } }

  /// Replaces each `$(NAME)`. Of the operators after a colon, only those that make identifiers change anything.
  private func expanding(_ text: String, depth: Int = 0) -> String {
    guard depth < Self.deepest, text.contains("$") else { return text }
    return text.replacing(/\$[({](?<name>\w*)(?<operators>:[^)}]*)?[)}]/) { match in
      let value = expanding(values[String(match.name)] ?? "", depth: depth + 1)
      return match.operators?.hasSuffix("identifier") == true ? value.moduleName : value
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
    settings.deploymentTarget = self["IPHONEOS_DEPLOYMENT_TARGET"]?.majorVersion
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
    let path = self["INFOPLIST_FILE"].map { FilePath.normal($0, from: folder) }
    var info = path.flatMap(PropertyListSerialization.dictionary) ?? [:]
    for case (let key, let text as String) in info { info[key] = expanding(text) }
    if self["GENERATE_INFOPLIST_FILE"] == "YES" {
      for (key, name) in Self.generatedInfo { info[key] = self[name] ?? info[key] }
      for name in values.keys where name.hasPrefix(Self.infoPrefix) {
        info[String(name.trimmingPrefix(Self.infoPrefix))] = self[name]
      }
    }
    info["NSAccentColorName"] = self[Self.accentColorKey] ?? info["NSAccentColorName"]
    return try? PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0)
  }
}
