import SwiftUI

/// Takes all that is offered on the measured axes, whatever its content does, and gives a probe the size of the offer.
/// Its parent thus sees the same flexibility for a row as for a column, so switching cannot change the measurement.
private struct OfferLayout: Layout {
  /// Stands for no limit in the probe's size.
  static let unlimited: CGFloat = 100_000

  let axes: Axis.Set
  let anchor: UnitPoint

  func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { subviews[0].spacing }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let content = subviews[0].sizeThatFits(proposal)
    return CGSize(
      width: (axes.contains(.horizontal) ? proposal.width : nil) ?? content.width,
      height: (axes.contains(.vertical) ? proposal.height : nil) ?? content.height)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(
      at: CGPoint(x: bounds.minX + bounds.width * anchor.x, y: bounds.minY + bounds.height * anchor.y), anchor: anchor,
      proposal: proposal)
    let offer = proposal.replacingUnspecifiedDimensions(by: CGSize(width: Self.unlimited, height: Self.unlimited))
    subviews[1].place(at: bounds.origin, proposal: ProposedViewSize(offer))
  }
}

extension View {
  /// Reports the size that is offered on `axes`; the others, and those without a limit, are infinite.
  func readingOffer(on axes: Axis.Set, alignment: HorizontalAlignment, _ action: @escaping (CGSize) -> Void)
    -> some View
  {
    OfferLayout(axes: axes, anchor: alignment == .leading ? .leading : alignment == .trailing ? .trailing : .center)({
      self
      Color.clear.onGeometryChange(for: CGSize.self) { proxy in
        func length(_ value: CGFloat, _ axis: Axis.Set) -> CGFloat {
          axes.contains(axis) && value < OfferLayout.unlimited ? value : .infinity
        }
        return CGSize(width: length(proxy.size.width, .horizontal), height: length(proxy.size.height, .vertical))
      } action: {
        action($0)
      }
      .hidden()
    })
  }
}
