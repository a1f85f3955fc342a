import SwiftUI

/// Turns data into places along one side of the plot. The category with index n covers the values from n to n + 1.
struct Scale {
  let axis: Axis
  /// Nil if nothing is placed along it.
  let kind: Datum.Kind?
  let type: ScaleType
  private(set) var categories: [Datum] = []
  private(set) var span = 0.0...1.0
  /// The length of the shortest bin in the data.
  private(set) var leastBin = 0.0
  /// The step out to which the domain was rounded. The first marks keep it, although the wider span might suit another.
  private(set) var roundedStep: Double?
  /// Whether only a part of the data is in view.
  private(set) var isScrolled = false
  /// In points. It is known only once the plot is placed.
  var length: CGFloat = 0
  /// What a label takes at the top of each category's band.
  var headroom: CGFloat = 0
  var padding: PlotDimensionScaleRange

  private var indices: [Datum: Int] = [:]
  private var isReversed: Bool

  /// `rounding` are the axis's values, out to which a domain of numbers goes unless it is given.
  init(_ axis: Axis, channels: [Mark.Channel], settings: ScaleSettings, rounding: [AxisMarkValues]) {
    let listed = settings.domain.listed.flatMap { $0.allSatisfy(\.number.isFinite) && !$0.isEmpty ? $0 : nil }
    let all = listed ?? channels.flatMap(\.data)
    let kind = all.first?.kind
    let data = all.filter { $0.kind == kind }
    self.axis = axis
    self.kind = kind
    type = settings.type ?? .linear
    isReversed = settings.domain.isReversed
    padding = settings.range
    if kind == .category {
      categories = data.uniqued()
      indices = Dictionary(uniqueKeysWithValues: zip(categories, 0...))
      span = 0...Double(categories.count)
    } else if let low = data.map(\.number).min(), let high = data.map(\.number).max() {
      span = low...high
      if listed == nil, kind == .number { widen(includingZero: settings.domain.includesZero, rounding: rounding) }
      if listed != nil, data[0].number > data[data.count - 1].number { isReversed = true }
      if span.lowerBound == span.upperBound { span = span.lowerBound.nextDown - 1...span.upperBound.nextUp + 1 }
      leastBin = channels.compactMap(\.binLength).min() ?? 0
    }
    if let length = settings.visibleLength { scroll(to: settings.scrollPosition, showing: length) }
  }

  private mutating func widen(includingZero: Bool?, rounding: [AxisMarkValues]) {
    if type == .log {
      span =
        pow(
          10, type.straightened(span.lowerBound).rounded(.down))...pow(
          10, type.straightened(span.upperBound).rounded(.up))
      return
    }
    if includingZero ?? true { include(0) }
    if span == 0...0 { include(1) }
    for values in rounding {
      if case .listed(let data) = values.rule {
        for datum in data where datum.kind == .number && datum.number.isFinite { include(datum.number) }
      }
    }
    guard let values = rounding.first, let step = numberStep(for: values, isRounded: true), step > 0 else { return }
    if values.roundsLowerBound ?? true { include((span.lowerBound / step + Steps.slack).rounded(.down) * step) }
    if values.roundsUpperBound ?? true { include((span.upperBound / step - Steps.slack).rounded(.up) * step) }
    roundedStep = step
  }

  private mutating func include(_ value: Double) {
    if value.isFinite { span = min(value, span.lowerBound)...max(value, span.upperBound) }
  }

  private mutating func scroll(to position: Datum?, showing length: Double) {
    guard length > 0, length < span.upperBound - span.lowerBound else { return }
    let start = (position.flatMap(value) ?? span.lowerBound).clamped(span.lowerBound, span.upperBound - length)
    span = start...start + length
    isScrolled = true
  }

  func numberStep(for values: AxisMarkValues, isRounded: Bool = false) -> Double? {
    switch values.rule {
    case .numbers(let step): return step
    case .automatic(let count, let least):
      guard span.upperBound > span.lowerBound else { return nil }
      return Steps.number(
        covering: span, isRounded: isRounded, intervals: count.map { max(1, $0 - 1) } ?? Steps.usualIntervals,
        atLeast: least)
    case .dates, .listed: return nil
    }
  }

  // MARK: Places

  /// Nil for a datum of another kind, or a category that the domain leaves out.
  func value(of datum: Datum) -> Double? {
    guard datum.kind == kind else { return nil }
    return kind == .category ? indices[datum].map(Double.init) : datum.number
  }

  func shows(_ datum: Datum) -> Bool {
    guard let value = value(of: datum) else { return false }
    let slack = (span.upperBound - span.lowerBound) * Steps.slack
    if kind == .category { return value >= span.lowerBound.rounded(.down) && value < span.upperBound }
    return value >= span.lowerBound - slack && value <= span.upperBound + slack
  }

  /// Numbers grow upwards. Categories and dates run down, as a list does.
  private var runsBackwards: Bool { isReversed != (axis == .vertical && kind == .number) }
  private var room: CGFloat { length - padding.startPadding - padding.endPadding }
  private var straightSpan: (start: Double, length: Double) {
    let start = type.straightened(span.lowerBound)
    return (start, type.straightened(span.upperBound) - start)
  }

  func position(of value: Double) -> CGFloat {
    let share = (type.straightened(value) - straightSpan.start) / straightSpan.length
    let along = (padding.startPadding + (share.isNaN ? 0 : share) * room).clamped(-Limits.length, Limits.length)
    return runsBackwards ? length - along : along
  }

  func datum(at position: CGFloat) -> Datum? {
    let along = (runsBackwards ? length - position : position) - padding.startPadding
    let value = type.bent(straightSpan.start + along / room * straightSpan.length)
    guard let kind, value.isFinite else { return nil }
    guard kind == .category else { return Datum(value, kind: kind) }
    return (0..<Double(categories.count)).contains(value) ? categories[Int(value)] : nil
  }

  /// A category's band or a bin's ends. A lone number or date has no length.
  func extent(of bin: Bin) -> Extent? {
    guard let start = value(of: bin.start) else { return nil }
    guard kind == .category else { return Extent(position(of: start), position(of: bin.end?.number ?? start)) }
    let band = Extent(position(of: start), position(of: start + 1))
    return Extent(min(band.low + headroom, band.high), band.high)
  }

  func extent(of channel: Mark.Channel) -> Extent? {
    switch channel {
    case .points(let start, let end): return Extent(start ?? 0, end ?? length)
    case .value(let bin): return extent(of: bin)
    case .range(let start, let end):
      guard let from = extent(of: start), let to = extent(of: end) else { return nil }
      return Extent(from.middle, to.middle)
    }
  }
}

/// Two places along one side of the plot, in either order.
struct Extent {
  let start, end: CGFloat

  init(_ start: CGFloat, _ end: CGFloat) {
    self.start = start
    self.end = end
  }

  var low: CGFloat { min(start, end) }
  var high: CGFloat { max(start, end) }
  var middle: CGFloat { (start + end) / 2 }
  var length: CGFloat { high - low }

  /// Around the same middle.
  func resized(to length: CGFloat) -> Extent { Extent(middle - length / 2, middle + length / 2) }
}

extension Mark.Channel {
  fileprivate var binLength: Double? {
    guard case .value(let bin) = self else { return nil }
    return bin.end.map { $0.number - bin.start.number }
  }
}
