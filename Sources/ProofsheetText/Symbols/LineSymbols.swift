import Foundation
import ProofsheetDrawing

/// The simplest symbols, drawn as round-ended lines, so that they follow the font's weight as Apple's do.
enum LineSymbols {
  private typealias Line = [(CGFloat, CGFloat)]

  private static let chevron: [Line] = [[(-0.185, -0.37), (0.185, 0), (-0.185, 0.37)]]
  private static let arrow: [Line] = [[(-0.41, 0), (0.41, 0)], [(0.1, -0.31), (0.41, 0), (0.1, 0.31)]]
  private static let cross: [Line] = [[(-0.345, -0.345), (0.345, 0.345)], [(0.345, -0.345), (-0.345, 0.345)]]

  private static let figures: [String: [Line]] = [
    "plus": [[(-0.37, 0), (0.37, 0)], [(0, -0.37), (0, 0.37)]],
    "minus": [[(-0.37, 0), (0.37, 0)]],
    "equal": [[(-0.35, -0.16), (0.35, -0.16)], [(-0.35, 0.16), (0.35, 0.16)]],
    "xmark": cross, "multiply": cross.map { $0.map { ($0 * 0.82, $1 * 0.82) } },
    "checkmark": [[(-0.38, 0.06), (-0.11, 0.37), (0.38, -0.37)]],
    "chevron.up.chevron.down": [
      [(-0.27, -0.16), (0, -0.43), (0.27, -0.16)], [(-0.27, 0.16), (0, 0.43), (0.27, 0.16)],
    ],
    "line.3.horizontal": bars(0.5, 0.5, 0.5), "line.horizontal.3": bars(0.5, 0.5, 0.5),
    "line.3.horizontal.decrease": bars(0.52, 0.39, 0.25), "line.horizontal.3.decrease": bars(0.52, 0.39, 0.25),
  ]

  /// Eighths of a turn, clockwise from the right.
  private static let headings = [
    "right": 0, "down.right": 1, "down": 2, "down.left": 3, "left": 4, "up.left": 5, "up": 6, "up.right": 7,
  ]

  static func figure(named name: String, lineWidth: CGFloat) -> Figure? {
    if name == "ellipsis" {
      let side = lineWidth * 2.4
      return Figure(
        [-0.38, 0, 0.38].map {
          Path(ellipseIn: CGRect(center: CGPoint(x: $0, y: 0), size: CGSize(width: side, height: side)))
        })
    }
    if let lines = figures[name] { return figure(lines, eighths: 0, lineWidth: lineWidth) }
    let parts = name.split(separator: ".", maxSplits: 1).map(String.init)
    guard parts.count == 2, let lines = ["chevron": chevron, "arrow": arrow][parts[0]],
      let eighths = headings[parts[1].replacingOccurrences(of: "compact.", with: "")]
    else { return nil }
    return figure(lines, eighths: eighths, lineWidth: lineWidth)
  }

  private static func bars(_ halves: CGFloat...) -> [Line] {
    zip(halves, [-0.24, 0, 0.24]).map { [(-$0, $1), ($0, $1)] }
  }

  private static func figure(_ lines: [Line], eighths: Int, lineWidth: CGFloat) -> Figure {
    let path = Path { path in for line in lines { path.addLines(line.map { CGPoint(x: $0, y: $1) }) } }
    return Figure(
      path.applying(CGAffineTransform(rotationAngle: CGFloat(eighths) * .pi / 4)).strokePieces(width: lineWidth))
  }
}
