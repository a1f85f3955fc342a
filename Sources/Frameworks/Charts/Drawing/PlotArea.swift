import SwiftUI

/// The plot with its axes, for one pass.
@MainActor final class PlotArea {
  /// For a chart that is offered no size. It is not measured.
  private static let idealLength: CGFloat = 100

  let palette: Palette
  /// The plot's, in the cell's coordinates, once it is placed.
  private(set) var frame = CGRect.zero
  private let marks: [Mark]
  private let context: _ViewContext
  /// Of x and y.
  private var scales: [Scale] = []
  private var lastGeometry: MarkGeometry?
  private var axes: [(axis: Axis, plan: AxisPlan)] = []

  init(_ given: [Mark], settings: ChartSettings, context: _ViewContext) {
    self.context = context
    marks = given.filter(\.isDrawable).stacked
    palette = Palette(marks, settings: settings, environment: context.environment)
    for axis in [Axis.horizontal, .vertical] {
      let groups = settings[axis].isAxisHidden ? [] : settings[axis].groups ?? AxisMarks()._groups
      let channels = marks.map { $0[axis] }
      var scale = Scale(axis, channels: channels, settings: settings[axis], rounding: groups.map(\.values))
      let plans = groups.enumerated().map { index, group in
        let inner = context.chrome.entering(.slot(axes.count + index))
        return AxisPlan(group, isFirst: index == 0, scale: scale, context: inner)
      }
      scale.headroom = plans.map(\.headroom).max() ?? 0
      scales.append(scale)
      axes += plans.map { (axis, $0) }
      if channels.contains(where: { $0.data.contains { $0.kind != scale.kind } }) {
        context.warn("A chart has numbers, dates or categories mixed along one axis, so some marks are left out.")
      }
    }
  }

  func scale(_ axis: Axis, in size: CGSize) -> Scale {
    let geometry = geometry(in: size)
    return axis == .horizontal ? geometry.x : geometry.y
  }

  /// The scales for a plot of this size, with room for the annotations at their ends.
  private func geometry(in size: CGSize) -> MarkGeometry {
    if let lastGeometry, lastGeometry.size == size { return lastGeometry }
    var geometry = MarkGeometry(x: scales[0], y: scales[1], groups: marks.compactMap(\.style.grouping?.key).uniqued())
    geometry.x.length = size.width
    geometry.y.length = size.height
    let overflow = MarkFigures(geometry: geometry, palette: palette, context: context).overflow(of: marks)
    if geometry.x.kind == .number { geometry.x.padding.endPadding += min(overflow.width, size.width / 2) }
    if geometry.y.kind == .number { geometry.y.padding.endPadding += min(overflow.height, size.height / 2) }
    lastGeometry = geometry
    return geometry
  }

  func node(style: (@MainActor (ChartPlotContent) -> AnyView)?) -> Node {
    let drawn = context.chrome.adopt(
      DeferredNode(alignment: .topLeading, reading: .linear) { [self.draw(in: $0.frame)] })
    let sized = Resolver([drawn]).frame(idealWidth: Self.idealLength, idealHeight: Self.idealLength)
    let content = ChartPlotContent(plot: Resolver(context.chrome.nodes(of: sized)))
    let plot = context.entering(.container).column(of: style?(content) ?? AnyView(content))
    let labels = axes.flatMap(\.plan.labels).map(\.node)
    return context.chrome.adopt(LayoutNode(AxesLayout(area: self), children: [plot] + labels))
  }

  private func draw(in frame: CGRect) -> Node {
    self.frame = frame
    let geometry = geometry(in: frame.size)
    let grid = axes.flatMap { $1.figures(on: scale($0, in: frame.size), in: frame.size, context: context.chrome) }
    let figures = MarkFigures(geometry: geometry, palette: palette, context: context).figures(of: marks)
    guard geometry.x.isScrolled || geometry.y.isScrolled else { return context.node(pinning: grid + figures) }
    let window = AnyView(Resolver([context.entering(.container).node(pinning: figures)]).clipped())
    let whole = Pin(filling: CGRect(origin: .zero, size: frame.size))
    return context.node(pinning: grid + [Figure(view: window, pin: whole, context: context.chrome)])
  }

  /// What the axes' labels take around the plot.
  fileprivate var insets: EdgeInsets {
    EdgeInsets(top: depth(.top), leading: depth(.leading), bottom: depth(.bottom), trailing: depth(.trailing))
  }

  private func depth(_ edge: Edge) -> CGFloat { axes.filter { $0.plan.edge == edge }.map(\.plan.depth).max() ?? 0 }

  fileprivate func labels(around plot: CGRect, in size: CGSize) -> [Placement] {
    axes.flatMap { $1.placements(on: scale($0, in: plot.size), plot: plot, in: size) }
  }
}

/// The first child is the plot, and the others are its labels.
@MainActor private struct AxesLayout: @preconcurrency LayoutAlgorithm {
  let area: PlotArea
  var kind: Element.Kind? { .zstack }

  func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    let insets = area.insets
    let plot = children[0].size(for: proposal.inset(by: insets))
    return CGSize(
      width: plot.width + insets.leading + insets.trailing, height: plot.height + insets.top + insets.bottom)
  }

  func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    let plot = CGRect(origin: .zero, size: size).inset(by: area.insets)
    return [Placement(children[0], at: plot.origin, proposal: proposal.inset(by: area.insets))]
      + area.labels(around: plot, in: size)
  }
}

/// The plot, as `chartPlotStyle` gets it.
/// - Support: exact
public struct ChartPlotContent: View {
  fileprivate let plot: Resolver

  public var body: some View { plot }
}
