import SwiftUI

/// What is asked of a scale's domain.
public struct _Domain {
  /// Its categories, or its two ends. Nil takes them from the data.
  var listed: [Datum]?
  var includesZero: Bool?
  var isReversed = false
}

/// - Support: exact
public protocol ScaleDomain {
  var _domain: _Domain { get }
}

extension ClosedRange: ScaleDomain where Bound: Plottable {
  public var _domain: _Domain { _Domain(listed: [lowerBound.datum, upperBound.datum]) }
}

extension Array: ScaleDomain where Element: Plottable {
  public var _domain: _Domain { _Domain(listed: map(\.datum)) }
}

/// - Support: exact
public struct AutomaticScaleDomain: ScaleDomain {
  public let _domain: _Domain
}

extension ScaleDomain where Self == AutomaticScaleDomain {
  public static var automatic: Self { automatic() }
  public static func automatic(includesZero: Bool? = nil, reversed: Bool? = nil) -> Self {
    Self(_domain: _Domain(includesZero: includesZero, isReversed: reversed ?? false))
  }
}

/// The part of the plot that a scale fills.
/// - Support: exact
public struct PlotDimensionScaleRange: Sendable {
  var startPadding: CGFloat = 0
  var endPadding: CGFloat = 0

  public static var plotDimension: Self { Self() }
  public static func plotDimension(padding: CGFloat) -> Self { Self(startPadding: padding, endPadding: padding) }
  public static func plotDimension(startPadding: CGFloat = 0, endPadding: CGFloat = 0) -> Self {
    Self(startPadding: startPadding, endPadding: endPadding)
  }
}

/// - Support: approximate
public enum ScaleType: Hashable, Sendable {
  case linear, date, category, log, symmetricLog
  case power(exponent: Double)

  public static var squareRoot: Self { .power(exponent: 0.5) }

  /// Onto an even scale.
  func straightened(_ value: Double) -> Double {
    switch self {
    case .linear, .date, .category: value
    case .log: log10(max(value, .leastNormalMagnitude))
    case .symmetricLog: copysign(log1p(abs(value)), value)
    case .power(let exponent): copysign(pow(abs(value), exponent), value)
    }
  }

  func bent(_ value: Double) -> Double {
    switch self {
    case .linear, .date, .category: value
    case .log: pow(10, value)
    case .symmetricLog: copysign(expm1(abs(value)), value)
    case .power(let exponent): copysign(pow(abs(value), 1 / exponent), value)
    }
  }
}
