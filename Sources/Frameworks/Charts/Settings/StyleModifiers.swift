import SwiftUI

extension EncodingSettings {
  fileprivate init<Given>(_ pairs: KeyValuePairs<some Plottable, Given>, _ convert: (Given) -> Visual) {
    self.init(domain: pairs.map(\.key.datum), range: pairs.map { convert($0.value) })
  }
}

/// - Support: approximate
extension View {
  public func chartForegroundStyleScale<Style: ShapeStyle>(_ pairs: KeyValuePairs<some Plottable, Style>) -> some View {
    changingChart { settings in
      settings.styles = EncodingSettings(pairs, AnyShapeStyle.init)
      settings.styles.mapping = { key in pairs.first { $0.key.datum == key }.map { AnyShapeStyle($0.value) } }
    }
  }

  public func chartForegroundStyleScale<Domain: ScaleDomain>(
    domain: Domain = .automatic, range: [some ShapeStyle], type: ScaleType? = nil
  ) -> some View {
    changingChart { settings in
      settings.styles = EncodingSettings(domain: domain._domain.listed, range: range.map(AnyShapeStyle.init))
      settings.rampColors = range.compactMap { $0 as? Color }
    }
  }

  public func chartForegroundStyleScale<Domain: ScaleDomain>(
    domain: Domain = .automatic, range: Gradient, type: ScaleType? = nil
  ) -> some View {
    chartForegroundStyleScale(domain: domain, range: range.stops.map(\.color))
  }

  public func chartForegroundStyleScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
    changingChart { $0.styles.domain = domain._domain.listed }
  }

  public func chartForegroundStyleScale<Value: Plottable>(mapping: @escaping (Value) -> some ShapeStyle) -> some View {
    changingChart { $0.styles.mapping = { key in Value(datum: key).map { AnyShapeStyle(mapping($0)) } } }
  }

  public func chartForegroundStyleScale<Domain: Collection>(
    domain: Domain, mapping: @escaping (Domain.Element) -> some ShapeStyle
  ) -> some View where Domain.Element: Plottable {
    chartForegroundStyleScale(mapping: mapping).chartForegroundStyleScale(domain: Array(domain))
  }

  public func chartSymbolScale(_ pairs: KeyValuePairs<some Plottable, some ChartSymbolShape>) -> some View {
    changingChart { $0.symbols = EncodingSettings(pairs) { AnyShape($0) } }
  }

  @_disfavoredOverload public func chartSymbolScale(_ pairs: KeyValuePairs<some Plottable, any ChartSymbolShape>)
    -> some View
  {
    changingChart { $0.symbols = EncodingSettings(pairs) { AnyShape(AnyChartSymbolShape($0)) } }
  }

  public func chartSymbolScale<Domain: ScaleDomain>(domain: Domain = .automatic, range: [some ChartSymbolShape])
    -> some View
  {
    changingChart { $0.symbols = EncodingSettings(domain: domain._domain.listed, range: range.map { AnyShape($0) }) }
  }

  public func chartSymbolSizeScale(_ pairs: KeyValuePairs<some Plottable, CGFloat>) -> some View {
    changingChart { $0.sizes = EncodingSettings(pairs) { $0 } }
  }

  public func chartSymbolSizeScale<Domain: ScaleDomain>(
    domain: Domain = .automatic, range: ClosedRange<CGFloat>, type: ScaleType? = nil
  ) -> some View {
    changingChart { settings in
      settings.sizes.domain = domain._domain.listed
      settings.sizeRange = range
    }
  }

  public func chartLineStyleScale(_ pairs: KeyValuePairs<some Plottable, StrokeStyle>) -> some View {
    changingChart { $0.lines = EncodingSettings(pairs) { $0 } }
  }

  public func chartLegend(_ visibility: Visibility) -> some View { changingChart { $0.legend.visibility = visibility } }

  public func chartLegend(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil
  )
    -> some View
  {
    changingChart { settings in
      settings.legend.position = position
      settings.legend.alignment = alignment
      settings.legend.spacing = spacing
    }
  }

  public func chartLegend(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let view = AnyView(content())
    return chartLegend(position: position, alignment: alignment, spacing: spacing).changingChart {
      $0.legend.content = view
    }
  }

  public func chartPlotStyle(@ViewBuilder content: @escaping (ChartPlotContent) -> some View) -> some View {
    changingChart { $0.plotStyle = { AnyView(content($0)) } }
  }

  public func chartOverlay(alignment: Alignment = .center, @ViewBuilder content: @escaping (ChartProxy) -> some View)
    -> some View
  {
    changingChart { $0.layers.insert(.init(isBehind: false, alignment: alignment) { AnyView(content($0)) }, at: 0) }
  }

  public func chartBackground(alignment: Alignment = .center, @ViewBuilder content: @escaping (ChartProxy) -> some View)
    -> some View
  {
    changingChart { $0.layers.append(.init(isBehind: true, alignment: alignment) { AnyView(content($0)) }) }
  }
}
