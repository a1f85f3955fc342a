import SwiftUI

/// Draws cells with what is laid over them. Overlays are drawn on the finished picture, so they never move the layout.
@MainActor struct CellFigures {
  let studio: Studio
  let options: RenderOptions
  private let explainer: Explainer?

  init(studio: Studio, survey: Survey?, options: RenderOptions) {
    (self.studio, self.options, explainer) = (studio, options, survey.map(Explainer.init))
  }

  /// A cell of a sheet.
  func tile(_ variant: Variant, row: Variant) throws -> SheetPage.Tile {
    let cell = try studio.cell(variant)
    var explanations = try explainer?.explanations(for: cell, row: row) ?? []
    for index in explanations.indices where !options.showsGuides { explanations[index].guide = nil }
    return SheetPage.Tile(
      variant: variant, drawing: try drawing(of: cell, guides: explanations.compactMap(\.guide)),
      explanations: explanations)
  }

  func drawing(of cell: Cell, guides: [CGRect]) throws -> Drawing {
    var (drawing, origin) = cell.picture()
    guard !guides.isEmpty else { return drawing }
    let typesetter = try Typesetter(appearance: cell.appearance, scale: cell.variant.scale)
    let lines = try typesetter.draw(ZStack { ForEach(guides.indices, id: \.self) { ThresholdGuide(box: guides[$0]) } })
    drawing.items.append(.shifted(lines.items, by: origin))
    return drawing
  }
}
