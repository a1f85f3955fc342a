import Foundation

extension Path {
  package struct Polyline {
    package var points: [CGPoint]
    package var isClosed = false

    var steps: [Step] { zip(points, points.dropFirst()).map { Step(start: $0, end: $1) } }
  }

  /// A straight piece of a polyline.
  struct Step {
    var start, end: CGPoint

    var length: CGFloat { hypot(end.x - start.x, end.y - start.y) }

    func point(at share: Double) -> CGPoint {
      CGPoint(x: start.x.blended(to: end.x, by: share), y: start.y.blended(to: end.y, by: share))
    }
  }

  private static let stepsPerCurve = 24

  /// Each subpath as short straight steps. A closed one ends on its first point.
  package func polylines() -> [Polyline] {
    var lines: [Polyline] = []
    func extend(by controls: [CGPoint]) {
      guard let from = lines.last?.points.last else { return }
      if lines[lines.count - 1].isClosed { lines.append(Polyline(points: [from])) }
      let steps = controls.count == 1 ? 1 : Self.stepsPerCurve
      var scratch = [from] + controls
      for step in 1...steps {
        scratch[0] = from
        scratch.replaceSubrange(1..., with: controls)
        lines[lines.count - 1].points.append(Self.bezier(&scratch, at: Double(step) / Double(steps)))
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

  /// De Casteljau's algorithm: neighbours are blended until one point is left. That uses up the control points.
  private static func bezier(_ points: inout [CGPoint], at time: Double) -> CGPoint {
    for last in (1..<points.count).reversed() {
      for index in 0..<last {
        points[index] = Step(start: points[index], end: points[index + 1]).point(at: time)
      }
    }
    return points[0]
  }

  /// The part between two fractions of the path's length.
  public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
    guard from > 0 || to < 1 else { return self }
    let lines = polylines().map(\.steps)
    let total = lines.joined().reduce(0) { $0 + $1.length }
    var result = Path()
    var travelled: CGFloat = 0
    for steps in lines {
      var isDrawing = false
      for step in steps {
        let length = step.length
        let keptFrom = max(from * total - travelled, 0)
        let keptTo = min(to * total - travelled, length)
        travelled += length
        guard keptFrom < keptTo else { continue }
        if !isDrawing { result.move(to: step.point(at: keptFrom / length)) }
        result.addLine(to: step.point(at: keptTo / length))
        isDrawing = true
      }
    }
    return result
  }

  /// Counts how the outline crosses a ray from the point to the right. An open subpath counts as closed.
  public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
    var winding = 0
    for line in polylines() {
      for (start, end) in zip(line.points, line.points.dropFirst() + line.points.prefix(1)) {
        let passesHeight = (start.y <= point.y) != (end.y <= point.y)
        guard passesHeight else { continue }
        let crossing = start.x + (point.y - start.y) / (end.y - start.y) * (end.x - start.x)
        if crossing > point.x { winding += end.y > start.y ? 1 : -1 }
      }
    }
    return eoFill ? !winding.isMultiple(of: 2) : winding != 0
  }
}
