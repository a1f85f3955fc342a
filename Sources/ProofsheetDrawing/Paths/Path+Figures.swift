import Foundation
import ProofsheetSupport

/// The curve of a rounded corner.
/// - Support: exact
public enum RoundedCornerStyle: Hashable, Sendable {
  case circular, continuous
}

extension Path {
  public init(_ rect: CGRect) { self.init { $0.addRect(rect) } }
  public init(ellipseIn rect: CGRect) { self.init { $0.addEllipse(in: rect) } }

  public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(roundedRect: rect, radii: Array(repeating: cornerRadius, count: 4), style: style)
  }

  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    guard cornerSize.width > 0, cornerSize.height > 0 else {
      self.init(rect)
      return
    }
    let stretch = CGAffineTransform(scaleX: 1, y: cornerSize.height / cornerSize.width)
    self = Path(roundedRect: rect.applying(stretch.inverted()), cornerRadius: cornerSize.width, style: style)
      .applying(stretch)
  }

  /// `radii` go clockwise from the top left.
  package init(roundedRect rect: CGRect, radii: [CGFloat], style: RoundedCornerStyle) {
    self.init()
    let corners = rect.corners
    let half = min(rect.width, rect.height) / 2
    let directions: [(x: CGFloat, y: CGFloat)] = [(0, -1), (1, 0), (0, 1), (-1, 0)]
    move(to: UnitPoint.trailing.point(in: rect))
    for index in [2, 3, 0, 1] {
      let radius = radii[index].clamped(0, half)
      guard radius > 0 else {
        addLine(to: corners[index])
        continue
      }
      let arriving = directions[index]
      let leaving = directions[(index + 1) % 4]
      let points = Self.corner(style, room: half / radius).map { before, after in
        corners[index].moved(
          x: radius * (after * leaving.x - before * arriving.x), y: radius * (after * leaving.y - before * arriving.y))
      }
      addLine(to: points[0])
      for first in stride(from: 1, to: points.count, by: 3) {
        addCurve(to: points[first + 2], control1: points[first], control2: points[first + 1])
      }
    }
    closeSubpath()
  }

  /// A start and cubics, in radii before and after the corner. The continuous curve is PaintCode's reconstruction of
  /// UIKit's. It reaches 1.53 radii along each edge; with less `room` its lead-in shortens towards a circle's.
  private static func corner(_ style: RoundedCornerStyle, room: CGFloat) -> [(CGFloat, CGFloat)] {
    guard style == .continuous, room > 1 else { return [(1, 0), (0.447_715_25, 0), (0, 0.447_715_25), (0, 1)] }
    let share = Double(min(1, (room - 1) / 0.528_664_83))
    let half: [(CGFloat, CGFloat)] = [
      (CGFloat(1).blended(to: 1.528_664_83, by: share), 0), (CGFloat(0.96).blended(to: 1.088_493_23, by: share), 0),
      (CGFloat(0.82).blended(to: 0.868_406_89, by: share), 0), (0.631_493_99, 0.074_911), (0.372_823_92, 0.169_058_99),
    ]
    return half + half.reversed().map { ($1, $0) }
  }

  public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    addLines(rect.corners.map { $0.applying(transform) })
    closeSubpath()
  }

  public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  public mutating func addRoundedRect(
    in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style), transform: transform)
  }

  public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    var circle = Path()
    circle.addRelativeArc(center: .zero, radius: 0.5, startAngle: .zero, delta: .degrees(360))
    circle.closeSubpath()
    addPath(
      circle, transform: transform.translatedBy(x: rect.midX, y: rect.midY).scaledBy(x: rect.width, y: rect.height))
  }

  public mutating func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
  ) {
    guard startAngle.radians.isFinite, !delta.radians.isNaN else { return }
    let sweep = delta.radians.clamped(-4 * .pi, 4 * .pi)
    let count = max(1, Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up)))
    let step = sweep / Double(count)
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
    for index in 0..<count {
      let from = startAngle.radians + step * Double(index)
      addCurve(to: point(from + step), control1: point(from, along: reach), control2: point(from + step, along: -reach))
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

  public mutating func addArc(
    tangent1End corner: CGPoint, tangent2End next: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    let from = currentPoint?.applying(transform.inverted()) ?? corner
    let back = atan2(from.y - corner.y, from.x - corner.x)
    let opening = (atan2(next.y - corner.y, next.x - corner.x) - back).remainder(dividingBy: 2 * .pi)
    guard abs(sin(opening)) > 1e-6, from != corner else { return addLine(to: corner.applying(transform)) }
    let distance = radius / abs(sin(opening / 2))
    let bisector = back + opening / 2
    let side: CGFloat = opening > 0 ? -1 : 1
    addRelativeArc(
      center: corner.moved(x: distance * cos(bisector), y: distance * sin(bisector)), radius: radius,
      startAngle: .radians(back + side * .pi / 2), delta: .radians(side * (.pi - abs(opening))), transform: transform)
  }
}
