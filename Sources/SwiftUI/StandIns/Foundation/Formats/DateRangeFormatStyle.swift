/// The length of a range of dates, such as "2 hr, 5 min". On Linux, `Date.ComponentsFormatStyle` is only a name.
/// - Support: approximate
public struct DateRangeFormatStyle: FormatStyle, Sendable {
  public enum Style: Codable, Sendable {
    case wide, abbreviated, condensedAbbreviated, narrow, spellOut, timeDuration
  }

  /// Each has the name of its unit in CLDR.
  public enum Field: String, CaseIterable, Codable, Sendable {
    case year, month, week, day, hour, minute, second

    fileprivate var component: Calendar.Component {
      switch self {
      case .year: .year
      case .month: .month
      case .week: .weekOfMonth
      case .day: .day
      case .hour: .hour
      case .minute: .minute
      case .second: .second
      }
    }
  }

  private static let hour: TimeInterval = 3_600

  public var style: Style
  public var locale: Locale
  public var calendar: Calendar
  public var fields: Set<Field>?

  public init(
    style: Style, locale: Locale = .autoupdatingCurrent, calendar: Calendar = .autoupdatingCurrent,
    fields: Set<Field>? = nil
  ) {
    self.style = style
    self.locale = locale
    self.calendar = calendar
    self.fields = fields
  }

  public func locale(_ locale: Locale) -> Self {
    Self(style: style, locale: locale, calendar: calendar, fields: fields)
  }

  public func format(_ range: Range<Date>) -> String {
    if style == .timeDuration {
      let seconds = range.upperBound.timeIntervalSince(range.lowerBound)
      return Duration.seconds(seconds).formatted(
        .time(pattern: seconds < Self.hour ? .minuteSecond : .hourMinuteSecond))
    }
    let wanted = Field.allCases.filter { fields?.contains($0) ?? true }
    let parts = calendar.dateComponents(Set(wanted.map(\.component)), from: range.lowerBound, to: range.upperBound)
    let counts = wanted.map { (field: $0, count: parts.value(for: $0.component) ?? 0) }
    let shown = counts.contains { $0.count != 0 } ? counts.filter { $0.count != 0 } : counts.suffix(1)
    var writer = UnitWriter(locale: locale)
    writer.width = style == .narrow ? .narrow : [.wide, .spellOut].contains(style) ? .wide : .short
    let words = shown.compactMap { writer.string(Double($0.count), unitNamed: $0.field.rawValue) }
    if style == .condensedAbbreviated { return words.map { $0.filter { !$0.isWhitespace } }.joined(separator: " ") }
    return words.joined(separator: style == .narrow ? " " : ", ")
  }
}

extension FormatStyle where Self == DateRangeFormatStyle {
  public static var timeDuration: Self { Self(style: .timeDuration) }
  public static func components(style: Self.Style, fields: Set<Self.Field>? = nil) -> Self {
    Self(style: style, fields: fields)
  }
}
