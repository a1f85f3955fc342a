import Foundation
import ProofsheetDrawing

/// ViewThatFits: the first child whose ideal size fits on `axes`, or else the last.
package struct FirstFitAlgorithm: LayoutAlgorithm {
  package let axes: Axis.Set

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
    children.dropLast().first { fits($0, in: proposal) } ?? children.last
  }

  /// What a candidate needs on `axes`.
  package func idealSize(of child: Node, in proposal: ProposedViewSize) -> CGSize {
    child.size(for: proposal.unspecified(on: axes))
  }

  private func fits(_ child: Node, in proposal: ProposedViewSize) -> Bool {
    let ideal = idealSize(of: child, in: proposal)
    return Axis.allCases.allSatisfy { axis in
      guard axes.contains(Axis.Set(axis)) else { return true }
      return ideal[axis] <= (proposal[axis] ?? .infinity) + .slack
    }
  }
}
