import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// A Grid's cells, and the sizes of its columns and rows under one proposal.
///
/// It is a stack's rule in two dimensions. Cells are served in groups, the least flexible first. Each is offered an
/// equal share of what the finished tracks leave, and its tracks grow to hold its answer. A track never shrinks.
struct GridTable {
  struct Cell {
    var node: Node
    var row: Int
    var columns: Range<Int>
    var vertical: VerticalAlignment
    /// The axes on which the cell is offered only the room that other cells have made.
    var unsized: Axis.Set

    var spansColumns: Bool { columns.count > 1 }

    func tracks(_ axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
    func isSized(_ axis: Axis) -> Bool { !unsized.contains(Axis.Set(axis)) }
  }

  /// The columns, or the rows.
  struct Tracks {
    var sizes: [CGFloat]
    /// The gap before each track.
    var gaps: [CGFloat]

    init(count: Int) {
      sizes = Array(repeating: 0, count: count)
      gaps = sizes
    }

    var starts: [CGFloat] {
      var position: CGFloat = 0
      return zip(gaps, sizes).map { gap, size in
        defer { position += gap + size }
        return position + gap
      }
    }

    var totalLength: CGFloat { length(of: sizes.indices) }
    var totalGap: CGFloat { gaps.reduce(0, +) }

    func length(of range: Range<Int>) -> CGFloat { sizes[range].reduce(0, +) + gap(inside: range) }
    func gap(inside range: Range<Int>) -> CGFloat { gaps[range].dropFirst().reduce(0, +) }
  }

  /// When a cell is served: high priorities first, and then the cells that are least able to adapt.
  private struct Rank: Hashable, Comparable {
    var priority: Double
    /// On how many axes the cell grows without limit.
    var unboundedAxes = 0
    /// How far it can grow on the other axes, summed.
    var flexibility: CGFloat = 0

    static func < (a: Rank, b: Rank) -> Bool {
      if a.priority > b.priority { return true }
      if a.priority < b.priority { return false }
      if a.unboundedAxes != b.unboundedAxes { return a.unboundedAxes < b.unboundedAxes }
      return a.flexibility < b.flexibility
    }
  }

  /// Keeps an absurd `gridCellColumns` from exhausting memory.
  static let widestSpan = 10_000

  private(set) var cells: [Cell] = []
  private(set) var columns = Tracks(count: 0)
  private(set) var rows = Tracks(count: 0)
  /// For each row, the room around the baseline that its cells share.
  private(set) var baselines: [GuideSpan] = []

  init(_ children: [Node], grid: GridAlgorithm, proposal: ProposedViewSize) {
    findCells(children, alignment: grid.alignment.vertical)
    findGaps(horizontal: grid.horizontalGap, vertical: grid.verticalGap)
    let groups = proposal == .unspecified ? [cells] : servingOrder(for: proposal)
    for (index, group) in groups.enumerated() {
      let waiting = groups[index...].joined().filter { $0.node.priority == group.first?.node.priority }
      let widthOffer = offers(of: proposal.width, on: .horizontal, waiting: waiting)
      let heightOffer = offers(of: proposal.height, on: .vertical, waiting: waiting)
      // Single cells go first, so that a spanning cell adds only what is still missing.
      for cell in group.filter({ !$0.spansColumns }) + group.filter(\.spansColumns) {
        let offer = ProposedViewSize(width: widthOffer(cell), height: heightOffer(cell))
        makeRoom(for: cell.node.dimensions(for: offer), in: cell)
      }
    }
  }

  /// Neighbours from one GridRow share a row. A view outside any GridRow has a row to itself, across all columns.
  private mutating func findCells(_ children: [Node], alignment: VerticalAlignment) {
    var rowCount = 0
    var column = 0
    var rowID: StableHash?
    var fullWidthCells: [Int] = []
    for child in children {
      let gridRow = child[GridTrait.Row.self]
      if gridRow == nil || gridRow?.id != rowID {
        rowCount += 1
        column = 0
      }
      rowID = gridRow?.id
      if gridRow == nil { fullWidthCells.append(cells.count) }
      let span = (child[GridTrait.Columns.self] ?? 1).clamped(1, Self.widestSpan)
      cells.append(
        Cell(
          node: child, row: rowCount - 1, columns: column..<column + span, vertical: gridRow?.alignment ?? alignment,
          unsized: child[GridTrait.UnsizedAxes.self] ?? []))
      column += span
    }
    let columnCount = cells.map(\.columns.upperBound).max() ?? 0
    for index in fullWidthCells { cells[index].columns = 0..<columnCount }
    columns = Tracks(count: columnCount)
    rows = Tracks(count: rowCount)
    baselines = Array(repeating: GuideSpan(), count: rowCount)
  }

