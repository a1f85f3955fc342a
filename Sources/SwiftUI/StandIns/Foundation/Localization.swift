extension String {
  public typealias LocalizationValue = LocalizedStringKey

  public init(
    localized key: LocalizationValue, defaultValue: LocalizationValue? = nil, table: String? = nil,
    bundle: Bundle? = nil, locale: Locale = .current,
    comment: StaticString? = nil
  ) {
    let environment = RunningApp.current.environment
    let shown = key.or(defaultValue, table: table, bundle: bundle?.bundlePath)
    self = Text(shown, tableName: table, bundle: bundle).plainString(in: environment)
    if RunningApp.current.options.keepsAccessibility,
      key.lacksTranslation(table: table, bundle: bundle?.bundlePath, in: environment)
    {
      RunningApp.current.noteUntranslated(key.key, behind: self)
    }
    guard shown.arguments.isEmpty, utf8.contains(UInt8(ascii: "%")) else { return }
    RunningApp.current.noteOrigin(
      FormatOrigin(key: shown.key, table: table, bundle: bundle?.bundlePath), ofFormat: self)
  }

  @_disfavoredOverload public init(localized resource: LocalizedStringResource) {
    self = resource.text.plainString(in: RunningApp.current.environment)
  }

  public init(_format format: String, locale: Locale? = nil, _ arguments: any CVarArg...) {
    self.init(_format: format, locale: locale, arguments: arguments)
  }

  /// What the command rewrites `String(format:)` to. A translated format takes the plural forms for its arguments.
  public init(_format format: String, locale: Locale? = nil, arguments: [any CVarArg]) {
    let app = RunningApp.current
    let chosen = app.origin(ofFormat: format).flatMap { origin in
      app.resources(ofBundle: origin.bundle)?.translation(
        of: origin.key, table: origin.table, for: AssetTraits(app.environment), numbers: arguments.map(Self.number))
    }
    self.init(format: chosen ?? format, locale: locale, arguments: arguments)
  }

  private static func number(_ argument: any CVarArg) -> Double? {
    if let whole = argument as? any BinaryInteger { return Double(whole) }
    return (argument as? any BinaryFloatingPoint).map { Double($0) }
  }
}

/// Where a translated format came from. Apple's strings carry this themselves.
struct FormatOrigin {
  var key: String
  var table: String?
  var bundle: String?
}

extension AttributedString {
  public init(
    localized key: String.LocalizationValue, defaultValue: String.LocalizationValue? = nil, table: String? = nil,
    bundle: Bundle? = nil, locale: Locale? = nil, comment: StaticString? = nil
  ) {
    self.init(Text(key.or(defaultValue, table: table, bundle: bundle?.bundlePath), tableName: table, bundle: bundle))
  }

  @_disfavoredOverload public init(localized resource: LocalizedStringResource) { self.init(resource.text) }

  /// Keeps the styles that Markdown can give.
  private init(_ text: Text) {
    let app = RunningApp.current
    var pieces: [Text.Piece] = []
    text.collect(&pieces, inheriting: TextAttributes(), in: app.environment, service: app.text)
    self.init()
    for piece in pieces {
      let attributes = piece.attributes
      let styles: [MarkdownRun.Style: Bool] = [
        .strong: attributes.isBold == true, .emphasis: attributes.isItalic == true,
        .code: attributes.design == .monospaced, .strikethrough: attributes.strikethrough != nil,
        .link: attributes.foreground is TintShapeStyle,
      ]
      append(AttributedString(MarkdownRun(piece.string, Set(styles.filter(\.value).keys))))
    }
  }
}

extension LocalizedStringKey {
  /// The key with the default's arguments if it has a translation, and otherwise the default.
  func or(_ defaultValue: LocalizedStringKey?, table: String?, bundle: String?) -> LocalizedStringKey {
    guard let defaultValue else { return self }
    let isKnown = translation(table: table, bundle: bundle, in: RunningApp.current.environment) != nil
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
