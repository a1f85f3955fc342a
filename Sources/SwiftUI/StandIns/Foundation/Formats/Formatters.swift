// Formatters that Foundation lacks on Linux, on top of the format styles that it has.

/// - Support: approximate
public final class RelativeDateTimeFormatter: Formatter {
  public enum UnitsStyle: Sendable {
    case full, spellOut, short, abbreviated
  }

  public enum DateTimeStyle: Sendable {
    case numeric, named
  }

  public var unitsStyle = UnitsStyle.full
  public var dateTimeStyle = DateTimeStyle.numeric
  public var locale: Locale? = RunningApp.current.environment.locale

  public func localizedString(for date: Date, relativeTo reference: Date) -> String {
    let units: Date.RelativeFormatStyle.UnitsStyle =
      switch unitsStyle {
      case .full: .wide
      case .spellOut: .spellOut
      case .short: .abbreviated
      case .abbreviated: .narrow
      }
    let style = Date.AnchoredRelativeFormatStyle(
      anchor: date, presentation: dateTimeStyle == .named ? .named : .numeric, unitsStyle: units,
      locale: locale ?? .current)
    return style.format(reference)
  }

  public override func string(for value: Any) -> String? {
    (value as? Date).map { localizedString(for: $0, relativeTo: .now) }
  }
}

/// - Support: approximate
public final class DateComponentsFormatter: Formatter {
  public enum UnitsStyle: Sendable {
    case positional, abbreviated, brief, short, full, spellOut
  }

  public struct ZeroFormattingBehavior: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let `default` = Self(rawValue: 1)
    public static let dropLeading = Self(rawValue: 2)
    public static let dropAll = Self(rawValue: 14)
    public static let pad = Self(rawValue: 65_536)
  }

  public var unitsStyle = UnitsStyle.positional
  public var allowedUnits: NSCalendar.Unit = [.hour, .minute, .second]
  public var zeroFormattingBehavior = ZeroFormattingBehavior.default
  public var maximumUnitCount = 0

  /// `Duration` traps on a span that is far too long.
  private static let longestSpan: TimeInterval = 1e15
  private static let hour: TimeInterval = 3_600
  private static let durationUnits: KeyValuePairs<NSCalendar.Unit, Duration.UnitsFormatStyle.Unit> = [
    .day: .days, .hour: .hours, .minute: .minutes, .second: .seconds,
  ]

  public func string(from seconds: TimeInterval) -> String? {
    guard abs(seconds) < Self.longestSpan else { return nil }
    let span = Duration.seconds(seconds.rounded(.towardZero))
    switch unitsStyle {
    case .positional: return span.formatted(.time(pattern: clockPattern(for: seconds)))
    case .abbreviated: return span.formatted(units(width: .narrow))
    case .brief, .short: return span.formatted(units(width: .abbreviated))
    case .full, .spellOut: return span.formatted(units(width: .wide))
    }
  }

  private func clockPattern(for seconds: TimeInterval) -> Duration.TimeFormatStyle.Pattern {
    let isPadded = zeroFormattingBehavior.contains(.pad)
    let digits = isPadded ? 2 : 1
    guard allowedUnits.contains(.second) else { return .hourMinute(padHourToLength: digits) }
    let showsHours = allowedUnits.contains(.hour) && (seconds >= Self.hour || isPadded)
    return showsHours ? .hourMinuteSecond(padHourToLength: digits) : .minuteSecond(padMinuteToLength: digits)
  }

  private func units(width: Duration.UnitsFormatStyle.UnitWidth) -> Duration.UnitsFormatStyle {
    let allowed = Set(Self.durationUnits.filter { allowedUnits.contains($0.key) }.map(\.value))
    let limit = maximumUnitCount > 0 ? maximumUnitCount : nil
    return .units(allowed: allowed, width: width, maximumUnitCount: limit).locale(RunningApp.current.environment.locale)
  }

  public func string(from start: Date, to end: Date) -> String? { string(from: end.timeIntervalSince(start)) }
}

/// - Support: approximate
public final class MeasurementFormatter: Formatter {
  public struct UnitOptions: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let providedUnit = Self(rawValue: 1)
    public static let naturalScale = Self(rawValue: 2)
    public static let temperatureWithoutUnit = Self(rawValue: 4)
  }

  public var unitOptions: UnitOptions = []
  public var unitStyle = Formatter.UnitStyle.medium
  public var locale: Locale? = RunningApp.current.environment.locale
  public var numberFormatter = {
    let formatter = NumberFormatter()
    formatter.numberStyle = .decimal
    return formatter
  }()

  private var writer: UnitWriter {
    var writer = UnitWriter(locale: locale ?? .current, usage: unitOptions.contains(.providedUnit) ? nil : "default")
    writer.width = unitStyle == .long ? .wide : unitStyle == .short ? .narrow : .short
    writer.number = { [numberFormatter] in numberFormatter.string(from: $0 as NSNumber) ?? "" }
    return writer
  }

  public func string(from unit: Unit) -> String {
    var writer = writer
    writer.usage = nil
    writer.number = { _ in "" }
    // A unit's name stands in the plural.
    return writer.string(0, unit: unit).trimmingCharacters(in: .whitespaces)
  }

  public func string(from measurement: Measurement<some Unit>) -> String {
    let text = writer.string(measurement.value, unit: measurement.unit)
    return unitOptions.contains(.temperatureWithoutUnit) ? text.replacing(/°[CF]/, with: "°") : text
  }
}

/// - Support: approximate
public final class ListFormatter: Formatter {
  public var locale: Locale? = .current

  public static func localizedString(byJoining strings: [String]) -> String { strings.formatted(.list(type: .and)) }

  public func string(from items: [Any]) -> String? {
    items.map { "\($0)" }.formatted(.list(type: .and).locale(locale ?? .current))
  }
}

extension URL {
  public func formatted() -> String { absoluteString }
}

extension Locale {
  public var usesMetricSystem: Bool { measurementSystem != .us }
}
