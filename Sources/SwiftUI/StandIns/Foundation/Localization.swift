/// A localisable string that can be stored and passed around.
/// - Support: exact
public struct LocalizedStringResource: ExpressibleByStringInterpolation, Equatable, Sendable {
  private let name: LocalizedStringKey
  private var defaultValue: LocalizedStringKey?
  public var table: String?

  public init(_ key: String.LocalizationValue, table: String? = nil, comment: StaticString? = nil) {
    name = key
    self.table = table
  }
  public init(
    _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, comment: StaticString? = nil
  ) {
    self.init(LocalizedStringKey(key.description), table: table)
    self.defaultValue = defaultValue
  }
  public init(stringLiteral value: String) { self.init(LocalizedStringKey(value)) }
  public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
    self.init(LocalizedStringKey(stringInterpolation: stringInterpolation))
  }

  public var key: String { name.key }
  var value: LocalizedStringKey { name.or(defaultValue, table: table, bundle: nil) }
}

extension String {
  public typealias LocalizationValue = LocalizedStringKey

  public init(
    localized key: LocalizationValue, defaultValue: LocalizationValue? = nil, table: String? = nil,
    bundle: Bundle? = nil, locale: Locale = .current,
    comment: StaticString? = nil
  ) {
    let environment = RunningApp.current.environment
    let shown = key.or(defaultValue, table: table, bundle: bundle)
    self = Text(shown, tableName: table, bundle: bundle).plainString(in: environment)
  }

  @_disfavoredOverload public init(localized resource: LocalizedStringResource) {
    self.init(localized: resource.value, table: resource.table)
  }
}

extension LocalizedStringKey {
  /// The key with the default's arguments if it has a translation, and otherwise the default.
  fileprivate func or(_ defaultValue: LocalizedStringKey?, table: String?, bundle: Bundle?) -> LocalizedStringKey {
    guard let defaultValue else { return self }
    let app = RunningApp.current
    let language = app.environment[DeviceSettings.self].language
    let resources = app.resources(ofBundle: bundle?.bundlePath)
    let isKnown = resources?.translation(of: key, table: table, language: language, numbers: []) != nil
    return isKnown ? LocalizedStringKey(self, argumentsOf: defaultValue) : defaultValue
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Takes the place of Foundation's, which would look in Proofsheet's own bundle.
/// - Support: exact
public func NSLocalizedString(
  _ key: String, tableName: String? = nil, bundle: Bundle = .main, value: String = "", comment: String
) -> String {
  String(
    localized: LocalizedStringKey(key), defaultValue: value.isEmpty ? nil : LocalizedStringKey(value), table: tableName,
    bundle: bundle)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// With no defaults to fill in, this also wins in a file that imports Foundation itself.
/// - Support: exact
public func NSLocalizedString(_ key: String, comment: String) -> String { String(localized: LocalizedStringKey(key)) }
