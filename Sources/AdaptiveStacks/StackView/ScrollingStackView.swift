import SwiftUI

/// A `StackView` in a scroll view: as wide as its frame across its axis, and as long as its views along it. It has all
/// of the stack's properties and methods.
@dynamicMemberLookup public struct ScrollingStackView: View {
  private var stack: StackView

  public init<Content: View>(
    axis: Axis = .vertical, distribution: StackView.Distribution = .fill, alignment: StackView.Alignment = .fill,
    spacing: CGFloat = 0,
    margins: EdgeInsets = EdgeInsets(), isBaselineRelativeArrangement: Bool = false,
    @ViewBuilder content: () -> Content = { EmptyView() }
  ) {
    stack = StackView(
      axis: axis, distribution: distribution, alignment: alignment, spacing: spacing, margins: margins,
      isBaselineRelativeArrangement: isBaselineRelativeArrangement, content: content)
  }

  public init(arrangedSubviews: [any View], axis: Axis = .vertical) {
    self.init(axis: axis)
    for view in arrangedSubviews { stack.addArrangedSubview(AnyView(view)) }
  }

  public var body: some View { ScrollView(stack.axis == .vertical ? .vertical : .horizontal) { stack } }

  public subscript<Value>(dynamicMember path: WritableKeyPath<StackView, Value>) -> Value {
    get { stack[keyPath: path] }
    set { stack[keyPath: path] = newValue }
  }

  public var arrangedSubviews: [StackView.ArrangedSubview] { stack.arrangedSubviews }

  @discardableResult public mutating func addArrangedSubview(_ view: some View) -> StackView.ArrangedSubview {
    stack.addArrangedSubview(view)
  }

  @discardableResult public mutating func insertArrangedSubview(_ view: some View, at index: Int)
    -> StackView.ArrangedSubview
  {
    stack.insertArrangedSubview(view, at: index)
  }

  public mutating func insertArrangedSubview(_ subview: StackView.ArrangedSubview, at index: Int) {
    stack.insertArrangedSubview(subview, at: index)
  }
  public mutating func removeArrangedSubview(_ subview: StackView.ArrangedSubview) {
    stack.removeArrangedSubview(subview)
  }
  public mutating func setCustomSpacing(_ spacing: CGFloat, after subview: StackView.ArrangedSubview) {
    stack.setCustomSpacing(spacing, after: subview)
  }
  public func customSpacing(after subview: StackView.ArrangedSubview) -> CGFloat { stack.customSpacing(after: subview) }
  public mutating func setHidden(_ isHidden: Bool, for subview: StackView.ArrangedSubview) {
    stack.setHidden(isHidden, for: subview)
  }
}
