import Foundation
import ProofsheetDrawing

/// Where a child goes, in its parent's left-to-right coordinates.
package struct Placement {
  var node: Node
  var origin: CGPoint
  var proposal: ProposedViewSize
  /// The parts of the parent that count as safe-area margins for this child.
  var safeInsets: EdgeInsets?

  package init(_ node: Node, at origin: CGPoint = .zero, proposal: ProposedViewSize) {
    self.node = node
    self.origin = origin
    self.proposal = proposal
  }

  /// Lines the node up with a parent's guides.
  init(_ node: Node, proposal: ProposedViewSize, aligned alignment: Alignment, in parent: ViewDimensions) {
    self.init(node, at: alignment.origin(of: node.dimensions(for: proposal), in: parent), proposal: proposal)
  }
}

/// A way of sizing and placing children.
package protocol LayoutAlgorithm {
  var kind: Element.Kind? { get }
  /// Whether this changes its first child, whose layout values then pass through, or arranges them all.
  var isModifier: Bool { get }
  var runsUsersCode: Bool { get }
  /// The axes on which it is a frame with a fixed or greatest length.
  var limitedAxes: Axis.Set { get }
  func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize
  func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement]
  func spacing(of children: [Node]) -> ViewSpacing
  func priority(of children: [Node]) -> Double
  /// A guide that does not follow from the placed children.
  func ownGuide(_ guide: Guide, of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> GuideRule
  func forgetCache()
}

/// Where a container's alignment guide comes from.
package enum GuideRule {
  /// From the explicit guides of the placed children.
  case merged
  /// From the algorithm. Nil means that the guide has no explicit value.
  case fixed(CGFloat?)
}

extension LayoutAlgorithm {
  package var isModifier: Bool { false }
  package var runsUsersCode: Bool { false }
  package var limitedAxes: Axis.Set { [] }
  package func forgetCache() {}
  package func priority(of children: [Node]) -> Double { 0 }

  package func spacing(of children: [Node]) -> ViewSpacing {
    if isModifier { return children[0].spacing }
    return children.isEmpty ? .plain : children.reduce(ViewSpacing()) { $0.union($1.spacing) }
  }

  package func ownGuide(_ guide: Guide, of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> GuideRule
  {
    .merged
  }
}
