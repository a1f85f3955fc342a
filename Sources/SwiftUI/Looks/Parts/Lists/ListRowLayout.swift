/// Content that is a little taller than a line of text takes some of its row's padding, and leaves the row as it is.
struct SnugFit {
  /// In whole points. Taller content gets its whole padding.
  var tallestContent: CGFloat
  /// The height that is counted for content that fits.
  var countedHeight: CGFloat
}

/// Insets a row's content, and centres it in the minimum height.
struct ListRowLayout: StockLayout {
  let insets: EdgeInsets
  let minimumHeight: CGFloat
  let snugFit: SnugFit?

  private func offer(_ width: CGFloat?) -> ProposedViewSize {
    ProposedViewSize(width: width.map { max(0, $0 - insets.width) }, height: nil)
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let content = subviews[0].sizeThatFits(offer(proposal.width))
    var height = content.height + insets.height
    if let snugFit, content.height.rounded() <= snugFit.tallestContent {
      height = min(height, snugFit.countedHeight + insets.height)
    }
    return CGSize(width: proposal.width ?? content.width + insets.width, height: max(height, minimumHeight))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    let spot = CGPoint(x: bounds.minX + insets.leading, y: bounds.midY + (insets.top - insets.bottom) / 2)
    subviews[0].place(at: spot, anchor: .leading, proposal: offer(bounds.width))
  }
}
