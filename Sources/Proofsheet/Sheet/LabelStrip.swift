import SwiftUI

/// Centres each label on its position. One that would collide goes a tier up, or is left out if there are no more tiers.
struct LabelStrip: Layout {
  private struct Spot {
    let left: CGFloat
    /// From 0 at the bottom.
    let tier: Int
  }

  private static let tierHeight: CGFloat = 14
  private static let leastSpacing: CGFloat = 6

  let positions: [CGFloat]
  let tierCount: Int

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let width = proposal.width ?? 0
    let topTier = spots(for: subviews, width: width).compactMap { $0?.tier }.max() ?? 0
    return CGSize(width: width, height: CGFloat(topTier + 1) * Self.tierHeight)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (subview, spot) in zip(subviews, spots(for: subviews, width: bounds.width)) {
      guard let spot else {
        subview.place(at: CGPoint(x: bounds.minX, y: bounds.maxY), anchor: .bottomLeading, proposal: .zero)
        continue
      }
      let corner = CGPoint(x: bounds.minX + spot.left, y: bounds.maxY - CGFloat(spot.tier) * Self.tierHeight)
      subview.place(at: corner, anchor: .bottomLeading, proposal: .unspecified)
    }
  }

  /// Nil for a label that is left out.
  private func spots(for subviews: Subviews, width: CGFloat) -> [Spot?] {
    var takenByTier = [[ClosedRange<CGFloat>]](repeating: [], count: tierCount)
    return zip(subviews, positions).map { subview, position in
      let length = subview.sizeThatFits(.unspecified).width
      let left = (position - length / 2).clamped(0, max(0, width - length))
      let right = left + length
      let needed = (left - Self.leastSpacing)...(right + Self.leastSpacing)
      let freeTier = takenByTier.firstIndex { taken in !taken.contains { $0.overlaps(needed) } }
      guard let freeTier else { return nil }
      takenByTier[freeTier].append(left...right)
      return Spot(left: left, tier: freeTier)
    }
  }
}
