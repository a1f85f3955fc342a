import SwiftUI

/// - Support: approximate
extension View {
  public func chartXAxis(_ visibility: Visibility) -> some View {
    changingChart { $0.x.isAxisHidden = visibility == .hidden }
  }

  public func chartXAxis(@AxisContentBuilder content: () -> some AxisContent) -> some View {
    let groups = content()._groups
    return changingChart { $0.x.groups = groups }
  }

  public func chartXAxisLabel(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let title = ScaleSettings.Title(
      position: position, alignment: alignment, spacing: spacing, content: AnyView(content()))
    return changingChart { $0.x.title = title }
  }

  public func chartXAxisLabel(
    _ title: LocalizedStringKey, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
    spacing: CGFloat? = nil
  ) -> some View {
    chartXAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(title) }
  }

  @_disfavoredOverload public func chartXAxisLabel(
    _ title: some StringProtocol, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
    spacing: CGFloat? = nil
  ) -> some View {
    chartXAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(title) }
  }

  public func chartXScale(domain: some ScaleDomain, range: PlotDimensionScaleRange? = nil, type: ScaleType? = nil)
    -> some View
  {
    chartXScale(range: range, type: type).changingChart { $0.x.domain = domain._domain }
  }

  public func chartXScale(range: PlotDimensionScaleRange? = nil, type: ScaleType? = nil) -> some View {
    changingChart { settings in
      settings.x.range = range ?? settings.x.range
      settings.x.type = type ?? settings.x.type
    }
  }

  public func chartXVisibleDomain(length: some Plottable & Numeric) -> some View {
    changingChart { $0.x.visibleLength = length.datum.number }
  }

  public func chartScrollPosition(initialX position: some Plottable) -> some View {
    changingChart { $0.x.scrollPosition = position.datum }
  }

  public func chartScrollPosition(x position: Binding<some Plottable>) -> some View {
    chartScrollPosition(initialX: position.wrappedValue)
  }

  public func chartYAxis(_ visibility: Visibility) -> some View {
    changingChart { $0.y.isAxisHidden = visibility == .hidden }
  }

  public func chartYAxis(@AxisContentBuilder content: () -> some AxisContent) -> some View {
    let groups = content()._groups
    return changingChart { $0.y.groups = groups }
  }

  public func chartYAxisLabel(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let title = ScaleSettings.Title(
      position: position, alignment: alignment, spacing: spacing, content: AnyView(content()))
    return changingChart { $0.y.title = title }
  }

  public func chartYAxisLabel(
    _ title: LocalizedStringKey, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
    spacing: CGFloat? = nil
  ) -> some View {
    chartYAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(title) }
  }

  @_disfavoredOverload public func chartYAxisLabel(
    _ title: some StringProtocol, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
    spacing: CGFloat? = nil
  ) -> some View {
    chartYAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(title) }
  }

  public func chartYScale(domain: some ScaleDomain, range: PlotDimensionScaleRange? = nil, type: ScaleType? = nil)
    -> some View
  {
    chartYScale(range: range, type: type).changingChart { $0.y.domain = domain._domain }
  }

  public func chartYScale(range: PlotDimensionScaleRange? = nil, type: ScaleType? = nil) -> some View {
    changingChart { settings in
      settings.y.range = range ?? settings.y.range
      settings.y.type = type ?? settings.y.type
    }
  }

  public func chartYVisibleDomain(length: some Plottable & Numeric) -> some View {
    changingChart { $0.y.visibleLength = length.datum.number }
  }

  public func chartScrollPosition(initialY position: some Plottable) -> some View {
    changingChart { $0.y.scrollPosition = position.datum }
  }

  public func chartScrollPosition(y position: Binding<some Plottable>) -> some View {
    chartScrollPosition(initialY: position.wrappedValue)
  }
}

/// A chart is drawn at rest, with the selection that its state has.
/// - Support: inert
extension View {
  public func chartXSelection(value: Binding<(some Plottable)?>) -> some View { self }
  public func chartXSelection(range: Binding<ClosedRange<some Plottable & Comparable>?>) -> some View { self }
  public func chartYSelection(value: Binding<(some Plottable)?>) -> some View { self }
  public func chartYSelection(range: Binding<ClosedRange<some Plottable & Comparable>?>) -> some View { self }
  public func chartAngleSelection(value: Binding<(some Plottable)?>) -> some View { self }
  public func accessibilityChartDescriptor(_ representable: Any) -> some View { self }
  public func chartScrollableAxes(_ axes: Axis.Set) -> some View { self }
  public func chartScrollTargetBehavior(_ behavior: ChartScrollTargetBehavior) -> some View { self }
  public func chartGesture(_ gesture: @escaping (ChartProxy) -> some Gesture) -> some View { self }
}

/// - Support: inert
public struct ChartScrollTargetBehavior: Sendable {
  public static let paging = Self()
  public static let page = Self()

  public static func unit(_ unit: some Plottable) -> Self { Self() }
  public static func matching(_ components: DateComponents) -> Self { Self() }
  public static func valueAligned(unit: some Plottable, majorAlignment: Self? = nil) -> Self { Self() }
  public static func valueAligned(matching components: DateComponents, majorAlignment: Self? = nil) -> Self { Self() }
}
