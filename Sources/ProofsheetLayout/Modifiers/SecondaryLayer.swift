import Foundation
import ProofsheetDrawing

/// `overlay` and `background`: the second child is offered the size of the first.
package struct SecondaryLayer: LayoutAlgorithm {
  let alignment: Alignment
  let isBehind: Bool

  package init(alignment: Alignment, isBehind: Bool) {
    self.alignment = alignment
    self.isBehind = isBehind
  }

  package var kind: Element.Kind? { isBehind ? .background : .overlay }
  package var isModifier: Bool { true }

  package func priority(of children: [Node]) -> Double { children[0].priority }
  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize { children[0].size(for: proposal) }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    let primary = children[0].dimensions(for: proposal)
    return [
      Placement(children[0], proposal: proposal),
      Placement(children[1], proposal: ProposedViewSize(size), aligned: alignment, in: primary),
    ]
  }

  package func ownGuide(_ guide: Guide, of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> GuideRule
  {
    .fixed(children[0].explicit(guide, for: proposal))
  }
}
