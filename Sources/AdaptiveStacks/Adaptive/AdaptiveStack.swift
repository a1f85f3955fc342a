import SwiftUI

/// A row that becomes a column while a condition holds. Its views keep their state across the switch.
///
/// The horizontal alignment and the vertical spacing are the column's; the other two are the row's. With a condition
/// on a length, the stack takes all that it is offered on that axis.
public struct AdaptiveStack<Content: View>: View {
  private let row: HStackLayout
  private let column: VStackLayout
  private let condition: StackCondition
  private let order: ColumnOrder
  private let animation: Animation?
  private let content: Content

  @CurrentSituation private var situation
  @Environment(\.accessibilityReduceMotion) private var reducesMotion
  @State private var measures = StackCondition.Measures()
  @State private var hasOffer = false

  /// `animation` is for the switch. The first measurement is never animated, and nothing is under Reduce Motion.
  public init(
    horizontalAlignment: HorizontalAlignment = .center, horizontalSpacing: CGFloat? = nil,
    verticalAlignment: VerticalAlignment = .center,
    verticalSpacing: CGFloat? = nil, spacing: CGFloat? = nil, condition: StackCondition = .compact,
    columnOrder: ColumnOrder = .source,
    animation: Animation? = nil, @ViewBuilder content: () -> Content
  ) {
    Misuse.report(condition.problems)
    row = HStackLayout(alignment: verticalAlignment, spacing: Misuse.checked(spacing: horizontalSpacing ?? spacing))
    column = VStackLayout(alignment: horizontalAlignment, spacing: Misuse.checked(spacing: verticalSpacing ?? spacing))
    self.condition = condition
    order = columnOrder
    self.animation = animation
    self.content = content()
  }

  /// A column while `condition` returns true for the horizontal size class and the type size.
  public init(
    horizontalAlignment: HorizontalAlignment = .center, horizontalSpacing: CGFloat? = nil,
    verticalAlignment: VerticalAlignment = .center,
    verticalSpacing: CGFloat? = nil, spacing: CGFloat? = nil,
    condition: @escaping (UserInterfaceSizeClass?, DynamicTypeSize) -> Bool,
    columnOrder: ColumnOrder = .source, animation: Animation? = nil, @ViewBuilder content: () -> Content
  ) {
    self.init(
      horizontalAlignment: horizontalAlignment, horizontalSpacing: horizontalSpacing,
      verticalAlignment: verticalAlignment,
      verticalSpacing: verticalSpacing, spacing: spacing, condition: StackCondition(condition),
      columnOrder: columnOrder, animation: animation,
      content: content)
  }

  public var body: some View {
    if condition.axes.isEmpty {
      stack
    } else {
      stack.environment(\.enclosingMeasures, EnclosingMeasures(axes: condition.axes, measures: measures))
        .readingOffer(on: condition.axes, alignment: column.alignment) { offer in
          update(isFirst: !hasOffer) { $0.offer = offer }
          hasOffer = true
        }
        .background { if condition.needsRowWidth { rowProbe } }
    }
  }

  private var isColumn: Bool { condition.holds(situation.with(measures)) }

  private var layout: AnyLayout {
    guard isColumn else { return AnyLayout(row) }
    if order == .source { return AnyLayout(column) }
    return AnyLayout(OrderedColumn(column: column, order: order))
  }

  @ViewBuilder private var stack: some View {
    if let animation {
      layout { content }.animation(reducesMotion ? nil : animation, value: isColumn)
    } else {
      layout { content }
    }
  }

  /// The copy is told that it fits, so that views which hide when the row does not are counted.
  private var rowProbe: some View {
    let fitting = EnclosingMeasures(axes: condition.axes, measures: .init(offer: measures.offer))
    return row { content }
      .environment(\.enclosingMeasures, fitting)
      .fixedSize()
      .onGeometryChange(for: CGFloat.self, of: \.size.width) { width in
        update(isFirst: measures.idealRowWidth == 0) { $0.idealRowWidth = width }
      }
      .hidden()
  }

  /// A switch is animated as a change of state, so that the views around the stack move with it.
  private func update(isFirst: Bool, _ change: (inout StackCondition.Measures) -> Void) {
    var new = measures
    change(&new)
    let switches = condition.holds(situation.with(new)) != isColumn
    let isAnimated = switches && !isFirst && !reducesMotion
    var transaction = Transaction(animation: isAnimated ? animation : nil)
    transaction.disablesAnimations = isFirst
    withTransaction(transaction) { measures = new }
  }
}
