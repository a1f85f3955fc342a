import Proofsheet

/// Puts views side by side at their ideal sizes, and starts a new line when one is full.
struct FlowLayout: Layout {
  /// Whether it takes all of the width that it is offered.
  var fills = false

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let frames = frames(of: subviews, width: proposal.width)
    return CGSize(
      width: (fills ? proposal.width : nil) ?? frames.map(\.maxX).max() ?? 0, height: frames.map(\.maxY).max() ?? 0)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    for (subview, frame) in zip(subviews, frames(of: subviews, width: proposal.width)) {
      subview.place(at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY), proposal: .unspecified)
    }
  }

  private func frames(of subviews: Subviews, width: CGFloat?) -> [CGRect] {
    var next = CGPoint.zero
    var bottom: CGFloat = 0
    return subviews.map { subview in
      let size = subview.sizeThatFits(.unspecified)
      if next.x > 0, next.x + size.width > width ?? .infinity { next = CGPoint(x: 0, y: bottom) }
      let frame = CGRect(origin: next, size: size)
      next.x += size.width
      bottom = max(bottom, next.y + size.height)
      return frame
    }
  }
}
