import Foundation
import ProofsheetDrawing

/// Where a child goes, in its parent's left-to-right coordinates.
package struct Placement {
  var node: Node
  var origin: CGPoint
  var proposal: ProposedViewSize
  /// The parts of the parent that count as safe-area margins for this child.
  var safeInsets: EdgeInsets?

  init(_ node: Node, at origin: CGPoint = .zero, proposal: ProposedViewSize) {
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
  func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize
  func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement]
  func spacing(of children: [Node]) -> ViewSpacing
  func priority(of children: [Node]) -> Double
  /// A guide that does not follow from the placed children.
  func ownGuide(_ guide: Guide, of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> GuideRule
}

package enum GuideRule {
  case merged
  case fixed(CGFloat?)
}

extension LayoutAlgorithm {
  package var isModifier: Bool { false }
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

/// A container, or a modifier that changes layout.
package final class LayoutNode: Node {
  package let algorithm: any LayoutAlgorithm
  private var cachedSpacing: ViewSpacing?
  private var guides: [(guide: Guide, proposal: ProposedViewSize, value: CGFloat?)] = []

  package init(_ algorithm: some LayoutAlgorithm, children: [Node]) {
    self.algorithm = algorithm
    super.init(children: children)
    if algorithm.kind == .layout { hasCustomGuides = true }
  }

  package override var primary: Node? { algorithm.isModifier ? children[0] : nil }
  package override var kind: Element.Kind? { algorithm.kind }
  package override var priority: Double { algorithm.priority(of: children) }

  package override var spacing: ViewSpacing {
    if let cachedSpacing { return cachedSpacing }
    let spacing = algorithm.spacing(of: children)
    cachedSpacing = spacing
    return spacing
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { algorithm.size(of: children, for: proposal) }

  override func guide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
    for entry in guides where entry.guide == guide && entry.proposal == proposal { return entry.value }
    let size = size(for: proposal)
    guard size.width.isFinite, size.height.isFinite || guide.isBaseline else { return nil }
    let value: CGFloat?
    switch algorithm.ownGuide(guide, of: children, for: proposal, size: size) {
    case .fixed(let fixed): value = fixed
    case .merged:
      value = guide.merge(
        algorithm.placements(of: children, for: proposal, size: size).compactMap { child in
          child.node.explicit(guide, for: child.proposal).map { $0 + child.origin[guide.axis] }
        })
    }
    if isCaching { guides.append((guide, proposal, value)) }
    return value
  }

  override func placeChildren() {
    let placements = algorithm.placements(of: children, for: placedProposal, size: frame.size)
    for child in placements {
      let area = child.safeInsets.map { safeArea.narrowed(to: frame, by: isRightToLeft ? $0.mirrored : $0) }
      place(child.node, at: child.origin, proposal: child.proposal, safeArea: area ?? safeArea)
    }
    placed = placements.count == children.count ? children : placements.map(\.node)
    if kind == .background { placed.reverse() }
  }

  override func paint(with pen: inout Pen) {
    guard !algorithm.isModifier, placed.contains(where: { $0[ZIndex.self] != nil }) else {
      return super.paint(with: &pen)
    }
    for child in placed.sorted(by: { $0[ZIndex.self] ?? 0 < $1[ZIndex.self] ?? 0 }) { child.draw(with: &pen) }
  }

  package override func inspect(with inspector: inout Inspector) {
    inspector.visit(self, needsOwnElement: true) { $0.axes = (algorithm as? any Framing)?.limitedAxes ?? [] }
  }
}
