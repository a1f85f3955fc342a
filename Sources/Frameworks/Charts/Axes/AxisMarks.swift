import SwiftUI

/// Values on one edge of the plot, and what stands at each.
public struct _AxisGroup {
  typealias Parts = @MainActor (AxisValue, Axis) -> [AxisPart]

  var preset: AxisMarkPreset
  var position: AxisMarkPosition
  var values: AxisMarkValues
  var parts: Parts
}

typealias AxisGroup = _AxisGroup

/// - Support: exact
@MainActor @preconcurrency public protocol AxisContent {
  var _groups: [_AxisGroup] { get }
}

/// - Support: exact
public struct AnyAxisContent: AxisContent {
  public let _groups: [_AxisGroup]

  public init(_ content: any AxisContent) { _groups = content._groups }
  init(groups: [AxisGroup]) { _groups = groups }
}

extension _Missing: AxisContent {
  public var _groups: [_AxisGroup] { [] }
}

/// - Support: exact
@MainActor @preconcurrency @resultBuilder public struct AxisContentBuilder {
  public static func buildExpression(_ content: some AxisContent) -> AnyAxisContent { AnyAxisContent(content) }
  public static func buildBlock(_ parts: AnyAxisContent...) -> AnyAxisContent {
    AnyAxisContent(groups: parts.flatMap(\._groups))
  }

  public static func buildIf(_ content: AnyAxisContent?) -> AnyAxisContent { content ?? buildBlock() }
  public static func buildEither(first: AnyAxisContent) -> AnyAxisContent { first }
  public static func buildEither(second: AnyAxisContent) -> AnyAxisContent { second }
  public static func buildLimitedAvailability(_ content: AnyAxisContent) -> AnyAxisContent { content }
}

/// - Support: approximate
public struct AxisMarks: AxisContent {
  private let group: AxisGroup

  public var _groups: [_AxisGroup] { [group] }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    @AxisMarkBuilder content: @escaping (AxisValue) -> some AxisMark
  ) {
    group = AxisGroup(preset: preset, position: position, values: values) { value, _ in content(value)._parts }
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    @AxisMarkBuilder content: @escaping () -> some AxisMark
  ) {
    self.init(preset: preset, position: position, values: values) { _ in content() }
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    stroke: StrokeStyle? = nil
  ) {
    group = AxisGroup(
      preset: preset, position: position, values: values, parts: Self.usual(AxisValueLabel(), stroke: stroke))
  }

  public init<Format: FormatStyle & Sendable>(
    format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
    values: AxisMarkValues = .automatic, stroke: StrokeStyle? = nil
  )
  where Format.FormatInput: Plottable, Format.FormatOutput == String {
    let parts = Self.usual(AxisValueLabel(format: format), stroke: stroke)
    group = AxisGroup(preset: preset, position: position, values: values, parts: parts)
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    @AxisMarkBuilder content: @escaping (AxisValue) -> some AxisMark
  ) {
    group = AxisGroup(preset: preset, position: position, values: .listing(values)) { value, _ in content(value)._parts
    }
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    @AxisMarkBuilder content: @escaping () -> some AxisMark
  ) {
    self.init(preset: preset, position: position, values: values) { _ in content() }
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    stroke: StrokeStyle? = nil
  ) {
    group = AxisGroup(
      preset: preset, position: position, values: .listing(values), parts: Self.usual(AxisValueLabel(), stroke: stroke))
  }

  public init<Format: FormatStyle & Sendable>(
    format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
    values: [some Plottable], stroke: StrokeStyle? = nil
  )
  where Format.FormatInput: Plottable, Format.FormatOutput == String {
    let parts = Self.usual(AxisValueLabel(format: format), stroke: stroke)
    group = AxisGroup(preset: preset, position: position, values: .listing(values), parts: parts)
  }

  /// Only the x axis has ticks.
  private static func usual(_ label: AxisValueLabel, stroke: StrokeStyle?) -> AxisGroup.Parts {
    { _, axis in
      let ticks = axis == .horizontal ? AxisTick(stroke: stroke)._parts : []
      return AxisGridLine(stroke: stroke)._parts + ticks + label._parts
    }
  }
}
