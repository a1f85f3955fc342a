import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// A Grid's cells, and the sizes of its columns and rows under one proposal.
struct GridTable {
  struct Cell {
    var node: Node
    var row: Int
    var columns: Range<Int>
    var vertical: VerticalAlignment
    var unsized: Axis.Set

    func tracks(_ axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
    func isSized(_ axis: Axis) -> Bool { !unsized.contains(Axis.Set(axis)) }
  }

  /// The columns, or the rows.
  struct Tracks {
    var sizes: [CGFloat] = []
    /// The gap before each track.
    var gaps: [CGFloat] = []

    var starts: [CGFloat] {
      var position: CGFloat = 0
      return zip(gaps, sizes).map { gap, size in
        defer { position += gap + size }
        return position + gap
      }
    }

    func length(of range: Range<Int>) -> CGFloat { sizes[range].reduce(0, +) + gaps[range].dropFirst().reduce(0, +) }
  }

  private(set) var cells: [Cell] = []
  private(set) var columns = Tracks()
  private(set) var rows = Tracks()
  private(set) var baselines: [GuideSpan] = []

  init(_ children: [Node], grid: GridAlgorithm, proposal: ProposedViewSize) {
    findCells(children, alignment: grid.alignment.vertical)
    findGaps(horizontal: grid.horizontalGap, vertical: grid.verticalGap)
    let groups = proposal == .unspecified ? [cells] : servingOrder(for: proposal)
    for (index, group) in groups.enumerated() {
      let waiting = groups[index...].joined().filter { $0.node.priority == group.first?.node.priority }
      let across = shares(of: proposal.width, on: .horizontal, waiting: waiting)
      let down = shares(of: proposal.height, on: .vertical, waiting: waiting)
      // Single cells go first, so that a spanning cell adds only what is still missing.
      for cell in group.filter({ $0.columns.count == 1 }) + group.filter({ $0.columns.count > 1 }) {
        take(cell.node.dimensions(for: ProposedViewSize(width: across(cell), height: down(cell))), for: cell)
      }
    }
  }

  private mutating func findCells(_ children: [Node], alignment: VerticalAlignment) {
    var row = -1
    var column = 0
    var rowID = StableHash?.none
    var loose: [Int] = []
    for child in children {
      let membership = child[GridTrait.Row.self]
      if membership == nil || membership?.id != rowID {
        row = row + 1
        column = 0
      }
      rowID = membership?.id
      if membership == nil { loose.append(cells.count) }
      let span = (child[GridTrait.Columns.self] ?? 1).clamped(1, 10_000)
      cells.append(
        Cell(
          node: child, row: row, columns: column..<column + span, vertical: membership?.alignment ?? alignment,
          unsized: child[GridTrait.UnsizedAxes.self] ?? []))
      column += span
    }
    let count = cells.map(\.columns.upperBound).max() ?? 0
    for index in loose { cells[index].columns = 0..<count }
    columns = Tracks(sizes: Array(repeating: 0, count: count), gaps: Array(repeating: 0, count: count))
    rows = Tracks(sizes: Array(repeating: 0, count: row + 1), gaps: Array(repeating: 0, count: row + 1))
    baselines = Array(repeating: GuideSpan(), count: row + 1)
  }

  /// Each boundary takes the largest gap that a pair of cells across it wants.
  private mutating func findGaps(horizontal: CGFloat?, vertical: CGFloat?) {
    for (before, cell) in zip(cells, cells.dropFirst()) where before.row == cell.row {
      let gap = before.node.spacing.distance(to: cell.node.spacing, along: .horizontal)
      columns.gaps[cell.columns.lowerBound] = horizontal ?? max(columns.gaps[cell.columns.lowerBound], gap)
    }
    let byRow = Dictionary(grouping: cells, by: \.row)
    for cell in cells where cell.row > 0 {
      let above = byRow[cell.row - 1, default: []].filter { $0.columns.overlaps(cell.columns) }
      let gap = above.map { $0.node.spacing.distance(to: cell.node.spacing, along: .vertical) }.max() ?? 0
      rows.gaps[cell.row] = vertical ?? max(rows.gaps[cell.row], gap)
    }
  }

  /// High priorities first, then the cells that are least able to adapt; equals form a group.
  private func servingOrder(for proposal: ProposedViewSize) -> [[Cell]] {
    let axes = Axis.allCases.filter { proposal[$0] != nil }
    let least = ProposedViewSize(width: proposal.width.map { _ in 0 }, height: proposal.height.map { _ in 0 })
    let most = ProposedViewSize(
      width: proposal.width.map { _ in .infinity }, height: proposal.height.map { _ in .infinity })
    let groups = Dictionary(grouping: cells) { cell -> [Double] in
      let ranges = axes.map { Double(cell.node.size(for: most)[$0] - cell.node.size(for: least)[$0]) }
      return [-cell.node.priority, Double(ranges.count { !$0.isFinite }), ranges.filter(\.isFinite).reduce(0, +)]
    }
    return groups.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.value)
  }

  /// What each cell of the next group is offered along one axis.
  private func shares(of length: CGFloat?, on axis: Axis, waiting: [Cell]) -> (Cell) -> CGFloat? {
    guard let length, length.isFinite else { return { _ in length } }
    let tracks = axis == .horizontal ? columns : rows
    let open = Set(waiting.filter { $0.tracks(axis).count == 1 && $0.isSized(axis) }.map { $0.tracks(axis).lowerBound })
    let finished = tracks.sizes.indices.filter { !open.contains($0) }.reduce(0) { $0 + tracks.sizes[$1] }
    let share = (length - tracks.gaps.reduce(0, +) - finished) / CGFloat(max(1, open.count))
    return { cell in
      let range = cell.tracks(axis)
      let present = tracks.length(of: range)
      guard cell.isSized(axis) else { return present }
      guard range.count > 1 else { return max(share, present) }
      let others = tracks.sizes.indices.filter { !range.contains($0) }
        .reduce(0) { $0 + (open.contains($1) ? max(share, tracks.sizes[$1]) : tracks.sizes[$1]) }
      return max(present, length - others - tracks.gaps.reduce(0, +) + tracks.gaps[range].dropFirst().reduce(0, +))
    }
  }

  private mutating func take(_ view: ViewDimensions, for cell: Cell) {
    if cell.vertical.guide.isBaseline { baselines[cell.row].include(view, on: cell.vertical.guide) }
    rows.sizes[cell.row] = max(rows.sizes[cell.row], view.height, baselines[cell.row].length)
    let shortfall = view.width - columns.length(of: cell.columns)
    guard shortfall > 0 else { return }
    guard cell.columns.count > 1 else { return columns.sizes[cell.columns.lowerBound] = view.width }
    let empty = cell.columns.filter { column in !cells.contains { $0.columns == column..<column + 1 } }
    let takers = empty.isEmpty ? Array(cell.columns) : empty
    for column in takers { columns.sizes[column] += shortfall / CGFloat(takers.count) }
  }
}
