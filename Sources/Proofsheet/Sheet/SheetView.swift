import SwiftUI

/// What one page of a sheet shows.
struct SheetPage {
  struct Tile {
    var variant: Variant
    var drawing: Drawing
    var explanations: [Explanation] = []
    var hasOwnOutline = false
    var faults: [(message: String, isError: Bool)] = []
  }

  struct Row {
    var variant: Variant
    var ruler: Ruler?
    var tiles: [Tile]
  }

  var title: String
  var facts: [String]
  var rows: [Row]
  /// Every description of an arrangement on the sheet, which fixes their colours.
  var descriptions: [String]
  var gaps: [Warning]
}

/// Widths across, and type sizes down. With only one phone's width, the rows stand side by side.
struct SheetView: View {
  static let gap: CGFloat = 28
  static let margin: CGFloat = 36
  static let leastColumnWidth: CGFloat = 190

  let page: SheetPage

  private var columnWidths: [CGFloat] {
    (page.rows.first?.tiles.indices ?? 0..<0).map { column in
      page.rows.map { $0.tiles[column].drawing.size.width }.reduce(Self.leastColumnWidth, max)
    }
  }

  var body: some View {
    let columns = columnWidths
    let rowWidth = max(300, columns.reduce(-Self.gap) { $0 + $1 + Self.gap })
    let count = page.rows.count
    let across = columns.count > 1 || rowWidth > 500 ? 1 : count <= 4 || count % 3 != 0 ? min(4, count) : 3
    let width = (rowWidth + Self.gap) * CGFloat(across) - Self.gap
    VStack(alignment: .leading, spacing: 0) {
      Text(page.title).font(Theme.title).lineLimit(3)
      legend.foregroundStyle(Theme.quietInk).padding(.top, 5).padding(.bottom, page.gaps.isEmpty ? 24 : 14)
      if !page.gaps.isEmpty { GapNotice(gaps: page.gaps).padding(.bottom, 24) }
      HStack(alignment: .firstTextBaseline, spacing: Self.gap) {
        ForEach(columns.indices, id: \.self) {
          heading(of: page.rows[0].tiles[$0].variant).frame(width: columns[$0], alignment: .leading)
        }
      }
      ForEach(Array(stride(from: 0, to: count, by: across)), id: \.self) { start in
        let line = start..<min(count, start + across)
        Theme.rule.frame(height: 1).padding(.top, start == 0 ? 12 : 24).padding(.bottom, 14)
        HStack(alignment: .top, spacing: Self.gap) {
          ForEach(line, id: \.self) {
            rowHeader(page.rows[$0], width: rowWidth, firstColumn: columns[0]).frame(
              width: rowWidth, alignment: .leading)
          }
        }
        .padding(.bottom, 12)
        HStack(alignment: .top, spacing: Self.gap) {
          ForEach(line, id: \.self) { row in
            ForEach(columns.indices, id: \.self) {
              TileView(tile: page.rows[row].tiles[$0], descriptions: page.descriptions).frame(
                width: across > 1 ? rowWidth : columns[$0], alignment: .leading)
            }
          }
        }
      }
    }
    .frame(width: width, alignment: .leading)
  }

  private var legend: Text {
    let explanations = page.rows.flatMap(\.tiles).flatMap(\.explanations)
    var text = Text(page.facts.joined(separator: "  ·  "))
    if explanations.contains(where: { $0.guide != nil }) {
      text = text + Text("  ·  ") + Text("¦ threshold").foregroundStyle(Theme.guide)
    }
    if page.rows.contains(where: { $0.ruler?.marks.contains(where: \.isTextDriven) == true }) {
      text = text + Text("  ·  ≈ depends on text widths, which can be about 2.5% off iOS’s")
    }
    return text
  }

  private func pair(_ heading: String, _ notes: [String]) -> Text {
    Text(heading).font(Theme.heading) + Text("  " + notes.joined(separator: " · ")).foregroundStyle(Theme.quietInk)
  }

  private func heading(of variant: Variant) -> Text {
    let size = variant.width.label + (variant.height.map { " × \($0.label)" } ?? "") + " pt"
    if let device = variant.device { return pair(device.name, [size, "\(variant.sizeClass)"]) }
    return variant.hugsContent ? pair("Own size", ["offered \(size)"]) : pair(size, ["\(variant.sizeClass)"])
  }

  @ViewBuilder private func rowHeader(_ row: SheetPage.Row, width: CGFloat, firstColumn: CGFloat) -> some View {
    let variant = row.variant
    let names = [
      "dark": "Dark", "rtl": "Right to left", "ltr": "Left to right", "bold": "Bold Text", "pseudo": "Pseudo-locale",
    ]
    let title = pair(
      ([variant.typeSize.title] + variant.settings.map { names[$0] ?? $0 }).joined(separator: " · "),
      (variant.typeSize == .large ? ["default"] : []) + [
        "body \(Font.TextStyle.body.metrics(at: variant.typeSize).size.label) pt"
      ])
    let inset = firstColumn.clamped(260, 420) + Self.gap
    if let ruler = row.ruler, width - inset >= 360 {
      HStack(alignment: .firstTextBaseline, spacing: 0) {
        title.frame(width: inset - 12, alignment: .leading).padding(.trailing, 12)
        RulerView(ruler: ruler, descriptions: page.descriptions, length: min(760, width - inset))
      }
    } else {
      VStack(alignment: .leading, spacing: 8) {
        title
        if let ruler = row.ruler { RulerView(ruler: ruler, descriptions: page.descriptions, length: min(760, width)) }
      }
    }
  }
}
