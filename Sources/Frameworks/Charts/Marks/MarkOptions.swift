import SwiftUI

/// - Support: exact
public enum MarkDimension: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
  case automatic
  case fixed(CGFloat)
  case ratio(CGFloat)
  case inset(CGFloat)

  public init(floatLiteral value: Double) { self = .fixed(value) }
  public init(integerLiteral value: Int) { self = .fixed(CGFloat(value)) }

  /// Nil if it is automatic. An inset is taken from each of `sides`.
  func length(in room: CGFloat, sides: CGFloat = 2) -> CGFloat? {
    switch self {
    case .automatic: nil
    case .fixed(let length): length
    case .ratio(let share): room * share
    case .inset(let inset): max(0, room - sides * inset)
    }
  }
}

/// - Support: exact
public enum MarkStackingMethod: Hashable, Sendable {
  case standard, normalized, center, unstacked
}

/// - Support: approximate
public enum InterpolationMethod: Hashable, Sendable {
  case linear, monotone, stepStart, stepCenter, stepEnd
  case spline(tension: CGFloat, alpha: CGFloat)

  public static var cardinal: Self { cardinal(tension: 0) }
  public static var catmullRom: Self { catmullRom(alpha: 0.5) }
  public static func cardinal(tension: CGFloat) -> Self { .spline(tension: tension, alpha: 0) }
  public static func catmullRom(alpha: CGFloat) -> Self { .spline(tension: 0, alpha: alpha) }
}

/// - Support: exact
public enum AnnotationPosition: Hashable, Sendable {
  case automatic, overlay, top, bottom, leading, trailing, topLeading, topTrailing, bottomLeading, bottomTrailing
}

/// - Support: exact
public struct AnnotationContext: Sendable {
  public let targetSize: CGSize
}

/// By default, the end of a scale of numbers is padded for an annotation. One that is to fit is kept inside the plot.
/// - Support: approximate
public struct AnnotationOverflowResolution: Sendable {
  public enum Boundary: Sendable {
    case automatic, chart, plot
  }

  public enum Strategy: Sendable {
    case automatic, disabled, fit, padScale

    public static func fit(to boundary: Boundary) -> Self { .fit }

    var pads: Bool { self == .automatic || self == .padScale }
  }

  let x, y: Strategy

  public static let automatic = Self()

  public init(x: Strategy = .automatic, y: Strategy = .automatic) {
    self.x = x
    self.y = y
  }
}
