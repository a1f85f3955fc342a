import SwiftUI

/// Takes all that is offered on the measured axes, whatever its content does, and gives a probe the size of the offer.
/// Its parent thus sees the same flexibility for a row as for a column, so switching cannot change the measurement.
private struct OfferLayout: Layout {
  /// Stands for no limit in the probe's size.
  static let unlimited: CGFloat = 100_000

  let axes: Axis.Set
  let alignment: HorizontalAlignment

  private var anchor: UnitPoint {
    switch alignment {
    case .leading: .leading
    case .trailing: .trailing
    default: .center
    }
  }

  func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { subviews[0].spacing }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    var size = subviews[0].sizeThatFits(proposal)
    if axes.contains(.horizontal), let width = proposal.width { size.width = width }
    if axes.contains(.vertical), let height = proposal.height { size.height = height }
    return size
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let content = subviews[0]
    let probe = subviews[1]
    let spot = CGPoint(x: bounds.minX + bounds.width * anchor.x, y: bounds.minY + bounds.height * anchor.y)
    content.place(at: spot, anchor: anchor, proposal: proposal)
    let offer = proposal.replacingUnspecifiedDimensions(by: CGSize(width: Self.unlimited, height: Self.unlimited))
    probe.place(at: bounds.origin, proposal: ProposedViewSize(offer))
  }
}

extension View {
  /// Reports the size that is offered on `axes`; the others, and those without a limit, are infinite.
  func readingOffer(on axes: Axis.Set, alignment: HorizontalAlignment, _ action: @escaping (CGSize) -> Void)
    -> some View
  {
    OfferLayout(axes: axes, alignment: alignment)({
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
