import SwiftUI

/// Puts views side by side at their ideal sizes, and starts a new line where the next would not fit.
struct WrappingRow: Layout {
  let spacing: CGSize

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let frames = frames(of: subviews, within: proposal.width ?? .infinity)
    return CGSize(width: frames.map(\.maxX).max() ?? 0, height: frames.map(\.maxY).max() ?? 0)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (subview, frame) in zip(subviews, frames(of: subviews, within: proposal.width ?? .infinity)) {
      subview.place(at: bounds.origin.moved(x: frame.minX, y: frame.minY), proposal: ProposedViewSize(frame.size))
    }
  }

  private func frames(of subviews: Subviews, within width: CGFloat) -> [CGRect] {
    var frames: [CGRect] = []
    for subview in subviews {
      let size = subview.sizeThatFits(.unspecified)
      var origin = frames.last.map { CGPoint(x: $0.maxX + spacing.width, y: $0.minY) } ?? .zero
      if !frames.isEmpty, origin.x + size.width > width + .slack {
        origin = CGPoint(x: 0, y: (frames.map(\.maxY).max() ?? 0) + spacing.height)
      }
      frames.append(CGRect(origin: origin, size: size))
    }
    return frames
  }
}
