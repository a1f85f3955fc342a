import ProofsheetRender
import SwiftUI

/// A small picture of a cell, or of the top of a long one.
struct Thumbnail {
  /// In pixels: twice the room that a card on the index has.
  private static let longestSide: CGFloat = 520
  private static let largestScale: CGFloat = 2
  /// Height over width. It lets a whole iPhone through.
  private static let tallestShape: CGFloat = 2.2
  /// In points. A narrow view of its own size is not cut for its shape.
  private static let leastCutHeight: CGFloat = 600

  private let drawing: Drawing

  @MainActor init(of cell: Cell) {
    let whole = cell.drawing()
    let width = max(1, whole.size.width)
    let height = whole.size.height.clamped(1, max(Self.leastCutHeight, width * Self.tallestShape))
    drawing = Drawing(size: CGSize(width: width, height: height), items: whole.items)
  }

  /// In points.
  var size: CGSize { drawing.size }

  func png() throws -> Data {
    try drawing.png(scale: min(Self.largestScale, Self.longestSide / max(size.width, size.height)))
  }
}
