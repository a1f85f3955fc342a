/// The items of a floating tab bar, at an even pitch. Each is as wide as the selection's capsule, which is wider than
/// the pitch, so neighbours overlap.
struct FloatingTabLayout: Layout {
  let figures: FloatingTabBarFigures.Items
  /// Otherwise the bar is only as wide as its items need.
  let fillsWidth: Bool

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let pitch = max(figures.leastPitch, widestLabel(of: subviews) + figures.labelGap)
    let itemWidth = max(pitch + figures.overlap, widestLabel(of: subviews) + 2 * figures.labelPadding)
    let idealWidth = itemWidth + pitch * CGFloat(subviews.count - 1)
    let offer = proposal.replacingUnspecifiedDimensions(by: CGSize(width: idealWidth, height: 0))
    return CGSize(width: fillsWidth ? offer.width : min(idealWidth, offer.width), height: offer.height)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    let width = itemWidth(of: subviews, within: bounds.width)
    let pitch = (bounds.width - width) / CGFloat(max(1, subviews.count - 1))
    for (index, item) in subviews.enumerated() {
      let origin = CGPoint(x: bounds.minX + pitch * CGFloat(index), y: bounds.minY)
      item.place(at: origin, proposal: ProposedViewSize(width: width, height: bounds.height))
    }
  }

  /// A long label widens the selection at the cost of the pitch, as long as the labels stay apart.
  private func itemWidth(of items: Subviews, within width: CGFloat) -> CGFloat {
    let steps = CGFloat(items.count - 1)
    let label = widestLabel(of: items)
    let even = (width + figures.overlap * steps) / CGFloat(items.count)
    let widest = width - steps * (label + figures.labelGap)
    return max(even, min(label + 2 * figures.labelPadding, widest))
  }

  private func widestLabel(of items: Subviews) -> CGFloat {
    items.reduce(0) { max($0, $1.sizeThatFits(.unspecified).width) }
  }
}
