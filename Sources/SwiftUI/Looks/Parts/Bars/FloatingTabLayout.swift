/// The items of a floating tab bar, at an even pitch. Each is as wide as the selection's capsule, which is wider than
/// the pitch, so neighbours overlap.
struct FloatingTabLayout: StockLayout {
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
    let widths = itemWidths(of: subviews, within: bounds.width)
    let overlap = (widths.reduce(0, +) - bounds.width) / CGFloat(max(1, subviews.count - 1))
    var x = bounds.minX
    for (item, width) in zip(subviews, widths) {
      item.place(at: CGPoint(x: x, y: bounds.minY), proposal: ProposedViewSize(width: width, height: bounds.height))
      x += width - overlap
    }
  }

  /// Where the widest label is too long for an even pitch, each item follows its own label.
  private func itemWidths(of items: Subviews, within width: CGFloat) -> [CGFloat] {
    let count = CGFloat(items.count)
    let room = width - figures.overlap
    if widestLabel(of: items) + figures.overlap <= room / count {
      return Array(repeating: evenWidth(of: items, within: width), count: items.count)
    }
    let labels = items.map { $0.sizeThatFits(.unspecified).width }
    let total = labels.reduce(0, +)
    guard total > 0 else { return labels }
    guard total <= room else { return labels.map { $0 * width / total } }
    return labels.map { $0 + (room - total) / count + figures.overlap }
  }

  /// A long label widens the selection at the cost of the pitch, as long as the labels stay apart.
  private func evenWidth(of items: Subviews, within width: CGFloat) -> CGFloat {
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
