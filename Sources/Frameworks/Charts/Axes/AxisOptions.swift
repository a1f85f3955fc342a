import SwiftUI

/// - Support: approximate
public enum AxisMarkPreset: Sendable {
  case automatic, aligned, extended, inset
}

/// - Support: exact
public enum AxisMarkPosition: Sendable {
  case automatic, leading, trailing, top, bottom
}

/// Which values an axis marks.
/// - Support: approximate
public struct AxisMarkValues: Sendable {
  enum Rule {
    case automatic(desiredCount: Int?, leastStep: Double)
    case numbers(step: Double)
    case dates(DateStep)
    case listed([Datum])
  }

  let rule: Rule
  var roundsLowerBound, roundsUpperBound: Bool?

  public static var automatic: Self { automatic() }

  public static func automatic(desiredCount: Int? = nil, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil)
    -> Self
  {
    automatic(
      minimumStride: 0.0, desiredCount: desiredCount, roundLowerBound: roundLowerBound, roundUpperBound: roundUpperBound
    )
  }

  public static func automatic(
    minimumStride: some BinaryFloatingPoint, desiredCount: Int? = nil, roundLowerBound: Bool? = nil,
    roundUpperBound: Bool? = nil
  ) -> Self {
    let rule = Rule.automatic(desiredCount: desiredCount, leastStep: Double(minimumStride))
    return Self(rule: rule, roundsLowerBound: roundLowerBound, roundsUpperBound: roundUpperBound)
  }

  public static func stride(
    by step: some BinaryFloatingPoint, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil
  )
    -> Self
  {
    Self(rule: .numbers(step: Double(step)), roundsLowerBound: roundLowerBound, roundsUpperBound: roundUpperBound)
  }

  public static func stride(
    by unit: Calendar.Component, count: Int = 1, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil,
    calendar: Calendar? = nil
  ) -> Self {
    Self(rule: .dates(DateStep(unit, count, calendar: calendar)))
  }

  static func listing(_ values: [some Plottable]) -> Self { Self(rule: .listed(values.map(\.datum))) }
}

/// One of the values that an axis marks.
/// - Support: exact
public struct AxisValue: Sendable {
  let datum: Datum
  public let index: Int
  public let count: Int

  public func `as`<Value: Plottable>(_ type: Value.Type) -> Value? { Value(datum: datum) }
}

/// - Support: approximate
public enum AxisValueLabelOrientation: Sendable {
  case automatic, horizontal, vertical, verticalReversed
}

/// - Support: approximate
public struct AxisValueLabelCollisionResolution: Sendable {
  enum Method {
    case automatic, dropping, truncating, none
  }

  let method: Method

  public static let automatic = Self(method: .automatic)
  public static let disabled = Self(method: .none)
  public static let greedy = Self(method: .dropping)
  public static let truncate = Self(method: .truncating)
  public static func greedy(priority: Double = 0, minimumSpacing: CGFloat? = nil) -> Self { greedy }
}
