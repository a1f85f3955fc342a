import Foundation
import ProofsheetDrawing

/// ViewThatFits.
package struct FirstFitAlgorithm: LayoutAlgorithm {
  let axes: Axis.Set

  package init(axes: Axis.Set) { self.axes = axes }

  package var kind: Element.Kind? { .viewThatFits }

  package func spacing(of children: [Node]) -> ViewSpacing { children.first?.spacing ?? .zero }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    choice(among: children, for: proposal)?.size(for: proposal) ?? .zero
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    choice(among: children, for: proposal).map { [Placement($0, proposal: proposal)] } ?? []
  }

  private func choice(among children: [Node], for proposal: ProposedViewSize) -> Node? {
    children.dropLast().first { child in
      let ideal = child.size(for: proposal.unspecified(on: axes))
      return Axis.allCases.allSatisfy {
        !axes.contains(Axis.Set($0)) || ideal[$0] <= (proposal[$0] ?? .infinity) + .slack
      }
    } ?? children.last
  }
}
