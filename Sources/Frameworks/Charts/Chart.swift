import SwiftUI

/// Marks on scales, with axes and a legend.
/// - Support: approximate
public struct Chart<Content: ChartContent>: _PrimitiveView {
  /// Measured on iOS: a legend of one row takes 18.
  private static var legendSpacing: CGFloat { 14.0 / 3 }

  private let content: Content
  private var source: SourceSpot?

  public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

  public init<Data: RandomAccessCollection, ID: Hashable>(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ChartContentBuilder content: @escaping (Data.Element) -> AnyChartContent
  ) where Content == ForEach<Data, ID, AnyChartContent> {
    self.content = ForEach(data, id: id, content: content)
  }

  public init<Data: RandomAccessCollection>(
    _ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> AnyChartContent
  ) where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, AnyChartContent> {
    self.content = ForEach(data, content: content)
  }

  public mutating func _locate(file: StaticString, line: UInt) { source = source ?? SourceSpot(file: file, line: line) }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    var context = context
    context.note(source)
    guard !context.skipsPreview(in: &list) else { return }
    let settings = context.environment[ChartSettings.self]
    var inner = context.inside(axis: nil)
    // A chart in an annotation is one of its own.
    inner.environment[ChartSettings.self] = ChartSettings()
    let area = PlotArea(content._marks(in: inner), settings: settings, context: inner)
    let whole = surround(area, settings: settings, context: inner)
    let layers = settings.layers.enumerated().map { index, layer in
      Self.node(of: layer, over: area, context: inner.entering(.layer(depth: index)))
    }
    list.nodes.append(context.adopt(LayoutNode(Layering(), children: [whole] + layers)))
  }

  private static func node(of layer: ChartSettings.Layer, over area: PlotArea, context: _ViewContext) -> Node {
    let deferred = DeferredNode(alignment: layer.alignment) { _ in context.nodes(of: layer.content(ChartProxy(area))) }
    return context.chrome.column(of: Resolver([context.chrome.adopt(deferred)]).zIndex(layer.isBehind ? -1 : 1))
  }

  /// Puts the axes' titles around the plot, and the legend around those.
  private func surround(_ area: PlotArea, settings: ChartSettings, context: _ViewContext) -> Node {
    var whole = AnyView(Resolver([area.node(style: settings.plotStyle)]))
    for axis in [Axis.horizontal, .vertical] {
      guard let title = settings[axis].title else { continue }
      let edge = title.position.edge ?? (axis == .horizontal ? .bottom : .top)
      let styled = title.content.font(.caption2).foregroundStyle(Color.secondary)
      let view = edge.isSide ? AnyView(styled.turned(clockwise: edge == .trailing)) : AnyView(styled)
      let leads = axis == .horizontal || settings.y.groups?.first?.position == .leading
      let alignment = title.alignment ?? title.position.corner ?? (leads ? .topLeading : .topTrailing)
      whole = whole.flanked(by: view, at: edge, alignment: alignment, spacing: title.spacing ?? AxisPlan.labelSpacing)
    }

    let options = settings.legend
    let edge = options.position.edge ?? .bottom
    let usual = ChartLegend(palette: area.palette, isColumn: edge.isSide)
    if options.visibility != .hidden, options.content != nil || !usual.isEmpty {
      let own = options.content.map {
        AnyView(Resolver([context.entering(.container).entering(.container).column(of: $0)]))
      }
      let alignment = options.alignment ?? options.position.corner ?? .topLeading
      let spacing = options.spacing ?? Self.legendSpacing
      whole = whole.flanked(by: own ?? AnyView(usual), at: edge, alignment: alignment, spacing: spacing)
    }
    return context.chrome.column(of: whole)
  }
}

extension AnyView {
  fileprivate func flanked(by view: AnyView, at edge: Edge, alignment: Alignment, spacing: CGFloat) -> AnyView {
    let pair = Group {
      if edge == .top || edge == .leading { view.layoutPriority(1) }
      self
      if edge == .bottom || edge == .trailing { view.layoutPriority(1) }
    }
    if edge.isSide { return AnyView(HStack(alignment: alignment.vertical, spacing: spacing) { pair }) }
    return AnyView(VStack(alignment: alignment.horizontal, spacing: spacing) { pair })
  }
}

extension Edge {
  fileprivate var isSide: Bool { self == .leading || self == .trailing }
}

extension AnnotationPosition {
  fileprivate var edge: Edge? {
    switch self {
    case .automatic, .overlay: nil
    case .top, .topLeading, .topTrailing: .top
    case .bottom, .bottomLeading, .bottomTrailing: .bottom
    case .leading: .leading
    case .trailing: .trailing
    }
  }

  fileprivate var corner: Alignment? {
    switch self {
    case .topLeading, .bottomLeading: .topLeading
    case .topTrailing, .bottomTrailing: .topTrailing
    default: nil
    }
  }
}
