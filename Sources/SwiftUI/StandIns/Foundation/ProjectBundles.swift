/// An asset's name, and the path of the bundle in which to look for it. Nil stands for the main bundle.
struct AssetName: Hashable, Sendable, ExpressibleByStringLiteral {
  let name: String
  let bundle: String?

  init(_ name: String, in bundle: Bundle?) {
    self.name = name
    self.bundle = bundle?.bundlePath
  }

  init(stringLiteral name: String) { self.init(name, in: nil) }
}

/// Foundation's main bundle is Proofsheet's own folder, and `Bundle` cannot be subclassed on Linux. So the command gives
/// each module an extension that hides Foundation's lookups and calls these.
extension Bundle {
  /// A module's own `module`, from SwiftPM or from the command, takes precedence.
  public static var module: Bundle { .main }

  public var _projectInfo: [String: Any] { AppResources.provider(for: bundlePath)?.info ?? [:] }

  /// Finds a file anywhere among the bundle's resources, as if all lay side by side.
  public func _projectURL(_ name: String?, _ suffix: String?) -> URL? {
    let file = [name ?? "", String((suffix ?? "").trimmingPrefix("."))].filter { !$0.isEmpty }.joined(separator: ".")
    return AppResources.provider(for: bundlePath)?.file(named: file).map { URL(filePath: $0) }
      ?? url(forResource: name, withExtension: suffix, subdirectory: nil)
  }
}
