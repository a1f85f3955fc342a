import ProofsheetSupport

/// Points `Bundle` and localized formats at the project's resources. A module's own declarations hide Foundation's, so no
/// call is rewritten.
enum BundleExtension {
  static func file(for target: Target) -> SourceFile {
    let path = String(reflecting: FilePath.absolute(target.folder))
    let module = target.hasOwnBundle ? "  nonisolated static let module = Bundle(path: \(path)) ?? .main\n" : ""
    let text = """
      extension Bundle {
      \(module)  nonisolated var infoDictionary: [String: Any]? { _projectInfo }
        nonisolated var localizedInfoDictionary: [String: Any]? { _projectInfo }
        nonisolated var bundleIdentifier: String? { _projectInfo["CFBundleIdentifier"] as? String ?? "app.preview" }
        nonisolated func object(forInfoDictionaryKey key: String) -> Any? { _projectInfo[key] }
        nonisolated func localizedString(forKey key: String, value: String?, table: String?) -> String { _projectString(key, value, table) }
        nonisolated func url(forResource name: String?, withExtension suffix: String?) -> URL? { _projectURL(name, suffix) }
        nonisolated func path(forResource name: String?, ofType suffix: String?) -> String? { _projectURL(name, suffix)?.path }
        nonisolated func url(forResource name: String?, withExtension suffix: String?, subdirectory: String?) -> URL? { _projectURL(name, suffix, in: subdirectory) }
        nonisolated func path(forResource name: String?, ofType suffix: String?, inDirectory folder: String?) -> String? { _projectURL(name, suffix, in: folder)?.path }
      }
      extension String {
        nonisolated static func localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String { String(_format: format, locale: .current, arguments: arguments) }
      }

      """
    return SourceFile(path: "\(target.name)'s bundle", text: text)
  }
}
