import Foundation

extension Path {
  package struct Polyline {
    package var points: [CGPoint]
    package var isClosed = false
  }

  /// Each subpath as short straight steps. A closed one ends on its first point.
  package func polylines() -> [Polyline] {
    var lines: [Polyline] = []
    func extend(by controls: [CGPoint]) {
      guard let last = lines.last, let from = last.points.last else { return }
      if last.isClosed { lines.append(Polyline(points: [from])) }
      let steps = controls.count == 1 ? 1 : 24
      lines[lines.count - 1].points += (1...steps).map {
        Self.bezier([from] + controls, at: Double($0) / Double(steps))
      }
    }
    for element in elements {
      switch element {
      case .move(let point): lines.append(Polyline(points: [point]))
      case .line(let point): extend(by: [point])
      case .quadCurve(let point, let control): extend(by: [control, point])
      case .curve(let point, let first, let second): extend(by: [first, second, point])
      case .closeSubpath:
        guard let start = lines.last?.points.first else { continue }
        extend(by: [start])
        lines[lines.count - 1].isClosed = true
      }
    }
    return lines
  }

  private static func bezier(_ controls: [CGPoint], at time: Double) -> CGPoint {
    var points = controls
    for last in (1..<points.count).reversed() {
      for index in 0..<last {
        let a = points[index]
        let b = points[index + 1]
        points[index] = CGPoint(x: a.x.blended(to: b.x, by: time), y: a.y.blended(to: b.y, by: time))
      }
    }
    return points[0]
  }

  /// The part between two fractions of the path's length.
  public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
    guard from > 0 || to < 1 else { return self }
    let lines = polylines().map { Array(zip($0.points, $0.points.dropFirst())) }
    let total = lines.joined().reduce(0) { $0 + hypot($1.1.x - $1.0.x, $1.1.y - $1.0.y) }
    var result = Path()
    var travelled = CGFloat(0)
    for steps in lines {
      var isDrawing = false
      for (a, b) in steps {
        let length = hypot(b.x - a.x, b.y - a.y)
        let low = max(from * total - travelled, 0)
        let high = min(to * total - travelled, length)
        travelled += length
        guard low < high else { continue }
        if !isDrawing { result.move(to: Self.bezier([a, b], at: low / length)) }
        result.addLine(to: Self.bezier([a, b], at: high / length))
        isDrawing = true
      }
    }
    return result
  }

  public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
    var winding = 0
    for line in polylines() {
      for (a, b) in zip(line.points, line.points.dropFirst() + line.points.prefix(1))
      where (a.y <= point.y) != (b.y <= point.y) && a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x) > point.x {
        winding += b.y > a.y ? 1 : -1
      }
    }
    return eoFill ? winding % 2 != 0 : winding != 0
  }
}
