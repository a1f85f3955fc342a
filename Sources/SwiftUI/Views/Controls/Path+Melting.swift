extension Path {
  /// In points, along the outline.
  private static let meltingStep: CGFloat = 1
  private static let meltingRounds = 12

  /// The outline drawn out towards its neighbours, as by a smooth minimum of the distances to them all. Shapes bulge
  /// within `spacing`, and meet halfway within half of it. iOS's own curve is not measured.
  func melted(towards neighbors: [Path], spacing: CGFloat) -> Path {
    guard !neighbors.isEmpty, let own = polylines().first?.points else { return self }
    let others = neighbors.flatMap { $0.polylines() }.flatMap { Self.resampled($0.points) }
    let reach = boundingRect.insetBy(dx: -spacing, dy: -spacing)
    let near = others.filter(reach.contains)
    let points = Self.resampled(own)
    let center = boundingRect.center
    let moved = points.indices.map { index -> CGPoint in
      let point = points[index]
      let before = points[(index + points.count - 1) % points.count]
      let after = points[(index + 1) % points.count]
      var normal = CGPoint(x: after.y - before.y, y: before.x - after.x)
      let isOutward = normal.x * (point.x - center.x) + normal.y * (point.y - center.y) > 0
      let length = Swift.max(hypot(normal.x, normal.y), .ulpOfOne) * (isOutward ? 1 : -1)
      normal = CGPoint(x: normal.x / length, y: normal.y / length)
      var push: CGFloat = 0
      for _ in 0..<Self.meltingRounds {
        let place = point.moved(x: normal.x * push, y: normal.y * push)
        let distance = near.lazy.map { hypot($0.x - place.x, $0.y - place.y) }.min() ?? .infinity
        let nearness = Swift.max(0, 1 - abs(distance - push) / spacing)
        if nearness == 0 { break }
        push = Swift.min(nearness * nearness * spacing / 4, (distance + push) / 2)
      }
      return point.moved(x: normal.x * push, y: normal.y * push)
    }
    return Path { path in
      path.addLines(moved)
      path.closeSubpath()
    }
  }

  /// A closed line's points, with more between those that are far apart.
  private static func resampled(_ points: [CGPoint]) -> [CGPoint] {
    zip(points, points.dropFirst() + points.prefix(1)).flatMap { from, to -> [CGPoint] in
      let count = Int((hypot(to.x - from.x, to.y - from.y) / meltingStep).rounded(.up))
      return (0..<count).map {
        from.moved(x: (to.x - from.x) * CGFloat($0) / CGFloat(count), y: (to.y - from.y) * CGFloat($0) / CGFloat(count))
      }
    }
  }
}
