import Foundation
import ProofsheetDrawing

/// Moves its child. An `offset` is invisible to layout: size, spacing and guides stay the unmoved child's. A `position`
/// takes all the room that is offered, and puts the child's centre at a point in it.
package enum Displacement: LayoutAlgorithm {
  case offset(CGPoint)
  case position(CGPoint)

  package var kind: Element.Kind? { nil }
  package var isModifier: Bool { true }

  package func priority(of children: [Node]) -> Double {
    if case .offset = self { children[0].priority } else { 0 }
  }

  package func spacing(of children: [Node]) -> ViewSpacing {
    if case .offset = self { children[0].spacing } else { .plain }
  }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    if case .offset = self { return children[0].size(for: proposal) }
    if let width = proposal.width, let height = proposal.height { return CGSize(width: width, height: height) }
    return proposal.replacingUnspecifiedDimensions(by: children[0].size(for: proposal))
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    switch self {
    case .offset(let offset): return [Placement(children[0], at: offset, proposal: proposal)]
    case .position(let center):
      let offer = ProposedViewSize(size)
      let frame = CGRect(center: center, size: children[0].size(for: offer))
      return [Placement(children[0], at: frame.origin, proposal: offer)]
    }
  }

  package func ownGuide(_ guide: Guide, of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> GuideRule
  {
    if case .offset = self { .fixed(children[0].explicit(guide, for: proposal)) } else { .merged }
  }
}
