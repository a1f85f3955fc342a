import SwiftUI

/// A stack that behaves as UIStackView does. A view's intrinsic size is its ideal size.
///
/// Give it views in a builder, or make an empty one and add them. Added views come after the builder's.
public struct StackView: View {
  public enum Distribution: CaseIterable, Sendable {
    case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
  }

  public enum Alignment: CaseIterable, Sendable {
    case fill, leading, center, trailing
    /// For a horizontal stack; a vertical one treats these as `leading`.
    case firstBaseline, lastBaseline

    public static let top = leading
    public static let bottom = trailing
  }

  /// A view that was added to a stack.
  public struct ArrangedSubview: Identifiable, Equatable {
    public let id = UUID()
    fileprivate let view: AnyView

    public static func == (a: Self, b: Self) -> Bool { a.id == b.id }
  }

  public var axis: Axis
  public var distribution: Distribution
  public var alignment: Alignment
  /// Exact for the three fill distributions, and a minimum for the other two.
  public var spacing: CGFloat
  public var margins: EdgeInsets
  /// In a vertical stack, the spacing runs from one view's last baseline to the next one's first.
  public var isBaselineRelativeArrangement: Bool
  public private(set) var arrangedSubviews: [ArrangedSubview] = []

  private let content: AnyView
  private var customSpacings: [ArrangedSubview.ID: CGFloat] = [:]
  private var hiddenIDs: Set<ArrangedSubview.ID> = []
  /// Views are identified by the order of their arrival, so a stack that a body builds anew keeps their state.
  private var arrivals: [ArrangedSubview.ID: Int] = [:]
  @Environment(\.displayScale) private var scale

  public init<Content: View>(
    axis: Axis = .horizontal, distribution: Distribution = .fill, alignment: Alignment = .fill, spacing: CGFloat = 0,
    margins: EdgeInsets = EdgeInsets(), isBaselineRelativeArrangement: Bool = false,
    @ViewBuilder content: () -> Content = { EmptyView() }
  ) {
    self.axis = axis
    self.distribution = distribution
    self.alignment = alignment
    self.spacing = spacing
    self.margins = margins
    self.isBaselineRelativeArrangement = isBaselineRelativeArrangement
    self.content = AnyView(content())
  }

  public var body: some View {
    let rules = StackViewRules(
      axis: axis, distribution: distribution, alignment: alignment,
      spacing: Misuse.checked(stackViewSpacing: spacing) ?? 0, margins: margins,
      isBaselineRelative: isBaselineRelativeArrangement && axis == .vertical, scale: scale)
    let layout =
      axis == .horizontal
      ? AnyLayout(StackViewLayout<Across>(rules: rules)) : AnyLayout(StackViewLayout<Down>(rules: rules))
    layout {
      content
      ForEach(arrangedSubviews.map { (arrival: arrivals[$0.id] ?? 0, subview: $0) }, id: \.arrival) { _, subview in
        arranged(subview)
      }
    }
  }

  private func arranged(_ subview: ArrangedSubview) -> some View {
    let isHidden = hiddenIDs.contains(subview.id)
    let spacingAfter = customSpacings[subview.id].flatMap(Misuse.checked(stackViewSpacing:))
    return subview.view
      .opacity(isHidden ? 0 : 1)
      .accessibilityHidden(isHidden)
      .layoutValue(key: StackSettings.self, value: StackSettings(spacingAfter: spacingAfter, isHidden: isHidden))
  }

  @discardableResult public mutating func addArrangedSubview(_ view: some View) -> ArrangedSubview {
    insertArrangedSubview(view, at: arrangedSubviews.count)
  }

  @discardableResult public mutating func insertArrangedSubview(_ view: some View, at index: Int) -> ArrangedSubview {
    let subview = ArrangedSubview(view: AnyView(view))
    insertArrangedSubview(subview, at: index)
    return subview
  }

  /// Moves a view that is in the stack already, with its custom spacing, or adds one that was elsewhere.
  public mutating func insertArrangedSubview(_ subview: ArrangedSubview, at index: Int) {
    arrangedSubviews.removeAll { $0 == subview }
    if arrivals[subview.id] == nil { arrivals.updateValue(arrivals.count, forKey: subview.id) }
    let nearest = min(max(index, 0), arrangedSubviews.count)
    if nearest != index {
      Misuse.report(["The index \(index) is outside 0...\(arrangedSubviews.count), so \(nearest) is used."])
    }
    arrangedSubviews.insert(subview, at: nearest)
  }

  public mutating func removeArrangedSubview(_ subview: ArrangedSubview) {
    arrangedSubviews.removeAll { $0 == subview }
    customSpacings[subview.id] = nil
  }

  public mutating func setCustomSpacing(_ spacing: CGFloat, after subview: ArrangedSubview) {
    customSpacings[subview.id] = spacing
  }
  public func customSpacing(after subview: ArrangedSubview) -> CGFloat {
    customSpacings[subview.id] ?? .spacingUseDefault
  }

  public mutating func setHidden(_ isHidden: Bool, for subview: ArrangedSubview) {
    if isHidden { hiddenIDs.insert(subview.id) } else { hiddenIDs.remove(subview.id) }
  }
}
