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

/// Grid.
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

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    let table = GridTable(children, grid: self, proposal: proposal)
    return CGSize(
      width: table.columns.length(of: table.columns.sizes.indices),
      height: table.rows.length(of: table.rows.sizes.indices))
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    let table = GridTable(children, grid: self, proposal: proposal)
    let xs = table.columns.starts
    let ys = table.rows.starts
    var columnAlignments: [Int: HorizontalAlignment] = [:]
    for cell in table.cells.reversed() where cell.columns.count == 1 {
      if let declared = cell.node[GridTrait.ColumnAlignment.self] {
        columnAlignments[cell.columns.lowerBound] = declared
      }
    }
    return table.cells.map { cell in
      let slot = CGSize(width: table.columns.length(of: cell.columns), height: table.rows.sizes[cell.row])
      let view = cell.node.dimensions(for: ProposedViewSize(slot))
      let horizontal =
        (cell.columns.count == 1 ? columnAlignments[cell.columns.lowerBound] : nil) ?? alignment.horizontal
      var origin = Alignment(horizontal: horizontal, vertical: cell.vertical).origin(
        of: view, in: ViewDimensions(size: slot))
      if cell.vertical.guide.isBaseline { origin.y = table.baselines[cell.row].before - view[cell.vertical] }
      if let anchor = cell.node[GridTrait.Anchor.self] {
        origin = CGPoint(x: (slot.width - view.width) * anchor.x, y: (slot.height - view.height) * anchor.y)
      }
      return Placement(
        cell.node, at: origin.moved(x: xs[cell.columns.lowerBound], y: ys[cell.row]), proposal: ProposedViewSize(slot))
    }
  }
}
