internal import CPangoCairo
import Foundation
import ProofsheetDrawing

extension Context {
  /// In device units. A line's edges and mitres must stay in Cairo's range too.
  private static let widestLine = farthest / 100
  private static let longestDash: CGFloat = 1e7
  /// In device units.
  private static let finestDashPattern: CGFloat = 0.1
  private static let mostDashRepeats: CGFloat = 1e5

  func stroke(_ path: Path, style: StrokeStyle) {
    guard style.lineWidth > 0 else { return }
    add(path)
    cairo_set_line_width(handle, min(style.lineWidth, Self.widestLine / scale))
    // Core Graphics and Cairo number their caps and joins alike.
    cairo_set_line_cap(handle, cairo_line_cap_t(UInt32(style.lineCap.rawValue)))
    cairo_set_line_join(handle, cairo_line_join_t(UInt32(style.lineJoin.rawValue)))
    cairo_set_miter_limit(handle, style.miterLimit.isFinite ? style.miterLimit : StrokeStyle().miterLimit)
    setDashes(of: style, along: path)
    cairo_stroke(handle)
  }

  /// A pattern too fine to see, or too often repeated, is drawn solid.
  private func setDashes(of style: StrokeStyle, along path: Path) {
    let period = style.dash.reduce(0, +)
    let isValid = style.dash.allSatisfy { $0 >= 0 && $0 < Self.longestDash }
    let isVisible = period * scale > Self.finestDashPattern
    guard isValid, isVisible, path.controlLength / period < Self.mostDashRepeats else {
      return cairo_set_dash(handle, nil, 0, 0)
    }
    // With an odd number of lengths, dashes and gaps change places each time, so the pattern repeats after two periods.
    let cycle = 2 * period
    var phase = style.dashPhase.isFinite ? style.dashPhase.truncatingRemainder(dividingBy: cycle) : 0
    if phase < 0 { phase += cycle }
    cairo_set_dash(handle, style.dash.map { Double($0) }, Int32(style.dash.count), phase)
  }
}

extension Path {
  /// The distance along all points and control points, which is at least the path's length.
  fileprivate var controlLength: CGFloat {
    var length = CGFloat(0)
    var start = CGPoint.zero
    var current = CGPoint.zero
    func go(_ points: CGPoint...) {
      for point in points {
        length += hypot(point.x - current.x, point.y - current.y)
        current = point
      }
    }
    for element in elements {
      switch element {
      case .move(let point):
        start = point
        current = point
      case .line(let point): go(point)
      case .quadCurve(let point, let control): go(control, point)
      case .curve(let point, let first, let second): go(first, second, point)
      case .closeSubpath: go(start)
      }
    }
    return length
  }
}
