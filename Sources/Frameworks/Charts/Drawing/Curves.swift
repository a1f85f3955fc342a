import SwiftUI

extension Path {
  /// Goes to the first point in a straight line, and then through the others.
  mutating func addCurve(through points: [CGPoint], by method: InterpolationMethod) {
    guard let first = points.first else { return }
    addLine(to: first)
    let slopes = method == .monotone ? Self.monotoneSlopes(of: points) : []
    for index in points.indices.dropFirst() {
      let from = points[index - 1]
      let to = points[index]
      switch method {
      case .linear: addLine(to: to)
      case .stepStart: addStep(from: from, to: to, at: from.x)
      case .stepCenter: addStep(from: from, to: to, at: (from.x + to.x) / 2)
      case .stepEnd: addStep(from: from, to: to, at: to.x)
      case .monotone:
        let third = (to.x - from.x) / 3
        addCurve(
          to: to, control1: from.moved(x: third, y: third * slopes[index - 1]),
          control2: to.moved(x: -third, y: -third * slopes[index]))
      case .spline(let tension, let alpha):
        let before = points[max(0, index - 2)]
        let after = points[min(points.count - 1, index + 1)]
        addCurve(
          to: to, control1: Self.control(at: from, from: before, toward: to, tension: tension, alpha: alpha),
          control2: Self.control(at: to, from: after, toward: from, tension: tension, alpha: alpha))
      }
    }
  }

  private mutating func addStep(from: CGPoint, to: CGPoint, at x: CGFloat) {
    for corner in [CGPoint(x: x, y: from.y), CGPoint(x: x, y: to.y), to] where corner != currentPoint {
      addLine(to: corner)
    }
  }

  /// A Catmull-Rom spline's Bézier handle. Each stretch takes a time of its length to the power of `alpha`.
  private static func control(
    at point: CGPoint, from before: CGPoint, toward next: CGPoint, tension: CGFloat, alpha: CGFloat
  )
    -> CGPoint
  {
    guard before != point, next != point else { return point }
    let behind = pow(hypot(point.x - before.x, point.y - before.y), alpha)
    let ahead = pow(hypot(next.x - point.x, next.y - point.y), alpha)
    func handle(_ part: KeyPath<CGPoint, CGFloat>) -> CGFloat {
      let arriving = (point[keyPath: part] - before[keyPath: part]) / behind
      let leaving = (next[keyPath: part] - point[keyPath: part]) / ahead
      let velocity = (arriving * ahead + leaving * behind) / (behind + ahead)
      return (1 - tension) * velocity * ahead / 3
    }
    return point.moved(x: handle(\.x), y: handle(\.y))
  }

  /// The harmonic mean of the slopes on either side, and level at a peak, so that the curve overshoots no point.
  private static func monotoneSlopes(of points: [CGPoint]) -> [CGFloat] {
    let chords = zip(points, points.dropFirst()).map { $1.x == $0.x ? 0 : ($1.y - $0.y) / ($1.x - $0.x) }
    let inner = zip(chords, chords.dropFirst()).map { $0 * $1 > 0 ? 2 * $0 * $1 / ($0 + $1) : 0 }
    return chords.prefix(1) + inner + chords.suffix(1)
  }
}

extension InterpolationMethod {
  /// What gives the same curve through the points in the opposite order.
  var reversed: Self { self == .stepStart ? .stepEnd : self == .stepEnd ? .stepStart : self }
}
