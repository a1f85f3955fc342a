import SwiftUI

/// Each arrangement once, side by side, with the widths at which it is used.
struct ArrangementsFigure {
  struct Row {
    let variant: Variant
    let tiles: [SheetPage.Tile]
    /// How many regions have no tile.
    let omittedCount: Int
  }

  private static let mostTilesInRow = 8

  private(set) var rows: [Row] = []

  /// Where the matrix names no type size, the figure has the default one alone.
  static func shownRows(of study: Study) -> [Study.Row] {
    guard study.matrix.typeSizes.isEmpty else { return study.rows }
    return study.rows.filter { $0.variant.typeSize == .large }
  }

  /// A variant for each of the row's first regions: a column of the sheet if one is in it, or else its least width.
  static func examples(for row: Study.Row, of study: Study) -> [Variant] {
    row.regions.prefix(mostTilesInRow).map { region in
      let column = row.columns.first { $0.device == nil && region.widths.contains(Int($0.width)) }
      return column ?? study.matrix.variant(row.variant, width: CGFloat(region.widths.lowerBound))
    }
  }

  /// `cells` are those of the row's examples.
  mutating func add(_ row: Study.Row, cells: [FinishedCell]) {
    let tiles = zip(row.regions, cells).map { region, cell in
      var tile = SheetPage.Tile(cell)
      tile.captions = [Caption(arrangement: region.arrangement, note: row.widthWords(of: region))]
      return tile
    }
    rows.append(Row(variant: row.variant, tiles: tiles, omittedCount: row.regions.count - tiles.count))
  }
}

struct ArrangementsView: View {
  static let margin: CGFloat = 24
  private static let rowSpacing: CGFloat = 24
  private static let spaceUnderHeading: CGFloat = 10
  private static let widestNotice: CGFloat = 760

  let figure: ArrangementsFigure
  let gaps: [Warning]
  let palette: Palette

  var body: some View {
    VStack(alignment: .leading, spacing: Self.rowSpacing) {
      if !gaps.isEmpty { GapNotice(gaps: gaps).frame(maxWidth: Self.widestNotice) }
      ForEach(figure.rows, id: \.variant) { row in
        VStack(alignment: .leading, spacing: Self.spaceUnderHeading) {
          if figure.rows.count > 1 { heading(of: row.variant) }
          tiles(of: row)
        }
      }
    }
  }

  private func heading(of variant: Variant) -> Text {
    let terms = [variant.typeSize.title] + variant.settings
    return Text(terms.joined(separator: " · ")).font(Theme.heading)
  }

  private func tiles(of row: ArrangementsFigure.Row) -> some View {
    HStack(alignment: .top, spacing: SheetView.gap) {
      ForEach(row.tiles, id: \.variant) { tile in
        TileView(tile: tile, palette: palette).frame(width: tile.drawing.size.width, alignment: .leading)
      }
      if row.omittedCount > 0 { Text("and \(row.omittedCount) more").foregroundStyle(Theme.quietInk) }
    }
  }
}
