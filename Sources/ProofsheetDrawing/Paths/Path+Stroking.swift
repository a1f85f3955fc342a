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
    polylines().flatMap { zip($0.points, $0.points.dropFirst()) }.map { from, to in
      let heading = atan2(to.y - from.y, to.x - from.x)
      return Path { capsule in
        capsule.addRelativeArc(
          center: from, radius: width / 2, startAngle: .radians(heading + .pi / 2), delta: .degrees(180))
        capsule.addRelativeArc(
          center: to, radius: width / 2, startAngle: .radians(heading - .pi / 2), delta: .degrees(180))
        capsule.closeSubpath()
      }
    }
  }
}
