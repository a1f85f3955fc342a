import SwiftUI

/// - Support: approximate
extension ChartContent {
  private func changing(_ change: @escaping @MainActor (inout Mark) -> Void) -> AnyChartContent {
    AnyChartContent { context in _marks(in: context).map { $0.with(change) } }
  }

  /// The modifier that is nearest to a mark wins.
  private func setting<Value>(_ path: WritableKeyPath<MarkStyle, Value?>, to value: Value) -> AnyChartContent {
    changing { $0.style[keyPath: path] = $0.style[keyPath: path] ?? value }
  }

  private func effect(_ effect: @escaping @MainActor (AnyView) -> any View) -> AnyChartContent {
    changing { $0.style.effects.append(effect) }
  }

  public func foregroundStyle(_ style: some ShapeStyle) -> some ChartContent {
    changing { if $0.style.styleKey == nil { $0.style.foreground = $0.style.foreground ?? AnyShapeStyle(style) } }
  }

  public func foregroundStyle(by value: PlottableValue<some Plottable>) -> some ChartContent {
    setting(\.styleKey, to: value.bin.start)
  }

  public func lineStyle(_ style: StrokeStyle) -> some ChartContent { setting(\.line, to: style) }
  public func lineStyle(by value: PlottableValue<some Plottable>) -> some ChartContent {
    setting(\.lineStyleKey, to: value.bin.start)
  }

  public func interpolationMethod(_ method: InterpolationMethod) -> some ChartContent {
    setting(\.interpolation, to: method)
  }

  public func symbol(_ shape: some ChartSymbolShape) -> some ChartContent { setting(\.symbol, to: AnyShape(shape)) }
  public func symbol(by value: PlottableValue<some Plottable>) -> some ChartContent {
    setting(\.symbolKey, to: value.bin.start)
  }

  public func symbol(@ViewBuilder symbol: () -> some View) -> some ChartContent {
    setting(\.symbolView, to: AnyView(symbol()))
  }

  public func symbolSize(_ area: CGFloat) -> some ChartContent { symbolSize(CGSize(symbolArea: area)) }
  public func symbolSize(_ size: CGSize) -> some ChartContent { setting(\.symbolSize, to: size) }
  public func symbolSize(by value: PlottableValue<some Plottable>) -> some ChartContent {
    setting(\.symbolSizeKey, to: value.bin.start)
  }

  public func position(by value: PlottableValue<some Plottable>, axis: Axis? = nil, span: MarkDimension = .automatic)
    -> some ChartContent
  {
    setting(\.grouping, to: MarkStyle.Grouping(key: value.bin.start, axis: axis, span: span))
  }

  public func cornerRadius(_ radius: CGFloat, style: RoundedCornerStyle = .continuous) -> some ChartContent {
    setting(\.cornerRadius, to: radius)
  }

  public func alignsMarkStylesWithPlotArea(_ aligns: Bool = true) -> some ChartContent {
    setting(\.alignsWithPlot, to: aligns)
  }

  public func zIndex(_ value: Double) -> some ChartContent { setting(\.zIndex, to: value) }
  public func opacity(_ opacity: Double) -> some ChartContent { effect { $0.opacity(opacity) } }
  public func blur(radius: CGFloat) -> some ChartContent { effect { $0.blur(radius: radius) } }

  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some ChartContent {
    effect { $0.clipShape(shape, style: style) }
  }

  public func shadow(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> some ChartContent {
    effect { $0.shadow(color: color, radius: radius, x: x, y: y) }
  }

  public func mask(@ChartContentBuilder content: () -> some ChartContent) -> some ChartContent {
    let mask = AnyChartContent(content())
    return changing { $0.style.masks.append(mask) }
  }

  public func offset(_ size: CGSize) -> some ChartContent { offset(x: size.width, y: size.height) }
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
    offset(xStart: x, xEnd: x, yStart: y, yEnd: y)
  }

  @_disfavoredOverload public func offset(x: CGFloat, yStart: CGFloat = 0, yEnd: CGFloat = 0) -> some ChartContent {
    offset(xStart: x, xEnd: x, yStart: yStart, yEnd: yEnd)
  }

  @_disfavoredOverload public func offset(xStart: CGFloat = 0, xEnd: CGFloat = 0, y: CGFloat) -> some ChartContent {
    offset(xStart: xStart, xEnd: xEnd, yStart: y, yEnd: y)
  }

  @_disfavoredOverload public func offset(
    xStart: CGFloat = 0, xEnd: CGFloat = 0, yStart: CGFloat = 0, yEnd: CGFloat = 0
  )
    -> some ChartContent
  {
    changing { mark in
      mark.style.offset.leading += xStart
      mark.style.offset.trailing += xEnd
      mark.style.offset.bottom += yStart
      mark.style.offset.top += yEnd
    }
  }

  public func annotation(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
    overflowResolution: AnnotationOverflowResolution = .automatic,
    @ViewBuilder content: @escaping (AnnotationContext) -> some View
  ) -> some ChartContent {
    let annotation = Mark.Annotation(
      position: position, alignment: alignment, spacing: spacing, overflow: overflowResolution
    ) { AnyView(content($0)) }
    return changing { $0.annotations.append(annotation) }
  }

  public func annotation(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
    overflowResolution: AnnotationOverflowResolution = .automatic, @ViewBuilder content: () -> some View
  ) -> some ChartContent {
    let view = content()
    return annotation(
      position: position, alignment: alignment, spacing: spacing, overflowResolution: overflowResolution
    ) { _ in view }
  }
}

/// - Support: inert
extension ChartContent {
  public func accessibilityLabel(_ words: LocalizedStringKey) -> some ChartContent { self }
  @_disfavoredOverload public func accessibilityLabel(_ words: some StringProtocol) -> some ChartContent { self }
  public func accessibilityLabel(_ words: Text) -> some ChartContent { self }
  public func accessibilityValue(_ words: LocalizedStringKey) -> some ChartContent { self }
  @_disfavoredOverload public func accessibilityValue(_ words: some StringProtocol) -> some ChartContent { self }
  public func accessibilityValue(_ words: Text) -> some ChartContent { self }
  public func accessibilityHidden(_ isHidden: Bool) -> some ChartContent { self }
  public func accessibilityIdentifier(_ identifier: String) -> some ChartContent { self }
  public func compositingLayer() -> some ChartContent { self }
}
