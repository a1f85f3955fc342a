import Foundation
import ProofsheetSupport

extension Path {
  public init(_ rect: CGRect) { self.init { $0.addRect(rect) } }
  public init(ellipseIn rect: CGRect) { self.init { $0.addEllipse(in: rect) } }

  public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    addLines(rect.corners.map { $0.applying(transform) })
    closeSubpath()
  }

  public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    var circle = Path()
    circle.addRelativeArc(center: .zero, radius: 0.5, startAngle: .zero, delta: .degrees(360))
    circle.closeSubpath()
    let placement = transform.translatedBy(x: rect.midX, y: rect.midY).scaledBy(x: rect.width, y: rect.height)
    addPath(circle, transform: placement)
  }

  /// Adds one cubic for each quarter turn or part of one, after a line from the current point.
  public mutating func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
  ) {
    guard startAngle.radians.isFinite, !delta.radians.isNaN else { return }
    let twoTurns = 4 * Double.pi
    let quarterTurn = Double.pi / 2
    let roundingError = 1e-9
    let sweep = delta.radians.clamped(-twoTurns, twoTurns)
    let curveCount = max(1, Int((abs(sweep) / quarterTurn - roundingError).rounded(.up)))
    let step = sweep / Double(curveCount)
    // Control points this many radii along the tangents put the middle of a cubic on the circle.
    let reach = 4 / 3 * tan(step / 4)
    func point(_ angle: Double, along tangent: Double = 0) -> CGPoint {
      let x = cos(angle) - tangent * sin(angle)
      let y = sin(angle) + tangent * cos(angle)
      return center.moved(x: radius * x, y: radius * y).applying(transform)
    }
    if isEmpty || elements.last == .closeSubpath {
      move(to: point(startAngle.radians))
    } else {
      addLine(to: point(startAngle.radians))
    }
    for index in 0..<curveCount {
      let from = startAngle.radians + step * Double(index)
      let to = from + step
      addCurve(to: point(to), control1: point(from, along: reach), control2: point(to, along: -reach))
    }
  }

  /// As in Core Graphics, `clockwise` is meant with y upwards, so on screen it turns the other way.
  public mutating func addArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    let turn = 2 * Double.pi
    let sign = clockwise ? -1.0 : 1.0
    var sweep = (endAngle.radians - startAngle.radians) * sign
    if sweep < 0 { sweep = sweep.truncatingRemainder(dividingBy: turn) + turn }
    let delta = Angle(radians: min(sweep, turn) * sign)
    addRelativeArc(center: center, radius: radius, startAngle: startAngle, delta: delta, transform: transform)
  }

  /// Rounds the corner between the line from the current point to `corner` and the line from there to `next`.
  public mutating func addArc(
    tangent1End corner: CGPoint, tangent2End next: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    let from = currentPoint?.applying(transform.inverted()) ?? corner
    let back = atan2(from.y - corner.y, from.x - corner.x)
    let opening = (atan2(next.y - corner.y, next.x - corner.x) - back).remainder(dividingBy: 2 * .pi)
    let leastBend = 1e-6
    guard abs(sin(opening)) > leastBend, from != corner else { return addLine(to: corner.applying(transform)) }
    let distance = radius / abs(sin(opening / 2))
    let bisector = back + opening / 2
    let side: CGFloat = opening > 0 ? -1 : 1
    addRelativeArc(
      center: corner.moved(x: distance * cos(bisector), y: distance * sin(bisector)), radius: radius,
      startAngle: .radians(back + side * .pi / 2), delta: .radians(side * (.pi - abs(opening))), transform: transform)
  }
}
