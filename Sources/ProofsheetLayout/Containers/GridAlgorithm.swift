import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// What a view in a Grid may say about its cell.
package enum GridTrait {
  package enum Row: TraitKey { package typealias Value = (id: StableHash, alignment: VerticalAlignment?) }
  package enum Columns: TraitKey { package typealias Value = Int }
  package enum Anchor: TraitKey { package typealias Value = UnitPoint }
  package enum ColumnAlignment: TraitKey { package typealias Value = HorizontalAlignment }
  package enum UnsizedAxes: TraitKey { package typealias Value = Axis.Set }
}

/// Grid. `GridTable` sizes the columns and rows; this aligns each view in its cell.
package struct GridAlgorithm: LayoutAlgorithm {
  let alignment: Alignment
  let horizontalGap: CGFloat?
  let verticalGap: CGFloat?

  package init(alignment: Alignment, horizontalGap: CGFloat?, verticalGap: CGFloat?) {
    self.alignment = alignment
    self.horizontalGap = horizontalGap
    self.verticalGap = verticalGap
  }

  package var kind: Element.Kind? { .grid }

  /// The most columns that a row spans.
  package static func columnCount(of children: [Node]) -> Int {
    var spans: [StableHash: Int] = [:]
    for child in children {
      guard let row = child[GridTrait.Row.self] else { continue }
      spans[row.id, default: 0] += (child[GridTrait.Columns.self] ?? 1).clamped(1, GridTable.widestSpan)
    }
    return spans.values.max() ?? 1
  }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    let table = GridTable(children, grid: self, proposal: proposal)
    return CGSize(width: table.columns.totalLength, height: table.rows.totalLength)
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    let table = GridTable(children, grid: self, proposal: proposal)
    let columnStarts = table.columns.starts
    let rowStarts = table.rows.starts
    let columnAlignments = columnAlignments(in: table)
    return table.cells.map { cell in
      let column = cell.columns.lowerBound
      let slot = CGSize(width: table.columns.length(of: cell.columns), height: table.rows.sizes[cell.row])
      let view = cell.node.dimensions(for: ProposedViewSize(slot))
      let declared = cell.spansColumns ? nil : columnAlignments[column]
      let cellAlignment = Alignment(horizontal: declared ?? alignment.horizontal, vertical: cell.vertical)
      var origin = cellAlignment.origin(of: view, in: ViewDimensions(size: slot))
      if cell.vertical.guide.isBaseline { origin.y = table.baselines[cell.row].before - view[cell.vertical] }
      if let anchor = cell.node[GridTrait.Anchor.self] {
        origin = CGPoint(x: (slot.width - view.width) * anchor.x, y: (slot.height - view.height) * anchor.y)
      }
      let originInGrid = origin.moved(x: columnStarts[column], y: rowStarts[cell.row])
      return Placement(cell.node, at: originInGrid, proposal: ProposedViewSize(slot))
    }
  }

  /// By column. The topmost cell that declares an alignment decides.
  private func columnAlignments(in table: GridTable) -> [Int: HorizontalAlignment] {
    var alignments: [Int: HorizontalAlignment] = [:]
    for cell in table.cells.reversed() where !cell.spansColumns {
      if let declared = cell.node[GridTrait.ColumnAlignment.self] { alignments[cell.columns.lowerBound] = declared }
    }
    return alignments
  }
}
