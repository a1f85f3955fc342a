import SwiftUI

/// UIStackView's geometry.
struct StackViewRules {
  var axis: Axis
  var distribution: StackView.Distribution
  var alignment: StackView.Alignment
  var spacing: CGFloat
  var margins: EdgeInsets
  var isBaselineRelative: Bool
  var scale: CGFloat

  private var isRow: Bool { axis == .horizontal }

  private func offer(_ along: CGFloat?, _ across: CGFloat?) -> ProposedViewSize {
    isRow ? ProposedViewSize(width: along, height: across) : ProposedViewSize(width: across, height: along)
  }

  private func length(_ size: CGSize) -> CGFloat { isRow ? size.width : size.height }
  private func breadth(_ size: CGSize) -> CGFloat { isRow ? size.height : size.width }
  private func snapped(_ value: CGFloat) -> CGFloat { (value * scale).rounded() / scale }

  /// The stack's size and each view's slot. Where the proposal is nil, the stack sizes itself.
  func arrange(_ subviews: LayoutSubviews, in proposal: ProposedViewSize) -> (size: CGSize, slots: [CGRect]) {
    let inset = CGSize(width: margins.leading + margins.trailing, height: margins.top + margins.bottom)
    let room = (isRow ? proposal.width : proposal.height).map { max(0, $0 - length(inset)) }
    let side = (isRow ? proposal.height : proposal.width).map { max(0, $0 - breadth(inset)) }
    let visible = subviews.filter { !$0.isHiddenInStack }

    // A column's text wraps at the column's width; a row's is measured on one line.
    let intrinsic = visible.map {
      isRow
        ? ProposedViewSize.unspecified
        : offer(nil, alignment == .fill ? side : min($0.sizeThatFits(.unspecified).width, side ?? .infinity))
    }
    var line = StackViewLine(
      views: visible, lengths: zip(visible, intrinsic).map { length($0.sizeThatFits($1)) },
      gaps: gaps(between: visible, offers: intrinsic))
    let total = room ?? line.idealLength(for: distribution)
    line.distribute(distribution, over: total, wholeLength: total + length(inset), snap: snapped)

    let sizes = visible.indices.map { visible[$0].dimensions(in: isRow ? offer(line.lengths[$0], nil) : intrinsic[$0]) }
    let breadths = sizes.map { min(isRow ? $0.height : $0.width, side ?? .infinity) }
    let baseline: VerticalAlignment? =
      !isRow
      ? nil : alignment == .firstBaseline ? .firstTextBaseline : alignment == .lastBaseline ? .lastTextBaseline : nil
    let above = sizes.map { view in baseline.map { view[$0] } ?? 0 }
    let drops = above.map { (above.max() ?? 0) - $0 }
    let needed = zip(drops, breadths).map(+).max() ?? 0
    let thickness = side ?? needed

    var slots = [CGRect]()
    var index = 0
    var position = CGFloat(0)
    func add(_ start: CGFloat, _ length: CGFloat, _ offset: CGFloat, _ breadth: CGFloat) {
      let slot =
        isRow
        ? CGRect(x: start, y: offset, width: length, height: breadth)
        : CGRect(x: offset, y: start, width: breadth, height: length)
      slots.append(slot.offsetBy(dx: margins.leading, dy: margins.top))
    }
    for subview in subviews {
      let gap = index > 0 && index < visible.count ? line.gaps[index - 1] : 0
      guard !subview.isHiddenInStack else {
        add(position + gap / 2, 0, 0, thickness)
        continue
      }
      let own = alignment == .fill ? thickness : breadths[index]
      let offset =
        switch alignment {
        case .center: snapped((thickness - own) / 2)
        case .trailing: thickness - own
        case .lastBaseline where isRow: drops[index] + thickness - needed
        default: drops[index]
        }
      add(position + gap, line.lengths[index], offset, own)
      position = position + gap + line.lengths[index]
      index = index + 1
    }
    let size = isRow ? CGSize(width: total, height: thickness) : CGSize(width: thickness, height: total)
    return (CGSize(width: size.width + inset.width, height: size.height + inset.height), slots)
  }

  /// From edge to edge.
  private func gaps(between views: [LayoutSubview], offers: [ProposedViewSize]) -> [CGFloat] {
    views.indices.dropLast().map { index in
      let gap = views[index].spacingAfter ?? spacing
      if gap == .spacingUseSystem {
        return isBaselineRelative ? views[index].spacing.distance(to: views[index + 1].spacing, along: axis) : 8
      }
      guard isBaselineRelative else { return gap }
      let upper = views[index].dimensions(in: offers[index])
      let lower = views[index + 1].dimensions(in: offers[index + 1])
      return gap - (upper.height - upper[.lastTextBaseline]) - (lower[explicit: .firstTextBaseline] ?? 0)
    }
  }
}
