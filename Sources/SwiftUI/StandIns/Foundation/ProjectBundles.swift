/// Foundation's main bundle is Proofsheet's own folder, and `Bundle` cannot be subclassed on Linux. So the command gives
/// each module an extension that hides Foundation's lookups and calls these.
extension Bundle {
  /// A module's own `module`, from SwiftPM or from the command, takes precedence.
  public static var module: Bundle { .main }

  public var _projectInfo: [String: Any] { RunningApp.current.resources(ofBundle: bundlePath)?.info ?? [:] }

  public func _projectString(_ key: String, _ value: String?, _ table: String?) -> String {
    let ownTable = table?.isEmpty == true ? nil : table
    return NSLocalizedString(key, tableName: ownTable, bundle: self, value: value ?? "", comment: "")
  }

  public func _projectURL(_ name: String?, _ suffix: String?, in folder: String?) -> URL? {
    let nested = folder.flatMap { $0.isEmpty ? nil : _projectURL("\($0)/\(name ?? "")", suffix) }
    return nested ?? _projectURL(name, suffix)
  }

  /// Finds a file anywhere among the bundle's resources, as if all lay side by side.
  public func _projectURL(_ name: String?, _ suffix: String?) -> URL? {
    let bareSuffix = String((suffix ?? "").trimmingPrefix("."))
    let fileName = [name ?? "", bareSuffix].filter { !$0.isEmpty }.joined(separator: ".")
    if let path = RunningApp.current.resources(ofBundle: bundlePath)?.file(named: fileName) {
      return URL(filePath: path)
    }
    return url(forResource: name, withExtension: suffix, subdirectory: nil)
  }
}
