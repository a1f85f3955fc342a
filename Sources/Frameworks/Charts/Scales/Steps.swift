import SwiftUI

/// The distance between an axis's marks.
enum Steps {
  /// What iOS aims for, in the pictures that were measured.
  static let usualIntervals = 3
  static let mostMarks = 500
  /// Less than this share of a step is an error of rounding.
  static let slack = 1e-9

  /// Of 1, 2, 5, 10, 20, 25, 50, 100 and so on, the step that covers the span in nearest to `intervals`. Of two that do
  /// equally well, it is the smaller. With `isRounded`, the span goes out to multiples of the step.
  static func number(covering span: ClosedRange<Double>, isRounded: Bool, intervals: Int, atLeast least: Double)
    -> Double
  {
    let rough = max((span.upperBound - span.lowerBound) / Double(intervals), least)
    let exponent = log10(rough).rounded(.down)
    let candidates = [exponent - 1, exponent, exponent + 1].flatMap { exponent in
      (exponent >= 1 ? [1, 2, 2.5, 5] : [1, 2, 5]).map { $0 * pow(10, exponent) }
    }
    func miss(_ step: Double) -> Double {
      guard isRounded else {
        return abs(((span.upperBound - span.lowerBound) / step - slack).rounded(.up) - Double(intervals))
      }
      let count = (span.upperBound / step - slack).rounded(.up) - (span.lowerBound / step + slack).rounded(.down)
      return abs(count - Double(intervals))
    }
    return candidates.filter { $0 >= least }.min { miss($0) < miss($1) } ?? rough
  }

  static func multiples(of step: Double, in span: ClosedRange<Double>) -> [Double] {
    let first = (span.lowerBound / step - slack).rounded(.up)
    let last = (span.upperBound / step + slack).rounded(.down)
    guard step > 0, first <= last, last - first < Double(mostMarks) else { return [] }
    // Adding 0 turns a negative zero into the plain one.
    return (0...Int(last - first)).map { (first + Double($0)) * step + 0 }
  }
}

/// A number of calendar units.
struct DateStep: Sendable {
  private static let seconds: [Calendar.Component: TimeInterval] = [
    .second: 1, .minute: 60, .hour: 3_600, .day: 86_400, .weekOfYear: 604_800, .month: 2_629_800, .year: 31_557_600,
  ]
  private static let usualCounts: KeyValuePairs<Calendar.Component, [Int]> = [
    .second: [1, 5, 15, 30], .minute: [1, 5, 15, 30], .hour: [1, 3, 6, 12], .day: [1, 2], .weekOfYear: [1, 2],
    .month: [1, 3, 6], .year: [1, 2, 5, 10, 20, 50, 100],
  ]
  private static let monthsInQuarter = 3

  private let unit: Calendar.Component
  private let count: Int
  private let calendar: Calendar?

  init(_ unit: Calendar.Component, _ count: Int, calendar: Calendar? = nil) {
    let kin: [Calendar.Component: Calendar.Component] = [.weekday: .day, .weekOfMonth: .weekOfYear, .quarter: .month]
    self.unit = kin[unit] ?? unit
    self.count = max(1, count) * (unit == .quarter ? Self.monthsInQuarter : 1)
    self.calendar = calendar
  }

  /// The usual step that is nearest, in ratio, to a share of the span. It is no shorter than the data's own bins.
  init(covering span: ClosedRange<Double>, intervals: Int, atLeast least: TimeInterval) {
    let wanted = (span.upperBound - span.lowerBound) / Double(intervals)
    let steps = Self.usualCounts.flatMap { unit, counts in counts.map { DateStep(unit, $0) } }
    // Months and days differ a little from their usual lengths.
    let longEnough = steps.filter { $0.length >= 0.9 * least }
    self = longEnough.min { abs(log($0.length / wanted)) < abs(log($1.length / wanted)) } ?? DateStep(.year, 1)
  }

  private var length: TimeInterval { (Self.seconds[unit] ?? 1) * Double(count) }

  /// From the first start of a unit in the span.
  func dates(in span: ClosedRange<Double>, calendar fallback: Calendar) -> [Date] {
    let calendar = calendar ?? fallback
    let start = Date(timeIntervalSinceReferenceDate: span.lowerBound)
    guard let around = calendar.dateInterval(of: unit, for: start) else { return [] }
    let first = around.start == start ? start : around.end
    let dates = (0..<Steps.mostMarks).lazy.compactMap { calendar.date(byAdding: unit, value: $0 * count, to: first) }
    return Array(dates.prefix { $0.timeIntervalSinceReferenceDate <= span.upperBound })
  }

  func format(for span: ClosedRange<Double>) -> Date.FormatStyle {
    let isOverAYear = span.upperBound - span.lowerBound > DateStep(.month, 13).length
    switch unit {
    case .second: return .dateTime.hour().minute().second()
    case .minute: return .dateTime.hour().minute()
    case .hour: return .dateTime.hour()
    case .month: return isOverAYear ? .dateTime.month().year() : .dateTime.month()
    case .year: return .dateTime.year()
    default: return .dateTime.month().day()
    }
  }
}
