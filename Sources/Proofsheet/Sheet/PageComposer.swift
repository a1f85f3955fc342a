import SwiftUI

/// Arranges a page: the header, the maps, a lane for each width, and the extra cells.
///
/// Where there is a wide lane, the map stands over it and the header over the others. Otherwise the maps go under the
/// header.
@MainActor struct PageComposer {
  /// A lane's heading and its cells, typeset.
  private struct Lane {
    let width: CGFloat
    let heading: Drawing
    let cells: [Drawing]
  }

  private static let leastLaneForMap: CGFloat = 600
  private static let leastHeaderBesideMap: CGFloat = 520
  private static let leastPageWidth: CGFloat = 480
  private static let mapWidths: ClosedRange<CGFloat> = 600...900
  /// The cells of a lone lane stand side by side if it is no wider than this.
  private static let widestPhone: CGFloat = 500
  private static let mostCellsAcross = 4

  private enum RowHeight {
    /// Beside a header, with all lanes level.
    static let least: CGFloat = 18
    static let usual: CGFloat = 22
    static let most: CGFloat = 40
  }

  private enum Space {
    static let aboveLanes: CGFloat = 36
    static let underMap: CGFloat = 24
    static let underMapTitle: CGFloat = 2
    static let underHeading: CGFloat = 10
    static let underLabel: CGFloat = 8
    static let betweenCells: CGFloat = 30
  }

  private let page: SheetPage
  private let header: HeaderView
  private let keys: PageKeys
  private let showsGuides: Bool
  private let typesetter: Typesetter
  private var sketch: Sketch

  private var palette: Palette { header.palette }

  static func draw(_ page: SheetPage, header: HeaderView, keys: PageKeys, showsGuides: Bool, typesetter: Typesetter)
    throws -> Drawing
  {
    var composer = PageComposer(
      page: page, header: header, keys: keys, showsGuides: showsGuides, typesetter: typesetter,
      sketch: Sketch(typesetter))
    return try composer.draw()
  }

  private mutating func draw() throws -> Drawing {
    let lanes = try typesetLanes()
    let extras = try page.extras.map { try block(for: $0, width: blockWidth(of: $0), namesWidth: true) }
    let least = keys.figures.isEmpty ? Self.leastPageWidth : Self.mapWidths.lowerBound
    let width = extras.map(\.size.width).reduce(max(least, Self.width(of: lanes)), max)
    var bottom: CGFloat
    if keys.figures.count == 1, let widest = lanes.last, widest.width >= Self.leastLaneForMap,
      Self.width(of: lanes.dropLast()) >= Self.leastHeaderBesideMap
    {
      bottom = try placeWithMapOverWidest(Array(lanes.dropLast()), widest: widest)
    } else {
      bottom = try sketch.place(header.frame(width: width, alignment: .leading), at: .zero).maxY
      bottom = try placeMaps(below: bottom, width: width)
      bottom = placeLevel(lanes, left: 0, top: bottom + Space.aboveLanes)
    }
    if !extras.isEmpty { bottom = try place(extras: extras, top: bottom + Space.aboveLanes, width: width) }
    return sketch.drawing(size: CGSize(width: width, height: bottom))
  }

  // MARK: Typesetting

  private func tile(for cell: FinishedCell) -> TileView {
    TileView(cell: cell, palette: palette, showsGuides: showsGuides)
  }

  private func blockWidth(of cell: FinishedCell) -> CGFloat { max(TileView.leastWidth, tile(for: cell).width) }

  private func block(for cell: FinishedCell, width: CGFloat, namesWidth: Bool = false) throws -> Drawing {
    let label = CellLabel(
      cell: cell, letter: keys.letter(of: cell), namesSystem: header.study.systems.count > 1, namesWidth: namesWidth,
      palette: palette)
    return try typesetter.draw(
      VStack(alignment: .leading, spacing: Space.underLabel) {
        label
        tile(for: cell)
      }
      .frame(width: width, alignment: .leading))
  }

  private func typesetLanes() throws -> [Lane] {
    try folded(page.lanes).map { cells in
      let width = cells.map(blockWidth).max() ?? 0
      return Lane(
        width: width, heading: try typesetter.draw(LaneHeading(cells[0].variant).frame(width: width)),
        cells: try cells.map { try block(for: $0, width: width) })
    }
  }

  /// A lone lane of phones is dealt out across the page, one fewer to a line where that fills every line.
  private func folded(_ lanes: [[FinishedCell]]) -> [[FinishedCell]] {
    guard lanes.count == 1, let cells = lanes.first, cells.allSatisfy({ blockWidth(of: $0) <= Self.widestPhone }) else {
      return lanes
    }
    let oneFewer = Self.mostCellsAcross - 1
    let across = min(cells.count, cells.count.isMultiple(of: oneFewer) ? oneFewer : Self.mostCellsAcross)
    return (0..<across).map { lane in stride(from: lane, to: cells.count, by: across).map { cells[$0] } }
  }

