import Foundation
import ProofsheetSupport

extension Path {
  /// Farther points are brought in to here, so that a box's size stays finite.
  private static let farthestCoordinate: CGFloat = 1e12

  /// The box around all points and control points, which holds the path and is quick to find.
  package var controlBounds: CGRect {
    var points: [CGPoint] = []
    let mostPointsPerElement = 3
    points.reserveCapacity(elements.count * mostPointsPerElement)
    for element in elements {
      switch element {
      case .move(let point), .line(let point): points.append(point)
      case .quadCurve(let point, let control): points += [point, control]
      case .curve(let point, let first, let second): points += [point, first, second]
      case .closeSubpath: break
      }
    }
    let limit = Self.farthestCoordinate
    let usable = points.filter { !$0.x.isNaN && !$0.y.isNaN }
    return CGRect(around: usable.map { CGPoint(x: $0.x.clamped(-limit, limit), y: $0.y.clamped(-limit, limit)) })
  }
}

extension [DrawItem] {
  /// A box that holds everything that the items paint; it may be larger than that.
  package var bounds: CGRect { reduce(.null) { $0.union($1.bounds) } }
}

extension DrawItem {
  /// A blur fades to nothing within this many radii.
  package static let blurReach: CGFloat = 3
  /// Glyphs are taken to stay within this many ems of their baseline.
  private static let glyphReach: CGFloat = 1.5

  /// A box that holds everything that the item paints; it may be larger than that.
  package var bounds: CGRect {
    func grown(_ rect: CGRect, by length: CGFloat) -> CGRect {
      rect.isNull || !length.isFinite ? rect : rect.insetBy(dx: -abs(length), dy: -abs(length))
    }
    switch self {
    case .fill(let path, _, _): return path.controlBounds
    case .stroke(let path, _, let style):
      let miterReach = style.lineJoin == .miter ? style.miterLimit / 2 : 0
      return grown(path.controlBounds, by: style.lineWidth * max(2, miterReach))
    case .glyphs(let run, _):
      let baseline = CGRect(origin: run.origin, size: CGSize(width: run.width, height: 0))
      return grown(baseline, by: run.size * Self.glyphReach)
    case .image(_, let rect, _): return rect
    case .group(let effect, let items):
      let inner = items.bounds
      guard !inner.isNull else { return inner }
      switch effect {
      case .clip(let path, _): return inner.intersection(path.controlBounds)
      case .transform(let transform): return inner.applying(transform)
      case .blur(let radius): return grown(inner, by: radius * Self.blurReach)
      case .shadow(_, let radius, let offset):
        guard (offset.width + offset.height).isFinite else { return inner }
        let shadow = grown(inner, by: radius * Self.blurReach).offsetBy(dx: offset.width, dy: offset.height)
        return inner.union(shadow)
      case .opacity, .mask, .colorMatrix, .blend, .isolate: return inner
      }
    }
  }
}
