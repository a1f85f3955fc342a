/// A wide and faint shadow, made of rounded boxes that each darken by one level of 255. That is as smooth as a blur,
/// and a page with a bar stays vector.
struct SoftShadowFigures: Sendable {
  /// How far each box reaches past the shape. A negative one falls short of it.
  var spreads: [CGFloat]
  /// How far the boxes are moved down.
  var drop: CGFloat
  /// Of each box.
  var color: Color

  /// Nothing is painted inside the path.
  func items(around path: Path, in environment: EnvironmentValues) -> [DrawItem] {
    let outlines = path.polylines().map(\.points)
    let box = CGRect(around: outlines.flatMap(\.self))
    guard !box.isEmpty, box.width.isFinite, box.height.isFinite else { return [] }
    let radius = Self.cornerRadius(of: outlines, in: box)
    let paint = Paint.color(color.rgba(in: environment))
    let layers = spreads.compactMap { spread -> DrawItem? in
      let rect = box.inset(by: EdgeInsets(-spread)).offsetBy(dx: 0, dy: drop)
      guard !rect.isEmpty else { return nil }
      return .fill(Path(roundedRect: rect, cornerRadius: radius + spread, style: .circular), paint)
    }
    var outside = Path(layers.bounds.union(box))
    outside.addPath(path)
    return [.group(.clip(outside, evenOdd: true), layers)]
  }

  /// The radius that leaves the box as much area as the outlines enclose, by the shoelace formula.
  private static func cornerRadius(of outlines: [[CGPoint]], in box: CGRect) -> CGFloat {
    var doubledArea: CGFloat = 0
    for points in outlines {
      for (start, end) in zip(points, points.dropFirst() + points.prefix(1)) {
        doubledArea += start.x * end.y - end.x * start.y
      }
    }
    let cutAway = max(0, box.width * box.height - abs(doubledArea) / 2)
    let cutAwayByUnitRadius = 4 - CGFloat.pi
    return (cutAway / cutAwayByUnitRadius).squareRoot()
  }
}