  private func map(_ figure: MapFigure, width: CGFloat, rowHeight: CGFloat) throws -> Drawing {
    try MapPainter.draw(figure, palette: palette, width: width, rowHeight: rowHeight, typesetter: typesetter)
  }

  // MARK: Placing. Each of these returns the bottom of what it placed.

  private static func width(of lanes: some Sequence<Lane>) -> CGFloat {
    lanes.reduce(-Theme.gutter) { $0 + $1.width + Theme.gutter }
  }

  /// The top of each row of level lanes, from the lanes' own top, and then their bottom.
  private static func levels(of lanes: [Lane]) -> [CGFloat] {
    var levels = [(lanes.map(\.heading.size.height).max() ?? 0) + Space.underHeading]
    for row in lanes[0].cells.indices {
      let tallest = lanes.compactMap { $0.cells.dropFirst(row).first?.size.height }.max() ?? 0
      levels.append(levels[row] + tallest + Space.betweenCells)
    }
    levels[levels.count - 1] -= Space.betweenCells
    return levels
  }

  private static func height(of lanes: [Lane]) -> CGFloat { levels(of: lanes).last ?? 0 }

  private mutating func placeLevel(_ lanes: [Lane], left: CGFloat, top: CGFloat) -> CGFloat {
    let levels = Self.levels(of: lanes)
    var x = left
    for lane in lanes {
      sketch.place(lane.heading, at: CGPoint(x: x, y: top))
      for (cell, level) in zip(lane.cells, levels) { sketch.place(cell, at: CGPoint(x: x, y: top + level)) }
      x += lane.width + Theme.gutter
    }
    return top + Self.height(of: lanes)
  }

  /// The widest lane's cells are short, so it packs its own, and the map takes the height that this leaves. Where that is
  /// too little, as with screens, all rows stay level.
  private mutating func placeWithMapOverWidest(_ narrow: [Lane], widest: Lane) throws -> CGFloat {
    let narrowWidth = Self.width(of: narrow)
    let corner = CGPoint(x: narrowWidth + Theme.gutter, y: 0)
    let headerBottom = try sketch.place(header.frame(width: narrowWidth, alignment: .leading), at: .zero).maxY
    let top = headerBottom + Space.aboveLanes
    func rowHeight(endingAt bottom: CGFloat) -> CGFloat {
      ((bottom - Space.underMap - MapGeometry.margins.height) / MapGeometry.rowCount).snapped(toScale: 2)
    }
    let packed = rowHeight(endingAt: top + Self.height(of: narrow) - Self.height(of: [widest]))
    let isLevel = packed < RowHeight.usual || packed <= rowHeight(endingAt: top) + 1
    let height = (isLevel ? rowHeight(endingAt: top) : packed).clamped(RowHeight.least, RowHeight.most)
    let mapBottom = sketch.place(try map(keys.figures[0], width: widest.width, rowHeight: height), at: corner).maxY
    let underMap = max(top, mapBottom + Space.underMap)
    if isLevel { return placeLevel(narrow + [widest], left: 0, top: underMap) }
    return max(placeLevel(narrow, left: 0, top: top), placeLevel([widest], left: corner.x, top: underMap))
  }

  private mutating func placeMaps(below top: CGFloat, width: CGFloat) throws -> CGFloat {
    guard !keys.figures.isEmpty else { return top }
    let fitting = max(1, ((width + Theme.gutter) / (Self.mapWidths.lowerBound + Theme.gutter)).rounded(.down))
    let across = min(fitting, CGFloat(keys.figures.count))
    let share = ((width + Theme.gutter) / across - Theme.gutter).rounded(.down)
    let mapWidth = share <= Self.mapWidths.upperBound + Self.widestPhone ? share : Self.mapWidths.upperBound
    let maps = try keys.figures.map {
      (title: $0.title, drawing: try map($0, width: mapWidth, rowHeight: RowHeight.usual))
    }
    let row = WrappingRow(spacing: CGSize(width: Theme.gutter, height: Space.underMap)) {
      ForEach(maps.indices, id: \.self) { index in
        VStack(alignment: .leading, spacing: Space.underMapTitle) {
          if let title = maps[index].title {
            Text(title).font(Theme.heading).lineLimit(1).frame(maxWidth: mapWidth, alignment: .leading)
          }
          DrawingView(drawing: maps[index].drawing)
        }
      }
    }
    return try sketch.place(row.frame(width: width, alignment: .leading), at: CGPoint(x: 0, y: top + Space.underMap))
      .maxY
  }

  private mutating func place(extras: [Drawing], top: CGFloat, width: CGFloat) throws -> CGFloat {
    let band = VStack(alignment: .leading, spacing: Space.underHeading) {
      LaneHeading(name: "Elsewhere", note: "what the cells above do not show")
      WrappingRow(spacing: CGSize(width: Theme.gutter, height: Space.betweenCells)) {
        ForEach(extras.indices, id: \.self) { DrawingView(drawing: extras[$0]) }
      }
    }
    return try sketch.place(band.frame(width: width), at: CGPoint(x: 0, y: top)).maxY
  }
}
