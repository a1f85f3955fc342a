import SwiftUI

/// The marks of one `AxisMarks`, with their labels resolved.
@MainActor struct AxisPlan {
  /// A part, at its value.
  struct Item {
    let part: AxisPart
    let datum: Datum
    /// The value after it, halfway to which a centred part stands.
    let next: Datum?
  }

  struct Label {
    let item: Item
    let options: AxisLabel
    let node: Node

    @MainActor var size: CGSize { node.size(for: .unspecified) }
  }

  /// Measured on iOS, between a label and the plot or its line.
  static let labelSpacing: CGFloat = 4

  let edge: Edge
  /// Whether the labels lie inside the plot, as those of the categories of level bars do.
  let isInset: Bool
  /// Whether a label is centred on its value, and does not follow its line.
  let isAligned: Bool
  private(set) var lines: [Item] = []
  private(set) var labels: [Label] = []

  init(_ group: AxisGroup, isFirst: Bool, scale: Scale, context: _ViewContext) {
    let isRowOfCategories = scale.axis == .vertical && scale.kind == .category
    let isLeading = group.position == .leading || (isRowOfCategories && group.position != .trailing)
    edge = scale.axis == .horizontal ? (group.position == .top ? .top : .bottom) : (isLeading ? .leading : .trailing)
    isInset = group.preset == .inset || (isRowOfCategories && group.preset == .automatic)
    isAligned = group.preset == .aligned

    let ticks = Ticks(group.values, isFirst: isFirst, on: scale, calendar: context.environment.calendar)
    for (index, datum) in ticks.data.enumerated() {
      let value = AxisValue(datum: datum, index: index, count: ticks.data.count)
      for (slot, part) in group.parts(value, scale.axis).enumerated() {
        let item = Item(part: part, datum: datum, next: ticks.value(after: index))
        guard case .label(let options) = part.kind else {
          lines.append(item)
          continue
        }
        let view = Self.styled(options.content?(value) ?? AnyView(ticks.text(datum)), as: part, options)
        let inner = context.entering(.row(index)).entering(.slot(slot)).inside(axis: nil)
        // The end labels reach past the chart's frame, as on iOS. An offset tells the check that this is meant.
        if let node = inner.layer(of: view.offset(x: 0, y: 0)) {
          labels.append(Label(item: item, options: options, node: node))
        }
      }
    }
  }

  @ViewBuilder private static func styled(_ content: AnyView, as part: AxisPart, _ options: AxisLabel) -> some View {
    let label = content.accessibilityHidden(true).font(part.font ?? .caption2).foregroundStyle(
      part.foreground ?? AnyShapeStyle(Color.secondary))
    switch options.orientation {
    case .automatic, .horizontal: label
    case .vertical, .verticalReversed: label.turned(clockwise: options.orientation == .vertical)
    }
  }

  private var isUpright: Bool { edge == .leading || edge == .trailing }

  /// Between a label and the plot.
  func spacing(of label: Label) -> CGFloat {
    (isUpright ? label.options.horizontalSpacing : label.options.verticalSpacing) ?? Self.labelSpacing
  }

  /// What the labels take outside the plot.
  var depth: CGFloat {
    guard !isInset else { return 0 }
    return labels.map { (isUpright ? $0.size.width : $0.size.height) + spacing(of: $0) }.max() ?? 0
  }

  /// What they take inside each category's band.
  var headroom: CGFloat { isInset && isUpright ? labels.map { $0.size.height + Self.labelSpacing }.max() ?? 0 : 0 }
}

/// The values that an axis marks, and its own way of writing them.
@MainActor struct Ticks {
  private(set) var data: [Datum] = []
  private(set) var text: (Datum) -> Text = { Text(verbatim: $0.name) }

  /// With `isFirst`, these are the values out to which the domain was rounded.
  init(_ values: AxisMarkValues, isFirst: Bool, on scale: Scale, calendar: Calendar) {
    switch scale.kind {
    case nil: return
    case .category: data = scale.categories
    case .number: markNumbers(step: (isFirst ? scale.roundedStep : nil) ?? scale.numberStep(for: values), on: scale)
    case .date: markDates(values.rule, on: scale, calendar: calendar)
    }
    if case .listed(let listed) = values.rule { data = listed }
    data = data.filter(scale.shows)
  }

  private mutating func markNumbers(step: Double?, on scale: Scale) {
    var numbers = step.map { Steps.multiples(of: $0, in: scale.span) } ?? []
    if scale.type == .log {
      let exponents = scale.type.straightened(scale.span.lowerBound)...scale.type.straightened(scale.span.upperBound)
      numbers = Steps.multiples(of: 1, in: exponents).map(scale.type.bent)
    }
    data = numbers.map { Datum($0) }
    text = { Text($0.number, format: .number) }
  }

  private mutating func markDates(_ rule: AxisMarkValues.Rule, on scale: Scale, calendar: Calendar) {
    var intervals = Steps.usualIntervals
    if case .automatic(let count?, _) = rule { intervals = max(1, count) }
    if case .listed(let listed) = rule { intervals = max(1, listed.count) }
    var step = DateStep(covering: scale.span, intervals: intervals, atLeast: scale.leastBin)
    if case .dates(let given) = rule { step = given }
    data = step.dates(in: scale.span, calendar: calendar).map(Datum.init)
    // The end of the last bin is no part of the data.
    if scale.leastBin > 0 { data.removeAll { $0.number >= scale.span.upperBound } }
    let format = step.format(for: scale.span)
    text = { Text($0.date, format: format) }
  }

  /// After the last, it is as far again.
  func value(after index: Int) -> Datum? {
    if index + 1 < data.count { return data[index + 1] }
    guard index > 0, data[index].kind != .category else { return nil }
    return Datum(2 * data[index].number - data[index - 1].number, kind: data[index].kind)
  }
}
