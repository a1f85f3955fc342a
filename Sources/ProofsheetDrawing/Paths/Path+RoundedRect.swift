import Foundation
import ProofsheetSupport

/// The curve of a rounded corner.
/// - Support: approximate
public enum RoundedCornerStyle: Hashable, Sendable {
  case circular, continuous
}

extension Path {
  public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(roundedRect: rect, radii: Array(repeating: cornerRadius, count: Corner.count), style: style)
  }

  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    guard cornerSize.width > 0, cornerSize.height > 0 else {
      self.init(rect)
      return
    }
    let stretch = CGAffineTransform(scaleX: 1, y: cornerSize.height / cornerSize.width)
    let unstretched = Path(roundedRect: rect.applying(stretch.inverted()), cornerRadius: cornerSize.width, style: style)
    self = unstretched.applying(stretch)
  }

  /// `radii` go clockwise from the top left. The path begins in the middle of the right side, which trimming shows.
  package init(roundedRect rect: CGRect, radii: [CGFloat], style: RoundedCornerStyle) {
    self.init()
    let tips = rect.corners
    let largestRadius = min(rect.width, rect.height) / 2
    move(to: UnitPoint.trailing.point(in: rect))
    for corner in Corner.inDrawingOrder {
      let tip = tips[corner.index]
      let radius = radii[corner.index].clamped(0, largestRadius)
      guard radius > 0 else {
        addLine(to: tip)
        continue
      }
      let points = style.curve(room: largestRadius / radius).map { corner.position(of: $0, tip: tip, radius: radius) }
      addLine(to: points[0])
      let pointsPerCubic = 3
      for first in stride(from: 1, to: points.count, by: pointsPerCubic) {
        addCurve(to: points[first + 2], control1: points[first], control2: points[first + 1])
      }
    }
    closeSubpath()
  }

  public mutating func addRoundedRect(
    in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style), transform: transform)
  }
}

/// A corner of a rectangle, with the directions of a clockwise walk through it.
private struct Corner {
  /// Clockwise from the top left.
  let index: Int
  let arriving: CGPoint
  let leaving: CGPoint

  static let count = 4
  static let inDrawingOrder = [
    Corner(index: 2, arriving: CGPoint(x: 0, y: 1), leaving: CGPoint(x: -1, y: 0)),
    Corner(index: 3, arriving: CGPoint(x: -1, y: 0), leaving: CGPoint(x: 0, y: -1)),
    Corner(index: 0, arriving: CGPoint(x: 0, y: -1), leaving: CGPoint(x: 1, y: 0)),
    Corner(index: 1, arriving: CGPoint(x: 1, y: 0), leaving: CGPoint(x: 0, y: 1)),
  ]

  func position(of point: CornerPoint, tip: CGPoint, radius: CGFloat) -> CGPoint {
    tip.moved(
      x: radius * (point.after * leaving.x - point.before * arriving.x),
      y: radius * (point.after * leaving.y - point.before * arriving.y))
  }
}

/// A point near a corner's tip, in radii along the edge before it and along the edge after it.
private struct CornerPoint {
  var before: CGFloat = 0
  var after: CGFloat = 0

  var mirrored: CornerPoint { CornerPoint(before: after, after: before) }
}

extension RoundedCornerStyle {
  /// A start, and then three points for each cubic. `room` is how many radii of each edge the corner may take.
  ///
  /// The continuous curve is PaintCode's reconstruction of UIKit's. It reaches 1.53 radii along each edge; with less
  /// room its lead-in shortens towards a circle's.
  fileprivate func curve(room: CGFloat) -> [CornerPoint] {
    guard self == .continuous, room > 1 else {
      // How far from the tip the control points of a quarter circle lie: 1 - 4/3 tan(π/8).
      let control: CGFloat = 0.447_715_25
      return [CornerPoint(before: 1), CornerPoint(before: control), CornerPoint(after: control), CornerPoint(after: 1)]
    }
    let reachPastCircle: CGFloat = 0.528_664_83
    let share = Double(min(1, (room - 1) / reachPastCircle))
    func leadIn(cramped: CGFloat, full: CGFloat) -> CornerPoint {
      CornerPoint(before: cramped.blended(to: full, by: share))
    }
    let firstHalf = [
      leadIn(cramped: 1, full: 1.528_664_83),
      leadIn(cramped: 0.96, full: 1.088_493_23),
      leadIn(cramped: 0.82, full: 0.868_406_89),
      CornerPoint(before: 0.631_493_99, after: 0.074_911),
      CornerPoint(before: 0.372_823_92, after: 0.169_058_99),
    ]
    return firstHalf + firstHalf.reversed().map(\.mirrored)
  }
}
