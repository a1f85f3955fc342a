import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// A resolved view. A tree of nodes lives for one pass: it is measured many times, placed once, and then read.
package class Node {
  package var identity = Identity()
  package var source: SourceSpot?
  package var isRightToLeft = false
  package let children: [Node]

  /// In the cell's coordinates, before scaling and rotation. An animation overwrites it frame by frame.
  package var frame = CGRect.zero
  package private(set) var placedProposal = ProposedViewSize.unspecified
  package private(set) var safeArea = SafeArea()
  /// The children that were placed, back to front.
  package internal(set) var placed: [Node] = []
  /// This node's part in a transition that is under way.
  package var transition: Transition?

  /// Whether a guide other than a baseline can have an explicit value here; most trees have none to search for.
  var hasCustomGuides: Bool
  package var isCaching = true
  private var sizes: [(proposal: ProposedViewSize, size: CGSize)] = []
  package private(set) var measurements = 0

  init(children: [Node] = []) {
    self.children = children
    hasCustomGuides = children.contains { $0.hasCustomGuides }
  }

  // MARK: What each kind of node supplies

  /// The view that this node modifies, if it is a modifier.
  package var primary: Node? { nil }
  package var kind: Element.Kind? { nil }
  package var spacing: ViewSpacing { primary?.spacing ?? .plain }
  package var priority: Double { primary?.priority ?? 0 }

  func measure(_ proposal: ProposedViewSize) -> CGSize { primary?.size(for: proposal) ?? .zero }
  func guide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? { primary?.explicit(guide, for: proposal) }

  func placeChildren() {
    primary?.place(at: frame.origin, proposal: placedProposal, safeArea: safeArea)
    placed = children
  }

  func paint(with pen: inout Pen) {
    for child in placed { child.draw(with: &pen) }
  }

  package func inspect(with inspector: inout Inspector) { inspector.visit(self) }

  // MARK: The engine

  package final func size(for proposal: ProposedViewSize) -> CGSize {
    for entry in sizes where entry.proposal == proposal { return entry.size }
    measurements += 1
    let answer = measure(proposal)
    // Written so that NaN becomes 0 too.
    let size = CGSize(width: answer.width > 0 ? answer.width : 0, height: answer.height > 0 ? answer.height : 0)
    if isCaching {
      if sizes.isEmpty { sizes.reserveCapacity(4) }
      sizes.append((proposal, size))
    }
    return size
  }

  package final func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
    ViewDimensions(size: size(for: proposal), node: self, proposal: proposal)
  }

  final func explicit(_ key: Guide, for proposal: ProposedViewSize) -> CGFloat? {
    guard hasCustomGuides || key.isBaseline, let value = guide(key, for: proposal), value.isFinite else { return nil }
    return value
  }

  package final func place(at origin: CGPoint, proposal: ProposedViewSize, safeArea: SafeArea) {
    func bounded(_ value: CGFloat) -> CGFloat { value.isNaN ? 0 : value.clamped(-Limits.length, Limits.length) }
    let size = size(for: proposal)
    frame = CGRect(x: bounded(origin.x), y: bounded(origin.y), width: bounded(size.width), height: bounded(size.height))
    placedProposal = proposal
    self.safeArea = safeArea
    placeChildren()
  }

  /// Places a child given in this node's left-to-right coordinates.
  final func place(_ child: Node, at origin: CGPoint, proposal: ProposedViewSize, safeArea: SafeArea) {
    let x = isRightToLeft ? frame.size.width - origin.x - child.size(for: proposal).width : origin.x
    child.place(at: frame.origin.moved(x: x, y: origin.y), proposal: proposal, safeArea: safeArea)
  }

  package final func draw(with pen: inout Pen) {
    guard let transition, transition.opacity < 1 || !transition.leaving.isEmpty else { return paint(with: &pen) }
    pen.group(.opacity(transition.opacity)) { pen in
      for node in transition.leaving { node.draw(with: &pen) }
      paint(with: &pen)
    }
  }

  /// Visits this node and all that were placed inside it, parents first.
  package final func forEachPlaced(_ body: (Node) -> Void) {
    body(self)
    for child in placed { child.forEachPlaced(body) }
  }
}

/// What an animation changes about a node besides its frame.
package struct Transition {
  package var opacity: Double = 1
  /// The same view before the change, and how far it has come from there.
  package var origin: (node: Node, progress: Double)?
  /// Former children that are fading out.
  package var leaving: [Node] = []

  package init() {}
}
