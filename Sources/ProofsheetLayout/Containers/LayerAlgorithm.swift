import Foundation
import ProofsheetDrawing

/// ZStack. It is as large as its children together, once they are lined up on its alignment. When they are placed, they
/// are offered that size in place of the stack's proposal.
package struct LayerAlgorithm: LayoutAlgorithm {
  let alignment: Alignment

  package init(alignment: Alignment) { self.alignment = alignment }

  package var kind: Element.Kind? { .zstack }

  package func priority(of children: [Node]) -> Double { children.count == 1 ? children[0].priority : 0 }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    let (across, down) = spans(of: children, for: proposal)
    return CGSize(width: across.length, height: down.length)
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    let offer = ProposedViewSize(size)
    let (across, down) = spans(of: children, for: offer)
    return children.map { child in
      let view = child.dimensions(for: offer)
      let origin = CGPoint(x: across.before - view[alignment.horizontal], y: down.before - view[alignment.vertical])
      return Placement(child, at: origin, proposal: offer)
    }
  }

  /// Only the children of the highest priority count.
  private func spans(of children: [Node], for proposal: ProposedViewSize) -> (across: GuideSpan, down: GuideSpan) {
    let highest = children.lazy.map(\.priority).max()
    var across = GuideSpan()
    var down = GuideSpan()
    for child in children where child.priority == highest {
      let view = child.dimensions(for: proposal)
      across.include(view, on: alignment.horizontal.guide)
      down.include(view, on: alignment.vertical.guide)
    }
    return (across, down)
  }
}
