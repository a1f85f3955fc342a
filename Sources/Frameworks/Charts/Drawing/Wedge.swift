import SwiftUI

/// A sector in the plot. Its angles are in radians, clockwise from twelve o'clock.
struct Wedge {
  private static let fullTurn = 2 * CGFloat.pi

  private let center: CGPoint
  private let inner, outer: CGFloat
  private let start, end: CGFloat
  private let inset: CGFloat

  /// One for each sector, in the order of the data.
  static func all(of sectors: [Sector], in size: CGSize) -> [Wedge] {
    var total = 0.0
    let spans = sectors.map { sector -> (Double, Double) in
      let start = sector.angle.end == nil ? total : sector.angle.start.number
      let end = sector.angle.end?.number ?? total + max(0, sector.angle.start.number)
      if end.isFinite { total = max(total, end) }
      return (start, end.isFinite ? end : start)
    }
    let radius = min(size.width, size.height) / 2
    let perUnit = total > 0 ? fullTurn / total : 0
    return zip(sectors, spans).map { sector, span in
      let outer = sector.outerRadius.length(in: radius, sides: 1) ?? radius
      return Wedge(
        center: CGPoint(x: size.width / 2, y: size.height / 2),
        inner: min(outer, sector.innerRadius.length(in: outer, sides: 1) ?? 0), outer: outer, start: span.0 * perUnit,
        end: span.1 * perUnit, inset: sector.inset)
    }
  }

  /// Where an annotation goes.
  var middle: CGPoint { point(at: (start + end) / 2, radius: (inner + outer) / 2) }

  private func point(at angle: CGFloat, radius: CGFloat) -> CGPoint {
    center.moved(x: radius * sin(angle), y: -radius * cos(angle))
  }

  /// The angle that keeps a straight edge `inset` away from its ray.
  private func margin(at radius: CGFloat) -> CGFloat { radius > inset ? asin(inset / radius) : (end - start) / 2 }

  func path(cornerRadius: CGFloat) -> Path {
    var path = Path()
    if end - start >= Self.fullTurn - Steps.slack, inset == 0 {
      addArc(to: &path, radius: outer, from: 0, to: Self.fullTurn)
      path.closeSubpath()
      path.move(to: point(at: 0, radius: inner))
      addArc(to: &path, radius: inner, from: Self.fullTurn, to: 0)
      return path
    }
    guard end - start > 2 * margin(at: outer) else { return path }
    // The two straight edges meet before they reach the centre.
    let hole = max(inner, inset / sin(min(end - start, .pi) / 2))
    let corner = min(cornerRadius, (outer - hole) / 2)
    addRim(to: &path, radius: outer, edgeRadius: outer - corner, from: start, to: end)
    addRim(to: &path, radius: hole, edgeRadius: hole + corner, from: end, to: start)
    path.closeSubpath()
    return path
  }

  /// An arc with a rounded corner at each end. The corners leave the straight edges at `edgeRadius`.
  private func addRim(to path: inout Path, radius: CGFloat, edgeRadius: CGFloat, from: CGFloat, to: CGFloat) {
    let direction: CGFloat = to > from ? 1 : -1
    let first = from + direction * margin(at: radius)
    let last = to - direction * margin(at: radius)
    let corner = direction * min(abs(edgeRadius - radius) / max(radius, 1), abs(last - first) / 2)
    path.addLine(to: point(at: from + direction * margin(at: edgeRadius), radius: edgeRadius))
    path.addQuadCurve(to: point(at: first + corner, radius: radius), control: point(at: first, radius: radius))
    addArc(to: &path, radius: radius, from: first + corner, to: last - corner)
    let exit = point(at: to - direction * margin(at: edgeRadius), radius: edgeRadius)
    path.addQuadCurve(to: exit, control: point(at: last, radius: radius))
  }

  private func addArc(to path: inout Path, radius: CGFloat, from: CGFloat, to: CGFloat) {
    path.addRelativeArc(
      center: center, radius: radius, startAngle: .radians(from - .pi / 2), delta: .radians(to - from))
  }
}
