/// A cubic Bézier curve from (0, 0) to (1, 1), with time along x and progress along y.
/// - Support: exact
public struct UnitCurve: Hashable, Sendable {
  /// Each halves the range in which the curve's parameter lies.
  private static let bisectionSteps = 32

  /// The control points.
  private let start, end: UnitPoint

  public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> UnitCurve {
    UnitCurve(start: startControlPoint, end: endControlPoint)
  }

  // The same control points as CSS's easing keywords.
  public static let linear = UnitCurve(start: .zero, end: .bottomTrailing)
  public static let easeIn = UnitCurve(start: UnitPoint(x: 0.42, y: 0), end: .bottomTrailing)
  public static let easeOut = UnitCurve(start: .zero, end: UnitPoint(x: 0.58, y: 1))
  public static let easeInOut = UnitCurve(start: easeIn.start, end: easeOut.end)

  public func value(at progress: Double) -> Double { Animation.timingCurve(self, duration: 1).progress(at: progress) }

  /// The curve's y at an x between 0 and 1.
  func height(at x: Double) -> Double {
    var low = 0.0
    var high = 1.0
    for _ in 0..<Self.bisectionSteps {
      let middle = (low + high) / 2
      if Self.coordinate(start.x, end.x, at: middle) < x { low = middle } else { high = middle }
    }
    return Self.coordinate(start.y, end.y, at: low)
  }

  /// The Bernstein form of a cubic from 0 to 1, with two control values.
  private static func coordinate(_ first: Double, _ second: Double, at t: Double) -> Double {
    let pull = (1 - t) * first + t * second
    return 3 * (1 - t) * t * pull + t * t * t
  }
}
