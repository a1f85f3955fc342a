import Foundation
import ProofsheetDrawing

/// Changes only what its child is offered: `fixedSize` and `aspectRatio`.
package enum Reproposal: LayoutAlgorithm {
  case ideal(Axis.Set)
  /// Width over height; nil for the ratio of the child's ideal size.
  case aspectRatio(CGFloat?, fills: Bool)

  package var kind: Element.Kind? { nil }
  package var isModifier: Bool { true }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    children[0].size(for: offer(to: children[0], proposal))
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    [Placement(children[0], proposal: offer(to: children[0], proposal))]
  }

  private func offer(to child: Node, _ proposal: ProposedViewSize) -> ProposedViewSize {
    switch self {
    case .ideal(let axes): return proposal.unspecified(on: axes)
    case .aspectRatio(let given, let fills):
      let ratio = given ?? child.size(for: .unspecified).width / child.size(for: .unspecified).height
      guard ratio > 0, ratio.isFinite else { return proposal }
      return Self.reshaped(proposal, toRatio: ratio, fills: fills)
    }
  }

  /// Keeps one of the proposed lengths and derives the other, so that the result lies inside the proposal or covers it.
  private static func reshaped(_ proposal: ProposedViewSize, toRatio ratio: CGFloat, fills: Bool) -> ProposedViewSize {
    let fromWidth = proposal.width.map { ProposedViewSize(width: $0, height: $0 / ratio) }
    let fromHeight = proposal.height.map { ProposedViewSize(width: $0 * ratio, height: $0) }
    guard let width = proposal.width, let height = proposal.height else { return fromWidth ?? fromHeight ?? proposal }
    let widthIsTighter = width <= height * ratio
    let keepsWidth = fills ? !widthIsTighter : widthIsTighter
    return (keepsWidth ? fromWidth : fromHeight) ?? proposal
  }
}
