import Foundation
import ProofsheetDrawing

/// HStack and VStack, and their lazy forms.
package struct StackAlgorithm: LayoutAlgorithm {
  package let axis: Axis
  let alignment: Guide
  let gap: CGFloat?
  /// A lazy stack gives each child its ideal length, and takes all that is offered across.
  let isLazy: Bool

  package init(alignment: Guide, gap: CGFloat?, isLazy: Bool = false) {
    axis = alignment.axis.other
    self.alignment = alignment
    self.gap = gap
    self.isLazy = isLazy
  }

  package var kind: Element.Kind? { axis == .horizontal ? .hstack : .vstack }

  package func priority(of children: [Node]) -> Double { children.count == 1 ? children[0].priority : 0 }

  package func spacing(of children: [Node]) -> ViewSpacing {
    guard let first = children.first, let last = children.last else { return .zero }
    let isRow = axis == .horizontal
    return children.reduce(ViewSpacing()) { $0.union($1.spacing, edges: isRow ? .vertical : .horizontal) }
      .union(first.spacing, edges: isRow ? .leading : .top).union(last.spacing, edges: isRow ? .trailing : .bottom)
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
    return CGSize(along: axis, length, across: (isLazy ? proposal[axis.other] : nil) ?? span.length)
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    var proposal = proposal
    proposal[axis.other] = proposal[axis.other] ?? size[axis.other]
    let gaps = gaps(children)
    var span = GuideSpan()
    var position: CGFloat = 0
    var placements = zip(children, offers(to: children, proposal: proposal, gaps: gaps)).map {
      Placement($0, proposal: $1)
    }
    for index in placements.indices {
      let dimensions = children[index].dimensions(for: placements[index].proposal)
      position += gaps[index]
      placements[index].origin = CGPoint(along: axis, position, across: -span.include(dimensions, on: alignment))
      position += dimensions.size[axis]
    }
    let line = isLazy && !alignment.isBaseline ? alignment.implicitValue(in: size) : span.before
    for index in placements.indices { placements[index].origin[axis.other] += line }
    return placements
  }

  /// The gap before each child.
  private func gaps(_ children: [Node]) -> [CGFloat] {
    children.indices.map { index in
      index == 0 ? 0 : gap ?? children[index - 1].spacing.distance(to: children[index].spacing, along: axis)
    }
  }

  /// Serves high priorities first, and among equals the least flexible child first.
  private func offers(to children: [Node], proposal: ProposedViewSize, gaps: [CGFloat]) -> [ProposedViewSize] {
    func offer(_ length: CGFloat?) -> ProposedViewSize { .init(along: axis, length, across: proposal[axis.other]) }
    var offers = Array(repeating: offer(isLazy ? nil : proposal[axis]), count: children.count)
    guard !isLazy, children.count > 1, let length = proposal[axis], length.isFinite else { return offers }

    struct Claim {
      var index: Int
      var priority: Double
      var least, range: CGFloat
    }
    var claims = children.indices.map { index in
      let least = children[index].size(for: offer(0))[axis]
      let range = children[index].size(for: offer(.infinity))[axis] - least
      return Claim(index: index, priority: children[index].priority, least: least, range: range.isNaN ? 0 : range)
    }
    claims.sort { a, b in
      if a.priority != b.priority { return a.priority > b.priority }
      return a.range.isInfinite && b.range.isInfinite ? a.least > b.least : a.range < b.range
    }

    var remaining = length - gaps.reduce(0, +)
    var reserved = claims.reduce(0) { $0 + $1.least }
    var groupEnd = 0
    for (served, claim) in claims.enumerated() {
      while groupEnd < claims.count, groupEnd == served || claims[groupEnd].priority == claim.priority {
        reserved -= claims[groupEnd].least
        groupEnd += 1
      }
      let share = (remaining - (groupEnd == claims.count ? 0 : reserved)) / CGFloat(groupEnd - served)
      offers[claim.index] = offer(share > 0 ? share : 0)
      remaining -= children[claim.index].size(for: offers[claim.index])[axis]
    }
    return offers
  }
}

/// The room that views need on either side of a guide that they share.
struct GuideSpan {
  private var lead = -CGFloat.infinity
  private var trail = -CGFloat.infinity
  private var isUnbounded = false

  var before: CGFloat { lead.isFinite ? lead : 0 }
  var length: CGFloat { isUnbounded ? .infinity : max(0, lead + trail) }

  /// Returns the view's value for the guide.
  @discardableResult mutating func include(_ view: ViewDimensions, on guide: Guide) -> CGFloat {
    guard view.size[guide.axis].isFinite else {
      isUnbounded = true
      return 0
    }
    let value = view[guide]
    lead = max(lead, value)
    trail = max(trail, view.size[guide.axis] - value)
    return value
  }
}
