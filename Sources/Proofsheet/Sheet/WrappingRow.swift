import SwiftUI

/// Puts views side by side at their ideal sizes, and starts a new line where the next would not fit.
struct WrappingRow: Layout {
  let spacing: CGSize
  /// Whether each view gets the room of the widest, so that the lines form columns.
  var hasEvenPitch = false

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
    let sizes = subviews.map { $0.sizeThatFits(.unspecified) }
    let leastWidth = hasEvenPitch ? sizes.map(\.width).max() ?? 0 : 0
    for own in sizes {
      let size = CGSize(width: max(own.width, leastWidth), height: own.height)
      var origin = frames.last.map { CGPoint(x: $0.maxX + spacing.width, y: $0.minY) } ?? .zero
      if !frames.isEmpty, origin.x + size.width > width + .slack {
        origin = CGPoint(x: 0, y: (frames.map(\.maxY).max() ?? 0) + spacing.height)
      }
      frames.append(CGRect(origin: origin, size: size))
    }
    return frames
  }
}
