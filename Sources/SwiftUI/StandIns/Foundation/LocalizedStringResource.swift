/// A localisable string that can be stored and passed around. It is in the cell's language, whatever its `locale`.
/// - Support: approximate
public struct LocalizedStringResource: ExpressibleByStringInterpolation, Hashable, Sendable {
  public enum BundleDescription: Sendable {
    case main
    case forClass(AnyClass)
    case atURL(URL)
  }

  private let name: LocalizedStringKey
  private var fallback: LocalizedStringKey?
  private var bundlePath: String?
  public var table: String?
  public var locale = Locale.autoupdatingCurrent

  public init(_ key: String.LocalizationValue, table: String? = nil, comment: StaticString? = nil) {
    name = key
    self.table = table
  }

  public init(
    _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, comment: StaticString? = nil
  ) {
    self.init(LocalizedStringKey(key.description), table: table)
    fallback = defaultValue
  }

  @_disfavoredOverload public init(
    _ key: String.LocalizationValue, defaultValue: String.LocalizationValue? = nil, table: String? = nil,
    locale: Locale = .current, bundle: BundleDescription, comment: StaticString? = nil
  ) {
    self.init(key, table: table)
    fallback = defaultValue
    self.locale = locale
    if case .atURL(let address) = bundle { bundlePath = Bundle(url: address)?.bundlePath }
  }

  public init(
    _ key: String.LocalizationValue, defaultValue: String.LocalizationValue? = nil, table: String? = nil,
    locale: Locale = .current, bundle: Bundle, comment: StaticString? = nil
  ) {
    self.init(key, defaultValue: defaultValue, table: table, locale: locale, bundle: .atURL(bundle.bundleURL))
  }

  public init(
    _ key: String.LocalizationValue, defaultValue: String.LocalizationValue? = nil, table: String? = nil,
    locale: Locale, comment: StaticString? = nil
  ) {
    self.init(key, defaultValue: defaultValue, table: table, locale: locale, bundle: BundleDescription.main)
  }

  public init(stringLiteral value: String) { self.init(LocalizedStringKey(value)) }
  public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
    self.init(LocalizedStringKey(stringInterpolation: stringInterpolation))
  }

  public var key: String { name.key }
  public var defaultValue: String.LocalizationValue { fallback ?? name }
  public func hash(into hasher: inout Hasher) { hasher.combine(key) }

  var text: Text { Text(_key) }

  /// For the initialisers that take a key where Apple's also take a resource.
  public var _key: LocalizedStringKey {
    var key = name.or(fallback, table: table, bundle: bundlePath)
    key.table = table
    key.bundle = bundlePath
    return key
  }
}

extension LocalizedStringResource: Codable {
  /// Only the key is kept.
  public init(from decoder: any Decoder) throws { self.init(stringLiteral: try String(from: decoder)) }
  public func encode(to encoder: any Encoder) throws { try key.encode(to: encoder) }
}

/// - Support: exact
public protocol CustomLocalizedStringResourceConvertible {
  var localizedStringResource: LocalizedStringResource { get }
}
