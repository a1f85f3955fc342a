import SwiftUI

/// A layout's orientation belongs to its type, so there is a type for each axis.
protocol StackOrientation: SendableMetatype {
  static var axis: Axis { get }
}

enum Across: StackOrientation { static let axis = Axis.horizontal }
enum Down: StackOrientation { static let axis = Axis.vertical }

struct StackViewLayout<Orientation: StackOrientation>: Layout {
  let rules: StackViewRules

  static var layoutProperties: LayoutProperties {
    var properties = LayoutProperties()
    properties.stackOrientation = Orientation.axis
    return properties
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    func finite(_ length: CGFloat?) -> CGFloat? { length?.isFinite == true ? length : nil }
    if let width = proposal.width, let height = proposal.height { return CGSize(width: width, height: height) }
    let own = rules.arrange(
      subviews, in: ProposedViewSize(width: finite(proposal.width), height: finite(proposal.height))
    ).size
    return proposal.replacingUnspecifiedDimensions(by: own)
  }

  /// A view that does not stretch to its slot sits at the leading side, as a label's text does.
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (subview, slot) in zip(subviews, rules.arrange(subviews, in: ProposedViewSize(bounds.size)).slots) {
      subview.place(
        at: CGPoint(x: bounds.minX + slot.minX, y: bounds.minY + slot.midY), anchor: .leading,
        proposal: ProposedViewSize(slot.size))
    }
  }

  /// A row takes its baselines from its tallest view; a column from its first and its last.
  func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) -> CGFloat? {
    guard guide == .firstTextBaseline || guide == .lastTextBaseline else { return nil }
    let slots = rules.arrange(subviews, in: ProposedViewSize(bounds.size)).slots
    let views = zip(subviews, slots)
      .filter { subview, _ in !subview.isHiddenInStack }
      .map { subview, slot in (size: subview.dimensions(in: ProposedViewSize(slot.size)), slot: slot) }
    let tallest = views.max { $0.size.height < $1.size.height }
    let outermost = guide == .firstTextBaseline ? views.first : views.last
    let chosen = rules.axis == .horizontal ? tallest : outermost
    return chosen.map { bounds.minY + $0.slot.midY - $0.size.height / 2 + $0.size[guide] }
  }
}
