import SwiftUI

/// One datum, or a bin of data such as a day.
struct Bin: Hashable {
  var start: Datum
  var end: Datum?

  var data: [Datum] { [start] + (end.map { [$0] } ?? []) }
}

/// A value with a label, which only VoiceOver reads.
/// - Support: exact
public struct PlottableValue<Value: Plottable> {
  let bin: Bin

  private init(_ start: Value, _ end: Value? = nil) { bin = Bin(start: start.datum, end: end?.datum) }

  public static func value(_ label: LocalizedStringKey, _ value: Value) -> Self { Self(value) }
  @_disfavoredOverload public static func value(_ label: some StringProtocol, _ value: Value) -> Self { Self(value) }
  public static func value(_ label: Text, _ value: Value) -> Self { Self(value) }
}

extension PlottableValue where Value: Comparable {
  public static func value(_ label: LocalizedStringKey, _ range: Range<Value>) -> Self {
    Self(range.lowerBound, range.upperBound)
  }
  @_disfavoredOverload public static func value(_ label: some StringProtocol, _ range: Range<Value>) -> Self {
    Self(range.lowerBound, range.upperBound)
  }
  public static func value(_ label: Text, _ range: Range<Value>) -> Self { Self(range.lowerBound, range.upperBound) }
}

extension PlottableValue where Value == Date {
  private init(_ date: Date, unit: Calendar.Component, calendar: Calendar?) {
    let interval = (calendar ?? .current).dateInterval(of: unit, for: date)
    self.init(interval?.start ?? date, interval?.end)
  }

  public static func value(
    _ label: LocalizedStringKey, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
  ) -> Self { Self(date, unit: unit, calendar: calendar) }
  @_disfavoredOverload public static func value(
    _ label: some StringProtocol, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
  ) -> Self { Self(date, unit: unit, calendar: calendar) }
  public static func value(_ label: Text, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil) -> Self {
    Self(date, unit: unit, calendar: calendar)
  }
}
