import Foundation
import ProofsheetDrawing

/// What a name adds to a figure, or puts in its place. Lengths are ems, by eye.
extension Figure {
  private static let badgeClearance: CGFloat = 0.07

  func slashed(_ style: SymbolStyle) -> Figure {
    let reach: CGFloat = 0.44
    let line = Path { $0.addLines([CGPoint(x: -reach, y: -reach), CGPoint(x: reach, y: reach)]) }
    let slash = Figure(line.strokePieces(width: style.thinLineWidth))
    return cut(by: line.strokePieces(width: style.slashGapWidth)) + slash
  }

  /// With the half on one side taken from `solid`, which is the same figure filled.
  func halfFilled(from solid: Figure, side: Edge) -> Figure {
    let whole = box.insetBy(dx: -Self.badgeClearance, dy: -Self.badgeClearance)
    let shift =
      switch side {
      case .leading: CGSize(width: -whole.width / 2, height: 0)
      case .trailing: CGSize(width: whole.width / 2, height: 0)
      case .top: CGSize(width: 0, height: -whole.height / 2)
      case .bottom: CGSize(width: 0, height: whole.height / 2)
      }
    let filledHalf = Path(whole.offsetBy(dx: shift.width, dy: shift.height))
    let outlinedHalf = Path(whole.offsetBy(dx: -shift.width, dy: -shift.height))
    return cut(by: [filledHalf]) + solid.cut(by: [outlinedHalf])
  }

  /// With a dot at the top right.
  func dotted() -> Figure {
    let center = CGPoint(x: box.maxX - 0.14, y: box.minY + 0.16)
    return adding(Figure([Enclosure.circle.outline]), diameter: 0.36, at: center)
  }

  /// With a small figure at the bottom right.
  func badged(with badge: Figure) -> Figure {
    adding(badge, diameter: 0.58, at: CGPoint(x: box.maxX - 0.08, y: box.maxY - 0.21))
  }

  /// A dashed square with a question mark.
  static func placeholder(questionMark: [Path]?) -> Figure {
    let frame = CGRect(x: -0.43, y: -0.43, width: 0.86, height: 0.86)
    let square = Path(roundedRect: frame, cornerRadius: 0.16, style: .circular)
    let dashCount = 8
    // Each dash is the middle half of its share of the outline.
    let dashes = (0..<dashCount).map { index -> Path in
      let start = (CGFloat(index) + 0.25) / CGFloat(dashCount)
      let end = (CGFloat(index) + 0.75) / CGFloat(dashCount)
      return square.trimmedPath(from: start, to: end)
    }
    let mark = Figure(questionMark ?? [square]).fitted(to: CGSize(width: 0.5, height: 0.5))
    return Figure(dashes.flatMap { $0.strokePieces(width: 0.06) }) + mark
  }

  private func adding(_ badge: Figure, diameter: CGFloat, at center: CGPoint) -> Figure {
    let hole = Figure([Enclosure.circle.outline]).placed(at: center, scaledBy: diameter + 2 * Self.badgeClearance)
    let scale = diameter / max(badge.box.width, badge.box.height)
    return cut(by: hole.pieces) + badge.placed(at: center, scaledBy: scale)
  }
}
