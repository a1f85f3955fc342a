import Foundation
import ProofsheetDrawing

/// The simplest symbols, drawn as round-ended lines, so that they follow the font's weight as Apple's do.
enum LineSymbols {
  /// Points in ems from the symbol's middle.
  private typealias Line = [(x: CGFloat, y: CGFloat)]

  // The chevron and the arrow point to the right.
  private static let chevron: [Line] = [[(-0.185, -0.37), (0.185, 0), (-0.185, 0.37)]]
  private static let arrow: [Line] = [[(-0.41, 0), (0.41, 0)], [(0.1, -0.31), (0.41, 0), (0.1, 0.31)]]
  private static let cross: [Line] = [[(-0.345, -0.345), (0.345, 0.345)], [(0.345, -0.345), (-0.345, 0.345)]]
  private static let doubleArrow: [Line] = [
    [(-0.52, 0), (0.52, 0)], [(0.25, -0.27), (0.52, 0), (0.25, 0.27)], [(-0.25, -0.27), (-0.52, 0), (-0.25, 0.27)],
  ]
  private static let waveCenters: [CGFloat] = [-0.45, -0.27, -0.09, 0.09, 0.27, 0.45]
  private static let waveHalfHeights: [CGFloat] = [0.08, 0.28, 0.48, 0.2, 0.36, 0.1]
  private static let multiplyScale: CGFloat = 0.82
  /// The heights of the three bars of `line.3.horizontal`.
  private static let barHeights: [CGFloat] = [-0.24, 0, 0.24]
  private static let equalBars = bars(halfWidths: [0.5, 0.5, 0.5])
  private static let decreasingBars = bars(halfWidths: [0.52, 0.39, 0.25])
  private static let dotCenters: [CGFloat] = [-0.38, 0, 0.38]
  /// How much wider than a line a dot is.
  private static let dotExcess: CGFloat = 0.12

  private static let figures: [String: [Line]] = [
    "plus": [[(-0.37, 0), (0.37, 0)], [(0, -0.37), (0, 0.37)]],
    "minus": [[(-0.37, 0), (0.37, 0)]],
    "equal": [[(-0.35, -0.16), (0.35, -0.16)], [(-0.35, 0.16), (0.35, 0.16)]],
    "xmark": cross,
    "multiply": cross.map { line in line.map { ($0.x * multiplyScale, $0.y * multiplyScale) } },
    "checkmark": [[(-0.38, 0.06), (-0.11, 0.37), (0.38, -0.37)]],
    "chevron.up.chevron.down": [
      [(-0.27, -0.16), (0, -0.43), (0.27, -0.16)], [(-0.27, 0.16), (0, 0.43), (0.27, 0.16)],
    ],
    "line.3.horizontal": equalBars,
    "line.3.horizontal.decrease": decreasingBars,
    "line.diagonal": [[(-0.37, 0.37), (0.37, -0.37)]],
    "line.vertical": [[(0, -0.42), (0, 0.42)]],
    "arrow.left.and.right": doubleArrow,
    "arrow.up.and.down": doubleArrow.map { line in line.map { ($0.y, $0.x) } },
    "waveform": zip(waveCenters, waveHalfHeights).map { x, half in [(x, -half), (x, half)] },
  ]

  /// Eighths of a turn, clockwise from the right.
  private static let headings = [
    "right": 0, "down.right": 1, "down": 2, "down.left": 3, "left": 4, "up.left": 5, "up": 6, "up.right": 7,
  ]

  static func figure(named name: String, lineWidth: CGFloat) -> Figure? {
    if name == "ellipsis" { return dots(diameter: lineWidth + dotExcess) }
    if let lines = figures[name] { return figure(lines, eighths: 0, lineWidth: lineWidth) }
    // What is left is a pointer and its heading, as in "arrow.up.left".
    let parts = name.split(separator: ".", maxSplits: 1).map(String.init)
    guard parts.count == 2, let lines = ["chevron": chevron, "arrow": arrow][parts[0]] else { return nil }
    guard let eighths = headings[parts[1]] else { return nil }
    return figure(lines, eighths: eighths, lineWidth: lineWidth)
  }

  private static func dots(diameter: CGFloat) -> Figure {
    let size = CGSize(width: diameter, height: diameter)
    return Figure(dotCenters.map { Path(ellipseIn: CGRect(center: CGPoint(x: $0, y: 0), size: size)) })
  }

  private static func bars(halfWidths: [CGFloat]) -> [Line] {
    zip(halfWidths, barHeights).map { half, y in [(-half, y), (half, y)] }
  }

  private static func figure(_ lines: [Line], eighths: Int, lineWidth: CGFloat) -> Figure {
    var path = Path()
    for line in lines { path.addLines(line.map { CGPoint(x: $0.x, y: $0.y) }) }
    let eighthOfTurn = CGFloat.pi / 4
    let turned = path.applying(CGAffineTransform(rotationAngle: CGFloat(eighths) * eighthOfTurn))
    return Figure(turned.strokePieces(width: lineWidth))
  }
}
