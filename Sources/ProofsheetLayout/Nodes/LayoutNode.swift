import Foundation
import ProofsheetDrawing

/// A container, or a modifier that changes layout.
package final class LayoutNode: Node {
  package let algorithm: any LayoutAlgorithm
  /// The `Layout` that the user called, if the container was made by one.
  package var layoutType: Any.Type?
  private var cachedSpacing: ViewSpacing?
  private var guides: [(guide: Guide, proposal: ProposedViewSize, value: CGFloat?)] = []

  package init(_ algorithm: some LayoutAlgorithm, children: [Node]) {
    self.algorithm = algorithm
    super.init(children: children)
    // A user's `Layout` may define any guide.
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
    // A baseline is measured from the top, so it needs no finite height.
    guard size.width.isFinite, size.height.isFinite || guide.isBaseline else { return nil }
    let value: CGFloat?
    switch algorithm.ownGuide(guide, of: children, for: proposal, size: size) {
    case .fixed(let fixed): value = fixed
    case .merged: value = guide.merge(childValues(of: guide, for: proposal, size: size))
    }
    if isCaching { guides.append((guide, proposal, value)) }
    return value
  }

  /// The children's explicit values of a guide, in this node's coordinates.
  private func childValues(of guide: Guide, for proposal: ProposedViewSize, size: CGSize) -> [CGFloat] {
    algorithm.placements(of: children, for: proposal, size: size).compactMap { child in
      child.node.explicit(guide, for: child.proposal).map { $0 + child.origin[guide.axis] }
    }
  }

  override func addConstants(to trace: inout LayoutTrace) {
    guard algorithm.runsUsersCode else { return }
    for answer in sizes { trace.add(input: answer.proposal) }
  }

  override func forgetAnswers() {
    super.forgetAnswers()
    guides = []
  }

  package override func forgetLayout() {
    super.forgetLayout()
    algorithm.forgetCache()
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
    inspector.visit(self, needsOwnElement: true) { $0.axes = algorithm.limitedAxes }
  }
}

extension Node {
  /// The node's algorithm, if it is of this type. Walks ask every node, and a cast that fails searches for conformances.
  package final func algorithm<Algorithm: LayoutAlgorithm>(as wanted: Algorithm.Type) -> Algorithm? {
    guard let node = self as? LayoutNode, type(of: node.algorithm) == wanted else { return nil }
    return node.algorithm as? Algorithm
  }
}
