import Foundation
import ProofsheetDrawing

/// HStack and VStack, and their lazy forms.
///
/// Children are served by priority, and among equals the least flexible first. Each is offered an equal share of what
/// is left for its priority, after the least lengths of all lower priorities are set aside. What a child does not take
/// goes to those after it. No child is asked again, so a stack can come out longer or shorter than its proposal.
package struct StackAlgorithm: LayoutAlgorithm {
  /// What a child needs along the stack's axis.
  private struct Claim {
    var index: Int
    var priority: Double
    var least: CGFloat
    /// How much longer than `least` the child can be.
    var flexibility: CGFloat

    func precedes(_ other: Claim) -> Bool {
      if priority != other.priority { return priority > other.priority }
      if flexibility.isInfinite, other.flexibility.isInfinite { return least > other.least }
      return flexibility < other.flexibility
    }
  }

  package let axis: Axis
  let alignment: Guide
  package let gap: CGFloat?
  /// A lazy stack gives each child its ideal length, and takes all that is offered across.
  package let isLazy: Bool

  package init(alignment: Guide, gap: CGFloat?, isLazy: Bool = false) {
    axis = alignment.axis.other
    self.alignment = alignment
    self.gap = gap
    self.isLazy = isLazy
  }

  package var kind: Element.Kind? { axis == .horizontal ? .hstack : .vstack }

  package func priority(of children: [Node]) -> Double { children.count == 1 ? children[0].priority : 0 }

  /// Every child touches the sides, but only the first and the last touch the ends.
  package func spacing(of children: [Node]) -> ViewSpacing {
    guard let first = children.first, let last = children.last else { return .zero }
    let isRow = axis == .horizontal
    let sides: Edge.Set = isRow ? .vertical : .horizontal
    var spacing = ViewSpacing()
    for child in children { spacing.formUnion(child.spacing, edges: sides) }
    spacing.formUnion(first.spacing, edges: isRow ? .leading : .top)
    spacing.formUnion(last.spacing, edges: isRow ? .trailing : .bottom)
    return spacing
  }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    let gaps = gaps(children)
    let offers = offers(to: children, proposal: proposal, gaps: gaps)
    var length = gaps.reduce(0, +)
    var span = GuideSpan()
    for (child, offer) in zip(children, offers) {
      let dimensions = child.dimensions(for: offer)
      length += dimensions.size[axis]
      span.include(dimensions, on: alignment)
    }
    if isLazy, let breadth = proposal[axis.other] { return CGSize(along: axis, length, across: breadth) }
    return CGSize(along: axis, length, across: span.length)
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    // Where no breadth is proposed, flexible children stretch to the stack's own.
    var proposal = proposal
    proposal[axis.other] = proposal[axis.other] ?? size[axis.other]
    let gaps = gaps(children)
    let offers = offers(to: children, proposal: proposal, gaps: gaps)
    var placements = zip(children, offers).map { Placement($0, proposal: $1) }
    var span = GuideSpan()
    var position: CGFloat = 0
    for index in placements.indices {
      let dimensions = children[index].dimensions(for: offers[index])
      let guide = span.include(dimensions, on: alignment)
      position += gaps[index]
      placements[index].origin = CGPoint(along: axis, position, across: -guide)
      position += dimensions.size[axis]
    }
    // The children's guides are all at zero so far, because the line's place is known only once all are measured.
    let usesOwnGuide = isLazy && !alignment.isBaseline
    let line = usesOwnGuide ? alignment.implicitValue(in: size) : span.before
    for index in placements.indices { placements[index].origin[axis.other] += line }
    return placements
  }

  /// The gap before each child.
  private func gaps(_ children: [Node]) -> [CGFloat] {
    children.indices.map { index in
      guard index > 0 else { return 0 }
      return gap ?? children[index - 1].spacing.distance(to: children[index].spacing, along: axis)
    }
  }

  private func offer(_ length: CGFloat?, within proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(along: axis, length, across: proposal[axis.other])
  }

  /// In the order in which they are served.
  private func claims(of children: [Node], proposal: ProposedViewSize) -> [Claim] {
    var claims = children.indices.map { index in
      let least = children[index].size(for: offer(0, within: proposal))[axis]
      let most = children[index].size(for: offer(.infinity, within: proposal))[axis]
      let growth = most - least
      return Claim(
        index: index, priority: children[index].priority, least: least, flexibility: growth.isNaN ? 0 : growth)
    }
    claims.sort { $0.precedes($1) }
    return claims
  }

  /// What each child is offered, in the children's order.
  private func offers(to children: [Node], proposal: ProposedViewSize, gaps: [CGFloat]) -> [ProposedViewSize] {
    let undivided = offer(isLazy ? nil : proposal[axis], within: proposal)
    var offers = Array(repeating: undivided, count: children.count)
    guard !isLazy, children.count > 1, let length = proposal[axis], length.isFinite else { return offers }

    let claims = claims(of: children, proposal: proposal)
    var remaining = length - gaps.reduce(0, +)
    // The claims from `groupEnd` on have a lower priority than the one being served, and `reserved` is their least.
    var groupEnd = 0
    var reserved = claims.reduce(0) { $0 + $1.least }
    for (served, claim) in claims.enumerated() {
      // The first test admits a claim to its own group even if its priority is not a number.
      while groupEnd < claims.count, groupEnd == served || claims[groupEnd].priority == claim.priority {
        reserved -= claims[groupEnd].least
        groupEnd += 1
      }
      let isLastGroup = groupEnd == claims.count
      let available = isLastGroup ? remaining : remaining - reserved
      let share = available / CGFloat(groupEnd - served)
      offers[claim.index] = offer(share > 0 ? share : 0, within: proposal)
      remaining -= children[claim.index].size(for: offers[claim.index])[axis]
    }
    return offers
  }
}
