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
      unitsStyle == .full ? .wide : unitsStyle == .spellOut ? .spellOut : unitsStyle == .short ? .abbreviated : .narrow
    return Date.AnchoredRelativeFormatStyle(
      anchor: date, presentation: dateTimeStyle == .named ? .named : .numeric, unitsStyle: units,
      locale: locale ?? .current
    ).format(reference)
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

    public static let `default` = Self(rawValue: 1), dropLeading = Self(rawValue: 2), dropAll = Self(rawValue: 14),
      pad = Self(rawValue: 65_536)
  }

  public var unitsStyle = UnitsStyle.positional
  public var allowedUnits: NSCalendar.Unit = [.hour, .minute, .second]
  public var zeroFormattingBehavior = ZeroFormattingBehavior.default
  public var maximumUnitCount = 0

  public func string(from seconds: TimeInterval) -> String? {
    guard abs(seconds) < 1e15 else { return nil }
    let span = Duration.seconds(seconds.rounded(.towardZero))
    let locale = RunningApp.current.environment.locale
    let digits = zeroFormattingBehavior.contains(.pad) ? 2 : 1
    guard unitsStyle != .positional else {
      let showsHours = allowedUnits.contains(.hour) && (seconds >= 3_600 || digits == 2)
      return span.formatted(
        .time(
          pattern: !allowedUnits.contains(.second)
            ? .hourMinute(padHourToLength: digits)
            : showsHours ? .hourMinuteSecond(padHourToLength: digits) : .minuteSecond(padMinuteToLength: digits)))
    }
    let table: [(NSCalendar.Unit, Duration.UnitsFormatStyle.Unit)] = [
      (.day, .days), (.hour, .hours), (.minute, .minutes), (.second, .seconds),
    ]
    let width: Duration.UnitsFormatStyle.UnitWidth =
      unitsStyle == .abbreviated ? .narrow : unitsStyle == .brief || unitsStyle == .short ? .abbreviated : .wide
    return span.formatted(
      .units(
        allowed: Set(table.filter { allowedUnits.contains($0.0) }.map(\.1)), width: width,
        maximumUnitCount: maximumUnitCount > 0 ? maximumUnitCount : nil
      ).locale(locale))
  }

  public func string(from start: Date, to end: Date) -> String? { string(from: end.timeIntervalSince(start)) }
}

/// Writes the number and the unit's symbol, and converts nothing.
/// - Support: approximate
public final class MeasurementFormatter: Formatter {
  public struct UnitOptions: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let providedUnit = Self(rawValue: 1), naturalScale = Self(rawValue: 2)
  }

  public var unitOptions: UnitOptions = []
  public var unitStyle = Formatter.UnitStyle.medium
  public var locale: Locale? = RunningApp.current.environment.locale
  public var numberFormatter = {
    let formatter = NumberFormatter()
    formatter.numberStyle = .decimal
    return formatter
  }()

  public func string(from unit: Unit) -> String {
    if unitStyle == .long { RunningApp.current.warn("A unit is written as its symbol, and not by its name.") }
    return unit.symbol
  }

  public func string(from measurement: Measurement<some Unit>) -> String {
    if unitOptions != .providedUnit { RunningApp.current.warn("A measurement is not converted to the locale's unit.") }
    let gap = measurement.unit is UnitTemperature || unitStyle == .short ? "" : " "
    return (numberFormatter.string(from: measurement.value as NSNumber) ?? "") + gap + string(from: measurement.unit)
  }
}

extension Measurement {
  public func formatted() -> String { MeasurementFormatter().string(from: self) }
}