  /// Each boundary takes the largest gap that a pair of cells across it wants.
  private mutating func findGaps(horizontal: CGFloat?, vertical: CGFloat?) {
    for (before, cell) in zip(cells, cells.dropFirst()) where before.row == cell.row {
      let column = cell.columns.lowerBound
      let gap = before.node.spacing.distance(to: cell.node.spacing, along: .horizontal)
      columns.gaps[column] = horizontal ?? max(columns.gaps[column], gap)
    }
    let byRow = Dictionary(grouping: cells, by: \.row)
    for cell in cells where cell.row > 0 {
      let above = byRow[cell.row - 1, default: []].filter { $0.columns.overlaps(cell.columns) }
      let gap = above.map { $0.node.spacing.distance(to: cell.node.spacing, along: .vertical) }.max() ?? 0
      rows.gaps[cell.row] = vertical ?? max(rows.gaps[cell.row], gap)
    }
  }

  /// Cells of equal rank form a group. Only the axes on which a length is proposed count.
  private func servingOrder(for proposal: ProposedViewSize) -> [[Cell]] {
    let axes = Axis.allCases.filter { proposal[$0] != nil }
    var least = ProposedViewSize.unspecified
    var most = ProposedViewSize.unspecified
    for axis in axes {
      least[axis] = 0
      most[axis] = .infinity
    }
    let groups = Dictionary(grouping: cells) { cell -> Rank in
      var rank = Rank(priority: cell.node.priority)
      for axis in axes {
        let growth = cell.node.size(for: most)[axis] - cell.node.size(for: least)[axis]
        if growth.isFinite { rank.flexibility += growth } else { rank.unboundedAxes += 1 }
      }
      return rank
    }
    return groups.sorted { $0.key < $1.key }.map(\.value)
  }

  /// What each cell of the next group is offered along one axis. The offers follow from the tracks as they are before
  /// the group is served, so the order inside a group does not change them.
  private func offers(of length: CGFloat?, on axis: Axis, waiting: [Cell]) -> (Cell) -> CGFloat? {
    guard let length, length.isFinite else { return { _ in length } }
    let tracks = axis == .horizontal ? columns : rows
    // A track is open while a cell that lies in it alone has yet to be served.
    let claimants = waiting.filter { $0.tracks(axis).count == 1 && $0.isSized(axis) }
    let open = Set(claimants.map { $0.tracks(axis).lowerBound })
    var finishedLength: CGFloat = 0
    for track in tracks.sizes.indices where !open.contains(track) { finishedLength += tracks.sizes[track] }
    let share = (length - tracks.totalGap - finishedLength) / CGFloat(max(1, open.count))
    return { cell in
      let own = cell.tracks(axis)
      let present = tracks.length(of: own)
      guard cell.isSized(axis) else { return present }
      guard own.count > 1 else { return max(share, present) }
      // A spanning cell may have whatever the other tracks are not expected to need.
      var others: CGFloat = 0
      for track in tracks.sizes.indices where !own.contains(track) {
        others += open.contains(track) ? max(share, tracks.sizes[track]) : tracks.sizes[track]
      }
      return max(present, length - others - tracks.totalGap + tracks.gap(inside: own))
    }
  }

  /// A spanning cell widens the columns that have no cell of their own, or else all of its columns equally.
  private mutating func makeRoom(for view: ViewDimensions, in cell: Cell) {
    if cell.vertical.guide.isBaseline { baselines[cell.row].include(view, on: cell.vertical.guide) }
    rows.sizes[cell.row] = max(rows.sizes[cell.row], view.height, baselines[cell.row].length)
    let shortfall = view.width - columns.length(of: cell.columns)
    guard shortfall > 0 else { return }
    guard cell.spansColumns else {
      columns.sizes[cell.columns.lowerBound] = view.width
      return
    }
    let empty = cell.columns.filter { column in !cells.contains { $0.columns == column..<column + 1 } }
    let widened = empty.isEmpty ? Array(cell.columns) : empty
    for column in widened { columns.sizes[column] += shortfall / CGFloat(widened.count) }
  }
}
