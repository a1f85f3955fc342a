import Foundation

extension Path {
  /// The area that a stroke covers, as overlapping pieces with round joins. Dashes are left out.
  public func strokedPath(_ style: StrokeStyle) -> Path {
    Path { outline in
      for piece in strokePieces(width: style.lineWidth) { outline.addPath(piece) }
    }
  }

  /// A capsule around each step. All wind the same way, so together they fill as their union.
  package func strokePieces(width: CGFloat) -> [Path] {
    let radius = width / 2
    let halfTurn = Angle.degrees(180)
    return polylines().flatMap(\.steps).map { step in
      let heading = atan2(step.end.y - step.start.y, step.end.x - step.start.x)
      return Path { capsule in
        capsule.addRelativeArc(
          center: step.start, radius: radius, startAngle: .radians(heading + .pi / 2), delta: halfTurn)
        capsule.addRelativeArc(
          center: step.end, radius: radius, startAngle: .radians(heading - .pi / 2), delta: halfTurn)
        capsule.closeSubpath()
      }
    }
  }
}
