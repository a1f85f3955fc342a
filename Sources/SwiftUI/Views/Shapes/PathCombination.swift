/// A set operation on the areas of two paths.
///
/// Both outlines are flattened and cut wherever they cross. A piece is on the result's boundary if the result lies on
/// just one side of it. Those pieces are turned to have the result on the same side, so that holes wind the other way,
/// and are chained into loops. The time is quadratic in the number of segments.
struct PathCombination {
  /// How far beside a piece its two sides are tested. It is more than the distance at which points count as one.
  private static let probeDistance: CGFloat = 1e-4

  private let first: [Segment]
  private let second: [Segment]
  private let isEvenOdd: Bool
  private let keeps: (Bool, Bool) -> Bool

  init(_ first: Path, _ second: Path, isEvenOdd: Bool, keeps: @escaping (_ isInFirst: Bool, _ isInSecond: Bool) -> Bool)
  {
    self.first = Segment.all(in: first)
    self.second = Segment.all(in: second)
    self.isEvenOdd = isEvenOdd
    self.keeps = keeps
  }

  var path: Path {
    var unused = boundary
    var path = Path()
    while var current = unused.popLast() {
      let origin = current.start
      path.move(to: origin)
      while !current.end.isNear(origin) {
        path.addLine(to: current.end)
        guard let next = unused.firstIndex(where: { $0.start.isNear(current.end) }) else { break }
        current = unused.remove(at: next)
      }
      path.closeSubpath()
    }
    return path
  }

  private var boundary: [Segment] {
    let segments = first + second
    var boundary: [Segment] = []
    for piece in segments.flatMap({ $0.cut(by: segments) }) {
      let hasResultOnLeft = contains(piece.point(besideBy: Self.probeDistance))
      let hasResultOnRight = contains(piece.point(besideBy: -Self.probeDistance))
      guard hasResultOnLeft != hasResultOnRight else { continue }
      let directed = hasResultOnLeft ? piece : piece.reversed
      // An edge that both outlines share counts once.
      if !boundary.contains(where: directed.isNear) { boundary.append(directed) }
    }
    return boundary
  }

  private func contains(_ point: CGPoint) -> Bool { keeps(encloses(first, point), encloses(second, point)) }

  private func encloses(_ outline: [Segment], _ point: CGPoint) -> Bool {
    var winding = 0
    for segment in outline { winding += segment.winding(around: point) }
    return isEvenOdd ? !winding.isMultiple(of: 2) : winding != 0
  }
}

private struct Segment {
  /// What rounding may add to a cross product, or to a share of a segment's length.
  private static let roundingError: CGFloat = 1e-9
  private static let middleShare: CGFloat = 0.5

  var start: CGPoint
  var end: CGPoint

  /// Every subpath is closed.
  static func all(in path: Path) -> [Segment] {
    path.polylines().flatMap { line in joining(line.points + line.points.prefix(1)) }
  }

  /// From each point to the next, less those that have no length.
  private static func joining(_ points: [CGPoint]) -> [Segment] {
    zip(points, points.dropFirst()).map(Segment.init).filter { !$0.start.isNear($0.end) }
  }

  private var dx: CGFloat { end.x - start.x }
  private var dy: CGFloat { end.y - start.y }

  var reversed: Segment { Segment(start: end, end: start) }

  func isNear(_ other: Segment) -> Bool { start.isNear(other.start) && end.isNear(other.end) }

  private func point(at share: CGFloat) -> CGPoint { CGPoint(x: start.x + dx * share, y: start.y + dy * share) }

  /// At a right angle from the middle.
  func point(besideBy distance: CGFloat) -> CGPoint {
    let middle = point(at: Self.middleShare)
    let factor = distance / hypot(dx, dy)
    return CGPoint(x: middle.x - dy * factor, y: middle.y + dx * factor)
  }

  func cut(by others: [Segment]) -> [Segment] {
    let shares = [0, 1] + others.compactMap(share(whereCrossedBy:))
    return Self.joining(shares.sorted().map(point(at:)))
  }

  /// Nil unless the other segment, ends included, meets this one strictly between its ends.
  private func share(whereCrossedBy other: Segment) -> CGFloat? {
    let cross = dx * other.dy - dy * other.dx
    guard abs(cross) > Self.roundingError else { return nil }
    let x = other.start.x - start.x
    let y = other.start.y - start.y
    let share = (x * other.dy - y * other.dx) / cross
    let otherShare = (x * dy - y * dx) / cross
    let isOnOther = abs(otherShare - Self.middleShare) <= Self.middleShare + Self.roundingError
    guard share > 0, share < 1, isOnOther else { return nil }
    return share
  }

  /// 1 or -1, by its direction, if it crosses the ray from the point to the right; otherwise 0.
  func winding(around point: CGPoint) -> Int {
    let spansHeight = (start.y <= point.y) != (end.y <= point.y)
    guard spansHeight else { return 0 }
    let crossing = self.point(at: (point.y - start.y) / dy)
    guard crossing.x > point.x else { return 0 }
    return dy > 0 ? 1 : -1
  }
}

extension CGPoint {
  /// Points that are closer than this on both axes count as one.
  private static let nearness: CGFloat = 1e-5

  fileprivate func isNear(_ other: CGPoint) -> Bool {
    abs(x - other.x) < Self.nearness && abs(y - other.y) < Self.nearness
  }
}
