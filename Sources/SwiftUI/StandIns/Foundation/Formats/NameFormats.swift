extension PersonNameComponents {
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    public enum Style: Codable, Sendable {
      case short, medium, long, abbreviated
    }

    public var style: Style
    public var locale: Locale

    public init(style: Style = .medium, locale: Locale = .autoupdatingCurrent) {
      self.style = style
      self.locale = locale
    }

    public func locale(_ locale: Locale) -> Self { Self(style: style, locale: locale) }

    /// The order goes by the name's script, as Apple documents it, and not by the locale.
    public func format(_ name: PersonNameComponents) -> String {
      let western = [name.givenName, name.familyName].compactMap(\.self)
      let isEastAsian = western.joined().contains(/[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}]/)
      if isEastAsian, style == .medium || style == .long { return western.reversed().joined() }
      let parts: [String?] =
        switch style {
        case .short: [name.nickname ?? western.first]
        case .medium: western
        case .long: [name.namePrefix, name.givenName, name.middleName, name.familyName, name.nameSuffix]
        case .abbreviated: [western.map { $0.prefix(1).uppercased() }.joined()]
        }
      return parts.compactMap(\.self).filter { !$0.isEmpty }.joined(separator: " ")
    }
  }

  /// Takes the first word for the given name, and the last for the family's.
  public init(_ name: String) throws {
    let words = name.split(whereSeparator: \.isWhitespace).map(String.init)
    guard let given = words.first else { throw CocoaError(.formatting) }
    let middle = words.dropFirst().dropLast().joined(separator: " ")
    self.init(givenName: given, middleName: middle.isEmpty ? nil : middle, familyName: words.dropFirst().last)
  }

  public func formatted() -> String { FormatStyle().format(self) }

  public func formatted<Style: Foundation.FormatStyle>(_ style: Style) -> Style.FormatOutput
  where Style.FormatInput == Self {
    style.format(self)
  }
}

extension FormatStyle where Self == PersonNameComponents.FormatStyle {
  public static func name(style: Self.Style) -> Self { Self(style: style) }
}

/// - Support: approximate
public final class PersonNameComponentsFormatter: Formatter {
  public enum Style: Sendable {
    case `default`, short, medium, long, abbreviated
  }

  public var style = Style.default

  public static func localizedString(from name: PersonNameComponents, style: Style, options: [Never] = []) -> String {
    switch style {
    case .short: name.formatted(.name(style: .short))
    case .default, .medium: name.formatted()
    case .long: name.formatted(.name(style: .long))
    case .abbreviated: name.formatted(.name(style: .abbreviated))
    }
  }

  public func string(from name: PersonNameComponents) -> String { Self.localizedString(from: name, style: style) }
  public func personNameComponents(from string: String) -> PersonNameComponents? { try? PersonNameComponents(string) }
}
