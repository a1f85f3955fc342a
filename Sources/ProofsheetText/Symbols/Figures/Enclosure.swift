import Foundation
import ProofsheetDrawing

/// A shape that is a symbol on its own, and that holds another when it ends a name, as in `plus.circle`.
/// Lengths are ems.
enum Enclosure: String {
  case circle, square, app, rectangle, capsule, triangle, diamond, pentagon, hexagon, octagon
  case portraitRectangle = "rectangle.portrait"
  case portraitCapsule = "capsule.portrait"

  private static let polygonCornerRadius: CGFloat = 0.11
  /// From the middle of a regular polygon to a corner, before that is rounded.
  private static let polygonRadius: CGFloat = 0.56
  private static let longestInnerDiagonal: CGFloat = 0.68

  private var longestInnerSide: CGFloat { self == .triangle ? 0.46 : 0.54 }

  var outline: Path {
    switch self {
    case .circle: Self.box(width: 1, height: 1, radius: 0.5)
    case .square: Self.box(width: 0.9, height: 0.9, radius: 0.15)
    case .app: Self.box(width: 0.9, height: 0.9, radius: 0.25)
    case .rectangle: Self.box(width: 1.2, height: 0.9, radius: 0.15)
    case .portraitRectangle: Self.box(width: 0.82, height: 1.06, radius: 0.15)
    case .portraitCapsule: Self.box(width: 0.8, height: 1.15, radius: 0.4)
    case .capsule: Self.box(width: 1.15, height: 0.8, radius: 0.4)
    case .triangle: Self.polygon([CGPoint(x: 0, y: -0.66), CGPoint(x: 0.6, y: 0.38), CGPoint(x: -0.6, y: 0.38)])
    case .diamond: Self.regularPolygon(sides: 4)
    case .pentagon: Self.regularPolygon(sides: 5)
    case .hexagon: Self.regularPolygon(sides: 6)
    case .octagon: Self.regularPolygon(sides: 8, hasFlatTop: true)
    }
  }

  /// The figure, scaled to fit inside: cut out of the filled shape, or drawn within its rim.
  func holding(_ inner: Figure, style: SymbolStyle) -> Figure {
    let ink = inner.box
    let scaleBySide = longestInnerSide / max(ink.width, ink.height)
    let scaleByDiagonal = Self.longestInnerDiagonal / hypot(ink.width, ink.height)
    let small = inner.placed(scaledBy: min(scaleBySide, scaleByDiagonal))
    if style.isFilled { return Figure([outline]).pierced(by: small) }
    return Figure([outline], rim: style.lineWidth) + small
  }

  private static func box(width: CGFloat, height: CGFloat, radius: CGFloat) -> Path {
    let rect = CGRect(center: .zero, size: CGSize(width: width, height: height))
    return Path(roundedRect: rect, cornerRadius: radius, style: .circular)
  }

  private static func polygon(_ corners: [CGPoint]) -> Path {
    var path = Path()
    let middleOfLastSide = CGRect(around: [corners[0], corners[corners.count - 1]]).center
    path.move(to: middleOfLastSide)
    for (corner, next) in zip(corners, corners.dropFirst() + corners.prefix(1)) {
      path.addArc(tangent1End: corner, tangent2End: next, radius: polygonCornerRadius)
    }
    path.closeSubpath()
    return path
  }

  private static func regularPolygon(sides: Int, hasFlatTop: Bool = false) -> Path {
    let phase: CGFloat = hasFlatTop ? 0.5 : 0
    let corners = (0..<sides).map { index -> CGPoint in
      let angle = (CGFloat(index) + phase) * 2 * .pi / CGFloat(sides)
      return CGPoint(x: polygonRadius * sin(angle), y: -polygonRadius * cos(angle))
    }
    return polygon(corners)
  }
}
