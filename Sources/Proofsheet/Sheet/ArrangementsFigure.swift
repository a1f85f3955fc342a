import SwiftUI

/// Each arrangement once, side by side, with the widths at which it is used.
struct ArrangementsFigure {
  struct Tile {
    let cell: FinishedCell
    let arrangement: Arrangement
    /// Such as "up to 380 pt".
    let widthWords: String
  }

  struct Row {
    let variant: Variant
    let tiles: [Tile]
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
      let column = row.columns.first {
        $0 == study.matrix.variant($0, width: $0.width) && region.widths.contains(Int($0.width))
      }
      return column ?? study.matrix.variant(row.variant, width: CGFloat(region.widths.lowerBound))
    }
  }

  /// `cells` are those of the row's examples.
  mutating func add(_ row: Study.Row, of study: Study, cells: [FinishedCell]) {
    let tiles = zip(row.regions, cells).map { region, cell in
      Tile(cell: cell, arrangement: region.arrangement, widthWords: region.widths.widthWords(within: study.widths))
    }
    rows.append(Row(variant: row.variant, tiles: tiles, omittedCount: row.regions.count - tiles.count))
  }
}

struct ArrangementsView: View {
  static let margin: CGFloat = 24
  private static let rowSpacing: CGFloat = 24
  private static let spaceUnderHeading: CGFloat = 10
  private static let spaceBetweenTiles: CGFloat = 28
  private static let spaceAfterChip: CGFloat = 8
  private static let widestNotice: CGFloat = 760

  let figure: ArrangementsFigure
  let gaps: [Warning]
  let palette: Palette
  let showsGauges: Bool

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
    let terms =
      [variant.typeSize.title] + CellLabel.settings(of: variant, namingSystem: variant.os != variant.defaultOS)
    return Text(terms.joined(separator: " · ")).font(Theme.heading)
  }

  private func tiles(of row: ArrangementsFigure.Row) -> some View {
    HStack(alignment: .top, spacing: showsGauges ? Theme.gutter : Self.spaceBetweenTiles) {
      ForEach(row.tiles, id: \.cell.variant) { view(of: $0) }
      if row.omittedCount > 0 { Text("and \(row.omittedCount) more").foregroundStyle(Theme.quietInk) }
    }
  }

  private func view(of tile: ArrangementsFigure.Tile) -> some View {
    let picture = TileView(cell: tile.cell, palette: palette, showsGuides: showsGauges)
    return VStack(alignment: .leading, spacing: Self.spaceUnderHeading) {
      HStack(spacing: Self.spaceAfterChip) {
        Chip(text: tile.arrangement.words, swatch: palette.swatch(for: tile.arrangement))
        Text(tile.widthWords).foregroundStyle(Theme.quietInk).layoutPriority(1)
      }
      picture
    }
    .frame(width: max(picture.width, TileView.leastWidth), alignment: .leading)
  }
}
