extension Shape {
  nonisolated public func union(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.union($1, eoFill: eoFill) }
  }

  nonisolated public func intersection(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.intersection($1, eoFill: eoFill) }
  }

  nonisolated public func subtracting(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.subtracting($1, eoFill: eoFill) }
  }

  nonisolated public func symmetricDifference(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.symmetricDifference($1, eoFill: eoFill) }
  }

  nonisolated private func combined(with other: some Shape, by operation: @escaping @Sendable (Path, Path) -> Path)
    -> AnyShape
  {
    AnyShape(self) { outline, rect in outline = _Outline(path: operation(path(in: rect), other.path(in: rect))) }
  }
}

extension Path {
  public func union(_ other: Path, eoFill: Bool = false) -> Path { boundary(with: other, eoFill) { $0 || $1 } }
  public func intersection(_ other: Path, eoFill: Bool = false) -> Path { boundary(with: other, eoFill) { $0 && $1 } }
  public func subtracting(_ other: Path, eoFill: Bool = false) -> Path { boundary(with: other, eoFill) { $0 && !$1 } }
  public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path { boundary(with: other, eoFill, !=) }
  public func normalized(eoFill: Bool = true) -> Path { union(Path(), eoFill: eoFill) }

  /// Cuts the flattened outlines where they cross, and keeps the pieces that have the result on one side only.
  private func boundary(with other: Path, _ isEvenOdd: Bool, _ rule: (Bool, Bool) -> Bool) -> Path {
    let mine = segments
    let theirs = other.segments
    func isInside(_ point: CGPoint) -> Bool {
      let a = Segment.winding(of: mine, around: point)
      let b = Segment.winding(of: theirs, around: point)
      return isEvenOdd ? rule(a % 2 != 0, b % 2 != 0) : rule(a != 0, b != 0)
    }
    let all = mine + theirs
    var kept: [Segment] = []
    for piece in all.flatMap({ $0.cut(by: all) }) {
      let left = isInside(piece.beside(1e-4))
      let right = isInside(piece.beside(-1e-4))
      let directed = left ? piece : Segment(start: piece.end, end: piece.start)
      // An edge that both outlines share counts once.
      if left != right, !kept.contains(where: { $0.start.isNear(directed.start) && $0.end.isNear(directed.end) }) {
        kept.append(directed)
      }
    }
    var result = Path()
    while var current = kept.popLast() {
      let origin = current.start
      result.move(to: origin)
      while !current.end.isNear(origin) {
        result.addLine(to: current.end)
        guard let next = kept.firstIndex(where: { $0.start.isNear(current.end) }) else { break }
        current = kept.remove(at: next)
      }
      result.closeSubpath()
    }
    return result
  }

  private var segments: [Segment] {
    polylines().flatMap { line in zip(line.points, line.points.dropFirst() + line.points.prefix(1)).map(Segment.init) }
      .filter { !$0.start.isNear($0.end) }
  }
}

private struct Segment {
  var start, end: CGPoint

  private var dx: CGFloat { end.x - start.x }
  private var dy: CGFloat { end.y - start.y }

  private func point(at share: CGFloat) -> CGPoint { CGPoint(x: start.x + dx * share, y: start.y + dy * share) }

  func beside(_ distance: CGFloat) -> CGPoint {
    let middle = point(at: 0.5)
    let factor = distance / hypot(dx, dy)
    return CGPoint(x: middle.x - dy * factor, y: middle.y + dx * factor)
  }

  func cut(by others: [Segment]) -> [Segment] {
    var shares: [CGFloat] = [0, 1]
    for other in others {
      let x = other.start.x - start.x
      let y = other.start.y - start.y
      let cross = dx * other.dy - dy * other.dx
      guard abs(cross) > 1e-9 else { continue }
      let share = (x * other.dy - y * other.dx) / cross
      let otherShare = (x * dy - y * dx) / cross
      if share > 0, share < 1, abs(otherShare - 0.5) <= 0.5 + 1e-9 { shares.append(share) }
    }
    let points = shares.sorted().map(point(at:))
    return zip(points, points.dropFirst()).map(Segment.init).filter { !$0.start.isNear($0.end) }
  }

  static func winding(of segments: [Segment], around point: CGPoint) -> Int {
    var count = 0
    for segment in segments where (segment.start.y <= point.y) != (segment.end.y <= point.y) {
      if segment.point(at: (point.y - segment.start.y) / segment.dy).x > point.x { count += segment.dy > 0 ? 1 : -1 }
    }
    return count
  }
}

extension CGPoint {
  fileprivate func isNear(_ other: CGPoint) -> Bool { abs(x - other.x) < 1e-5 && abs(y - other.y) < 1e-5 }
}
