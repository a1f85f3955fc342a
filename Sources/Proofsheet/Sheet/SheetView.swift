import SwiftUI

/// One page: widths across, and type sizes down.
struct SheetView: View {
  static let gap: CGFloat = 28
  static let margin: CGFloat = 36
  static let leastColumnWidth: CGFloat = 190
  private static let leastRowWidth: CGFloat = 300
  private static let widestPhone: CGFloat = 500
  private static let mostRowsAcross = 4
  private static let mostTitleLines = 3

  private enum Space {
    static let aboveLegend: CGFloat = 5
    static let aboveGaps: CGFloat = 14
    static let aboveColumnHeadings: CGFloat = 24
    static let aboveFirstRule: CGFloat = 12
    static let aboveRule: CGFloat = 24
    static let belowRule: CGFloat = 14
    static let aboveTiles: CGFloat = 12
  }

  private let title: String
  private let facts: [String]
  private let gaps: [Warning]
  private let rows: [SheetPage.Row]
  private let palette: Palette
  private let columnWidths: [CGFloat]

  init(title: String, facts: [String], gaps: [Warning], rows: [SheetPage.Row], palette: Palette) {
    self.title = title
    self.facts = facts
    self.gaps = gaps
    self.rows = rows
    self.palette = palette
    columnWidths = rows[0].tiles.indices.map { column in
      rows.map { $0.tiles[column].drawing.size.width }.reduce(Self.leastColumnWidth, max)
    }
  }

  private var rowWidth: CGFloat {
    let columnsAndGaps = columnWidths.reduce(-Self.gap) { $0 + $1 + Self.gap }
    return max(Self.leastRowWidth, columnsAndGaps)
  }

  /// Rows of one phone-sized cell stand side by side, one fewer to a line where that fills every line.
  private var rowsAcross: Int {
    guard columnWidths.count == 1, rowWidth <= Self.widestPhone else { return 1 }
    if rows.count <= Self.mostRowsAcross { return rows.count }
    let oneFewer = Self.mostRowsAcross - 1
    return rows.count.isMultiple(of: oneFewer) ? oneFewer : Self.mostRowsAcross
  }

  var body: some View {
    let across = rowsAcross
    VStack(alignment: .leading, spacing: 0) {
      header
      columnHeadings
      ForEach(Array(stride(from: 0, to: rows.count, by: across)), id: \.self) { start in
        Theme.rule.frame(height: 1)
          .padding(.top, start == 0 ? Space.aboveFirstRule : Space.aboveRule)
          .padding(.bottom, Space.belowRule)
        line(of: rows[start...].prefix(across))
      }
    }
    .frame(width: (rowWidth + Self.gap) * CGFloat(across) - Self.gap, alignment: .leading)
  }

  @ViewBuilder private var header: some View {
    Text(title).font(Theme.title).lineLimit(Self.mostTitleLines)
    legend.foregroundStyle(Theme.quietInk)
      .padding(.top, Space.aboveLegend)
      .padding(.bottom, gaps.isEmpty ? Space.aboveColumnHeadings : Space.aboveGaps)
    if !gaps.isEmpty { GapNotice(gaps: gaps).padding(.bottom, Space.aboveColumnHeadings) }
  }

  private var legend: Text {
    let separator = "  ·  "
    var text = Text(facts.joined(separator: separator))
    if rows.flatMap(\.tiles).contains(where: \.hasGuides) {
      text = text + Text(separator) + Text("¦ threshold").foregroundStyle(Theme.guide)
    }
    if rows.compactMap(\.ruler).contains(where: \.hasApproximateBoundary) {
      text = text + Text(separator + "≈ depends on text widths, which can be about 2.5% off iOS’s")
    }
    return text
  }

  private var columnHeadings: some View {
    HStack(alignment: .firstTextBaseline, spacing: Self.gap) {
      ForEach(columnWidths.indices, id: \.self) { column in
        Heading(column: rows[0].tiles[column].variant).frame(width: columnWidths[column], alignment: .leading)
      }
    }
  }

  /// The headers of rows that stand side by side, and under them their tiles.
  @ViewBuilder private func line(of rows: ArraySlice<SheetPage.Row>) -> some View {
    let tileWidths = rowsAcross > 1 ? [rowWidth] : columnWidths
    HStack(alignment: .top, spacing: Self.gap) {
      ForEach(rows, id: \.variant) { row in
        RowHeader(row: row, palette: palette, width: rowWidth, firstColumnWidth: columnWidths[0])
          .frame(width: rowWidth, alignment: .leading)
      }
    }
    .padding(.bottom, Space.aboveTiles)
    HStack(alignment: .top, spacing: Self.gap) {
      ForEach(rows, id: \.variant) { row in
        ForEach(tileWidths.indices, id: \.self) { column in
          TileView(tile: row.tiles[column], palette: palette).frame(width: tileWidths[column], alignment: .leading)
        }
      }
    }
  }
}
