import SwiftUI

/// Draws cells with what is laid over them. Overlays are drawn on the finished picture, so they never move the layout.
@MainActor struct CellFigures {
  let studio: Studio
  let options: RenderOptions
  private let explainer: Explainer?
  private let auditor: Auditor

  init(studio: Studio, survey: Survey?, options: RenderOptions) {
    (self.studio, self.options, explainer) = (studio, options, survey.map(Explainer.init))
    auditor = Auditor(studio, options: CheckOptions())
  }

  /// A cell of a sheet.
  func tile(_ variant: Variant, row: Variant) throws -> SheetPage.Tile {
    let cell = try studio.cell(variant)
    var explanations = try explainer?.explanations(for: cell, row: row) ?? []
    for index in explanations.indices where !options.showsGuides { explanations[index].guide = nil }
    let faults = options.showsGuides ? try auditor.faults(in: cell).filter { $0.kind != .fixedFont } : []
    var drawing = try drawing(of: cell, guides: explanations.compactMap(\.guide))
    drawing.items += faults.flatMap { $0.mark(in: cell) }
    let messages = faults.sorted { $0.isError && !$1.isError }.map { ($0.message, $0.isError) }
    let shown =
      messages.count > 3
      ? messages.prefix(2) + [("and \(messages.count - 2) more; see 'proofsheet check'", false)] : messages
    return SheetPage.Tile(variant: variant, drawing: drawing, explanations: explanations, faults: shown)
  }

  func drawing(of cell: Cell, guides: [CGRect]) throws -> Drawing {
    var (drawing, origin) = cell.picture()
    guard !guides.isEmpty else { return drawing }
    let typesetter = try Typesetter(appearance: cell.appearance, scale: cell.variant.scale)
    let lines = try typesetter.draw(ZStack { ForEach(guides.indices, id: \.self) { ThresholdGuide(box: guides[$0]) } })
    // The lines stop short of text and symbols, so that those stay readable.
    let edges = guides.flatMap { box in
      [box.minX, box.maxX].map { CGRect(x: $0 - 1, y: box.minY - 7, width: 2, height: box.height + 14) } + [
        CGRect(x: box.minX, y: box.minY - 7, width: box.width, height: 2)
      ]
    }
    let inked = cell.elements.compactMap { $0.ink?().reduce(CGRect.null) { $0.union($1) } }.filter {
      !$0.isNull && $0.height < 120
    }
    let gaps = inked.map { $0.insetBy(dx: -3, dy: -3) }.filter { gap in edges.contains(where: gap.intersects) }.prefix(
      60)
    let whole = CGRect(origin: .zero, size: drawing.size).insetBy(dx: -origin.x - 4, dy: -origin.y - 4)
    let items = gaps.reduce(lines.items) { items, gap in
      [.group(.clip(Path { $0.addRects([whole, gap]) }, evenOdd: true), items)]
    }
    drawing.items.append(.shifted(items, by: origin))
    return drawing
  }
}
