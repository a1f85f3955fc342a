import SwiftUI

// The forms in which the check calls on excerpts and tiles.

enum Switch {
  static func quoted(_ text: String) -> String { Excerpt(text).quoted }
}

extension SheetPage.Tile {
  init(variant: Variant, drawing: Drawing, faults: [(message: String, isError: Bool)]) {
    self.init(variant: variant, drawing: drawing)
    self.faults = faults.map { FaultNote(message: $0.message, isError: $0.isError) }
  }
}

extension TileView {
  init(tile: SheetPage.Tile, descriptions: [Arrangement]) {
    self.init(tile: tile, palette: Palette(descriptions))
  }
}
