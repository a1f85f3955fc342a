import Foundation
import ProofsheetDrawing

/// Common symbols whose icon in Phosphor has another shape, or is only partly filled. Lengths are ems, by eye.
enum ShapeSymbols {
  private static let barWidth: CGFloat = 0.34
  private static let barPitch: CGFloat = 0.42
  private static let barHeights: [CGFloat] = [0.54, 0.73, 0.92]
  private static let barCornerRadius: CGFloat = 0.09
  private static let fullCharge = 100

  static func figure(named name: String, style: SymbolStyle) -> Figure? {
    let rim = style.isFilled ? nil : style.thinLineWidth
    switch name {
    case "envelope": return envelope(style)
    case "chart.bar": return Figure(bars, rim: rim).placed()
    case "arrowshape.turn.up.right": return Figure([turningArrow], rim: rim)
    case "arrowshape.turn.up.left":
      return Figure([turningArrow.applying(CGAffineTransform(scaleX: -1, y: 1))], rim: rim)
    default: return charge(in: name).map { battery(charge: $0, style) }
    }
  }

  private static var bars: [Path] {
    barHeights.enumerated().map { index, height in
      rounded(CGRect(x: CGFloat(index) * barPitch, y: -height, width: barWidth, height: height), by: barCornerRadius)
    }
  }

  /// It points to the right.
  private static var turningArrow: Path {
    Path { path in
      path.move(to: CGPoint(x: 0.02, y: -0.22))
      path.addArc(tangent1End: CGPoint(x: 0.02, y: -0.56), tangent2End: CGPoint(x: 0.58, y: 0), radius: 0.05)
      path.addArc(tangent1End: CGPoint(x: 0.58, y: 0), tangent2End: CGPoint(x: 0.02, y: 0.56), radius: 0.06)
      path.addArc(tangent1End: CGPoint(x: 0.02, y: 0.56), tangent2End: CGPoint(x: 0.02, y: 0.22), radius: 0.05)
      path.addLine(to: CGPoint(x: 0.02, y: 0.22))
      path.addQuadCurve(to: CGPoint(x: -0.45, y: 0.45), control: CGPoint(x: -0.3, y: 0.2))
      path.addQuadCurve(to: CGPoint(x: -0.54, y: 0.4), control: CGPoint(x: -0.54, y: 0.53))
      path.addQuadCurve(to: CGPoint(x: 0.02, y: -0.22), control: CGPoint(x: -0.52, y: -0.22))
      path.closeSubpath()
    }
  }

  private static func envelope(_ style: SymbolStyle) -> Figure {
    let frame = CGRect(center: .zero, size: CGSize(width: 1.22, height: 0.86))
    let cornerRadius: CGFloat = 0.14
    let body = rounded(frame, by: cornerRadius)
    let corners = [CGPoint(x: -0.6, y: -0.38), CGPoint(x: 0, y: 0.12), CGPoint(x: 0.6, y: -0.38)]
    let flap = Path { $0.addLines(corners) }.strokePieces(width: style.thinLineWidth)
    if style.isFilled { return Figure([body]).cut(by: flap) }
    var figure = Figure([body], rim: style.lineWidth)
    let inside = frame.insetBy(dx: style.lineWidth, dy: style.lineWidth)
    figure.layers.append(
      Figure.Layer(pieces: flap, window: rounded(inside, by: max(cornerRadius - style.lineWidth, 0))))
    return figure
  }

  /// The share in `battery.25` or `battery.25percent`.
  private static func charge(in name: String) -> CGFloat? {
    let prefix = "battery."
    guard name.hasPrefix(prefix) else { return nil }
    guard let percent = Int(name.dropFirst(prefix.count).replacing("percent", with: "")) else { return nil }
    return (0...fullCharge).contains(percent) ? CGFloat(percent) / CGFloat(fullCharge) : nil
  }

  private static func battery(charge: CGFloat, _ style: SymbolStyle) -> Figure {
    let body = CGRect(x: -0.72, y: -0.33, width: 1.3, height: 0.66)
    let terminal = CGRect(x: 0.63, y: -0.11, width: 0.09, height: 0.22)
    let gap = style.thinLineWidth + 0.05
    var level = body.insetBy(dx: gap, dy: gap)
    level.size.width *= charge
    let solids = charge > 0 ? [terminal, level] : [terminal]
    return Figure([rounded(body, by: 0.19)], rim: style.thinLineWidth) + Figure(solids.map { rounded($0, by: 0.045) })
  }

  private static func rounded(_ rect: CGRect, by radius: CGFloat) -> Path {
    Path(roundedRect: rect, cornerRadius: radius, style: .circular)
  }
}
