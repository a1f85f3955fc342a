import Foundation
import ProofsheetDrawing

/// Lets its child spread into the safe-area margins that it touches.
package final class SafeAreaNode: Node {
  private let edges: Edge.Set

  package init(ignoring edges: Edge.Set, child: Node) {
    self.edges = edges
    super.init(children: [child])
  }

  package override var primary: Node? { children[0] }

  override func placeChildren() {
    let sides =
      isRightToLeft && edges.contains(.leading) != edges.contains(.trailing)
      ? edges.symmetricDifference(.horizontal) : edges
    let reach = safeArea.insets(of: frame).only(sides).negated
    let proposal = placedProposal.inset(by: reach)
    let spot = CGRect(center: frame.inset(by: reach).center, size: children[0].size(for: proposal))
    children[0].place(at: spot.origin, proposal: proposal, safeArea: safeArea.ignoring(sides))
    placed = children
  }

  package override func inspect(with inspector: inout Inspector) { inspector.visit(self, needsOwnElement: true) }
}
