import SwiftUI

/// UIStackView's geometry.
struct StackViewRules {
  /// UIKit's standard distance between siblings.
  private static let systemSpacing: CGFloat = 8

  var axis: Axis
  var distribution: StackView.Distribution
  var alignment: StackView.Alignment
  var spacing: CGFloat
  var margins: EdgeInsets
  var isBaselineRelative: Bool
  var scale: CGFloat

  private var isRow: Bool { axis == .horizontal }

  /// The guide on which a row's views line up, if its alignment is by baselines.
  private var baseline: VerticalAlignment? {
    switch alignment {
    case .firstBaseline where isRow: .firstTextBaseline
    case .lastBaseline where isRow: .lastTextBaseline
    default: nil
    }
  }

  // A length runs along the stack's axis, and a breadth across it.
  private func length(_ size: CGSize) -> CGFloat { isRow ? size.width : size.height }
  private func breadth(_ size: CGSize) -> CGFloat { isRow ? size.height : size.width }
  private func snapped(_ value: CGFloat) -> CGFloat { (value * scale).rounded() / scale }

  /// The stack's size and each view's slot. Where the proposal is nil, the stack sizes itself.
  func arrange(_ subviews: LayoutSubviews, in proposal: ProposedViewSize) -> (size: CGSize, slots: [CGRect]) {
    let inset = CGSize(width: margins.leading + margins.trailing, height: margins.top + margins.bottom)
    let offeredLength = (isRow ? proposal.width : proposal.height).map { max(0, $0 - length(inset)) }
    let offeredBreadth = (isRow ? proposal.height : proposal.width).map { max(0, $0 - breadth(inset)) }
    let visible = subviews.filter { !$0.isHiddenInStack }

    let offers = visible.map { intrinsicOffer(to: $0, breadth: offeredBreadth) }
    let lengths = zip(visible, offers).map { view, offer in length(view.sizeThatFits(offer)) }
    var line = StackViewLine(views: visible, lengths: lengths, gaps: gaps(between: visible, offers: offers))
    let total = offeredLength ?? line.idealLength(for: distribution)
    line.distribute(distribution, over: total, wholeLength: total + length(inset), snap: snapped)

    // A row's text wraps once its length is settled.
    let finalOffers = isRow ? line.lengths.map { ProposedViewSize(width: $0, height: nil) } : offers
    let across = align(zip(visible, finalOffers).map { $0.dimensions(in: $1) }, in: offeredBreadth)

    let size = isRow ? CGSize(width: total, height: across.breadth) : CGSize(width: across.breadth, height: total)
    let outerSize = CGSize(width: size.width + inset.width, height: size.height + inset.height)
    return (outerSize, slots(of: subviews, along: line, across: across))
  }

  /// A column's text wraps at the column's width; a row's is measured on one line.
  private func intrinsicOffer(to view: LayoutSubview, breadth: CGFloat?) -> ProposedViewSize {
    if isRow { return .unspecified }
    if alignment == .fill { return ProposedViewSize(width: breadth, height: nil) }
    return ProposedViewSize(width: min(view.sizeThatFits(.unspecified).width, breadth ?? .infinity), height: nil)
  }

  /// A stretch of one axis.
  private struct Span {
    var start: CGFloat
    var size: CGFloat
  }

  /// The stack's breadth, and where each visible view lies in it.
  private struct CrossSection {
    var breadth: CGFloat
    var spans: [Span]
  }

  private func align(_ views: [ViewDimensions], in offeredBreadth: CGFloat?) -> CrossSection {
    let breadths = views.map { min(isRow ? $0.height : $0.width, offeredBreadth ?? .infinity) }
    let ascents = views.map { view in baseline.map { view[$0] } ?? 0 }
    let greatestAscent = ascents.max() ?? 0
    let drops = ascents.map { greatestAscent - $0 }
    let needed = zip(drops, breadths).map(+).max() ?? 0
    let whole = offeredBreadth ?? needed

    let spans = zip(drops, breadths).map { drop, own in
      switch alignment {
      case .fill: Span(start: drop, size: whole)
      case .center: Span(start: snapped((whole - own) / 2), size: own)
      case .trailing: Span(start: whole - own, size: own)
      case .lastBaseline where isRow: Span(start: drop + whole - needed, size: own)
      default: Span(start: drop, size: own)
      }
    }
    return CrossSection(breadth: whole, spans: spans)
  }

  /// A hidden view gets a slot of no length, in the middle of the gap where it would be.
  private func slots(of subviews: LayoutSubviews, along line: StackViewLine, across: CrossSection) -> [CGRect] {
    var visibleIndex = 0
    var position: CGFloat = 0
    return subviews.map { subview in
      let isBetweenViews = visibleIndex > 0 && visibleIndex < line.lengths.count
      let gap = isBetweenViews ? line.gaps[visibleIndex - 1] : 0
      if subview.isHiddenInStack {
        return slot(along: Span(start: position + gap / 2, size: 0), across: Span(start: 0, size: across.breadth))
      }
      let span = Span(start: position + gap, size: line.lengths[visibleIndex])
      position = span.start + span.size
      defer { visibleIndex += 1 }
      return slot(along: span, across: across.spans[visibleIndex])
    }
  }

  private func slot(along: Span, across: Span) -> CGRect {
    let horizontal = isRow ? along : across
    let vertical = isRow ? across : along
    let slot = CGRect(x: horizontal.start, y: vertical.start, width: horizontal.size, height: vertical.size)
    return slot.offsetBy(dx: margins.leading, dy: margins.top)
  }

  /// From edge to edge.
  private func gaps(between views: [LayoutSubview], offers: [ProposedViewSize]) -> [CGFloat] {
    views.indices.dropLast().map { index in
      let gap = views[index].spacingAfter ?? spacing
      if gap == .spacingUseSystem {
        guard isBaselineRelative else { return Self.systemSpacing }
        return views[index].spacing.distance(to: views[index + 1].spacing, along: axis)
      }
      guard isBaselineRelative else { return gap }
      let upper = views[index].dimensions(in: offers[index])
      let lower = views[index + 1].dimensions(in: offers[index + 1])
      return gap - (upper.height - upper[.lastTextBaseline]) - (lower[explicit: .firstTextBaseline] ?? 0)
    }
  }
}
