/// A localisable string that can be stored and passed around.
/// - Support: exact
public struct LocalizedStringResource: ExpressibleByStringInterpolation, Equatable, Sendable {
  let value: LocalizedStringKey
  public var table: String?

  public init(_ key: String.LocalizationValue, table: String? = nil, comment: StaticString? = nil) {
    value = key
    self.table = table
  }
  public init(stringLiteral value: String) { self.init(LocalizedStringKey(value)) }
  public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
    self.init(LocalizedStringKey(stringInterpolation: stringInterpolation))
  }

  public var key: String { value.key }
}

extension String {
  public typealias LocalizationValue = LocalizedStringKey

  public init(
    localized key: LocalizationValue, defaultValue: LocalizationValue? = nil, table: String? = nil,
    bundle: Bundle? = nil, locale: Locale = .current,
    comment: StaticString? = nil
  ) {
    let app = RunningApp.current
    let language = app.environment[DeviceSettings.self].language
    let resources = app.resources(ofBundle: bundle?.bundlePath)
    let isKnown = resources?.translation(of: key.key, table: table, language: language, count: nil) != nil
    let shown = isKnown ? key : defaultValue ?? key
    self = Text(shown, tableName: table, bundle: bundle).plainString(in: app.environment)
  }

  @_disfavoredOverload public init(localized resource: LocalizedStringResource) {
    self.init(localized: resource.value, table: resource.table)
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
