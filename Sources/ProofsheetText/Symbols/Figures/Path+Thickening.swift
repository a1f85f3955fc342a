import Foundation
import ProofsheetDrawing

extension Path {
  /// Points nearer than this, in ems, give no direction between them.
  private static let leastStep: CGFloat = 0.002
  /// Keeps a sharp corner from growing a spike.
  private static let leastMiterDivisor: CGFloat = 0.5

  /// The filled outline with every edge moved outward, or inward by a negative distance.
  ///
  /// It moves the control points, which is true enough for distances well below the width of a line. A stroke around
  /// the fill would show the overlap in a translucent colour.
  func thickened(by distance: CGFloat) -> Path {
    let contours = contours
    let rings = contours.map { $0.flatMap(\.points) }
    let outward = rings.map(Self.signedArea).reduce(0, +) > 0 ? distance : -distance
    var result = Path()
    for (contour, ring) in zip(contours, rings) {
      var moved = ring.indices.map { Self.point(at: $0, of: ring, movedBy: outward) }[...]
      for element in contour {
        switch element {
        case .move: result.move(to: moved.removeFirst())
        case .line: result.addLine(to: moved.removeFirst())
        case .quadCurve:
          let control = moved.removeFirst()
          result.addQuadCurve(to: moved.removeFirst(), control: control)
        case .curve:
          let first = moved.removeFirst()
          let second = moved.removeFirst()
          result.addCurve(to: moved.removeFirst(), control1: first, control2: second)
        case .closeSubpath: result.closeSubpath()
        }
      }
    }
    return result
  }

  private var contours: [[Element]] {
    var contours: [[Element]] = []
    forEach { element in
      if case .move = element { contours.append([]) }
      if !contours.isEmpty { contours[contours.count - 1].append(element) }
    }
    return contours
  }

  /// Twice the area, positive if the ring runs clockwise on the screen.
  private static func signedArea(of ring: [CGPoint]) -> CGFloat {
    zip(ring, ring.dropFirst() + ring.prefix(1)).reduce(0) { sum, step in
      sum + step.0.x * step.1.y - step.1.x * step.0.y
    }
  }

  /// Moves a point so that both its edges go `distance` to their left.
  private static func point(at index: Int, of ring: [CGPoint], movedBy distance: CGFloat) -> CGPoint {
    let point = ring[index]
    /// The unit vector to the nearest distinct point, going round by `stride`.
    func direction(stride: Int) -> CGPoint? {
      for count in 1..<ring.count {
        let other = ring[(index + ring.count + stride * count) % ring.count]
        let length = hypot(other.x - point.x, other.y - point.y)
        if length > leastStep { return CGPoint(x: (other.x - point.x) / length, y: (other.y - point.y) / length) }
      }
      return nil
    }
    guard let back = direction(stride: -1), let ahead = direction(stride: 1) else { return point }
    let cosineOfTurn = -(back.x * ahead.x + back.y * ahead.y)
    let reach = distance / Swift.max(1 + cosineOfTurn, leastMiterDivisor)
    return CGPoint(x: point.x + (ahead.y - back.y) * reach, y: point.y - (ahead.x - back.x) * reach)
  }
}

extension Path.Element {
  /// In the order in which the outline passes them.
  fileprivate var points: [CGPoint] {
    switch self {
    case .move(let point), .line(let point): [point]
    case .quadCurve(let point, let control): [control, point]
    case .curve(let point, let first, let second): [first, second, point]
    case .closeSubpath: []
    }
  }
}
