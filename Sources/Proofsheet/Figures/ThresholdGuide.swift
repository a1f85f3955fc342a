import SwiftUI

/// Dashed lines a threshold apart, joined above the container. Where the threshold is wider than the cell, the joining
/// line runs off both sides.
struct ThresholdGuide: View {
  /// How far the lines reach above and below the container.
  private static let reach: CGFloat = 6
  /// Keeps the joining line inside the cell.
  private static let leastTop: CGFloat = 2
  private static let lineWidth: CGFloat = 1.25
  private static let dashed = StrokeStyle(lineWidth: lineWidth, dash: [4, 3])
  /// A pale line under the dashes keeps them visible on any colour.
  private static let underlay = Color.white.opacity(0.55)

  let box: CGRect

  var body: some View {
    let top = max(Self.leastTop, box.minY - Self.reach)
    let bottom = box.maxY + Self.reach
    let sides = Path { path in
      for x in [box.minX, box.maxX] { path.addLines([CGPoint(x: x, y: top), CGPoint(x: x, y: bottom)]) }
    }
    let join = Path { $0.addLines([CGPoint(x: box.minX, y: top), CGPoint(x: box.maxX, y: top)]) }
    sides.stroke(Self.underlay, lineWidth: Self.lineWidth)
    sides.stroke(Theme.guide, style: Self.dashed)
    join.stroke(Theme.guide, style: StrokeStyle(lineWidth: Self.lineWidth, lineCap: .square))
  }

  /// Boxes with a point to spare on each side of the three lines.
  var lineBoxes: [CGRect] {
    let extent = Self.reach + 1
    let top = box.minY - extent
    let sides = [box.minX, box.maxX].map { CGRect(x: $0 - 1, y: top, width: 2, height: box.height + 2 * extent) }
    return sides + [CGRect(x: box.minX, y: top, width: box.width, height: 2)]
  }
}
