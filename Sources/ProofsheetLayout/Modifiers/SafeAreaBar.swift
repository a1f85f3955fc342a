import Foundation
import ProofsheetDrawing

/// `safeAreaInset`: the second child sits at one edge, and the first has that much less safe area.
package struct SafeAreaBar: LayoutAlgorithm {
  let edge: Edge
  let alignment: Guide
  let gap: CGFloat

  package init(edge: Edge, alignment: Guide, gap: CGFloat?) {
    self.edge = edge
    self.alignment = alignment
    self.gap = gap ?? ViewSpacing.standardGap
  }

  package var kind: Element.Kind? { .overlay }
  package var isModifier: Bool { true }
  private var axis: Axis { alignment.axis.other }

  private func padding(bar: Node, proposal: ProposedViewSize) -> Padding {
    let thickness = bar.size(for: barOffer(proposal))[axis]
    return Padding(EdgeInsets(thickness + gap, on: Edge.Set(edge)), isSafeArea: true)
  }

  private func barOffer(_ proposal: ProposedViewSize) -> ProposedViewSize { proposal.unspecified(on: Axis.Set(axis)) }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    padding(bar: children[1], proposal: proposal).size(of: children, for: proposal)
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    let bar = children[1].dimensions(for: barOffer(proposal))
    let isAtStart = edge == .top || edge == .leading
    let start = isAtStart ? 0 : size[axis] - bar.size[axis]
    let origin = CGPoint(along: axis, start, across: alignment.implicitValue(in: size) - bar[alignment])
    let content = padding(bar: children[1], proposal: proposal).placements(of: children, for: proposal, size: size)
    return content + [Placement(children[1], at: origin, proposal: barOffer(proposal))]
  }
}
