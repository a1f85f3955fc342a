/// Leading items, a title and trailing items, in that order.
///
/// The trailing items get their width first, and then the leading ones. The title is centred in the bar as far as the
/// items let it.
struct BarRowLayout: StockLayout {
  let titleMargin: CGFloat
  let idealHeight: CGFloat

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let idealWidth = subviews.reduce(2 * titleMargin) { $0 + $1.sizeThatFits(.unspecified).width }
    return proposal.replacingUnspecifiedDimensions(by: CGSize(width: idealWidth, height: idealHeight))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    func offer(_ width: CGFloat) -> ProposedViewSize { ProposedViewSize(width: max(0, width), height: bounds.height) }
    func idealWidth(of items: LayoutSubview) -> CGFloat { items.sizeThatFits(.unspecified).width.rounded(.up) }
    let leading = subviews[0]
    let title = subviews[1]
    let trailing = subviews[2]

    let trailingWidth = min(idealWidth(of: trailing), bounds.width)
    let leadingWidth = min(idealWidth(of: leading), bounds.width - trailingWidth)
    leading.place(at: CGPoint(x: bounds.minX, y: bounds.midY), anchor: .leading, proposal: offer(leadingWidth))
    trailing.place(at: CGPoint(x: bounds.maxX, y: bounds.midY), anchor: .trailing, proposal: offer(trailingWidth))

    let start = bounds.minX + leadingWidth + titleMargin
    let end = bounds.maxX - trailingWidth - titleMargin
    let titleOffer = offer(end - start)
    let titleWidth = title.sizeThatFits(titleOffer).width
    let centred = bounds.midX - titleWidth / 2
    let x = max(start, min(centred, end - titleWidth))
    title.place(at: CGPoint(x: x, y: bounds.midY), anchor: .leading, proposal: titleOffer)
  }
}
