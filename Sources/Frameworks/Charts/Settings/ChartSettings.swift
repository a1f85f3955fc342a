import SwiftUI

/// What the modifiers around a chart say. Those nearest to it are applied last, and so win.
struct ChartSettings: EnvironmentGroup {
  struct Legend {
    var visibility = Visibility.automatic
    var position = AnnotationPosition.automatic
    var alignment: Alignment?
    var spacing: CGFloat?
    var content: AnyView?
  }

  /// A view behind or over the whole chart.
  struct Layer {
    var isBehind: Bool
    var alignment: Alignment
    var content: @MainActor (ChartProxy) -> AnyView
  }

  var x = ScaleSettings()
  var y = ScaleSettings()
  var styles = EncodingSettings<AnyShapeStyle>()
  var rampColors: [Color] = []
  var symbols = EncodingSettings<AnyShape>()
  var lines = EncodingSettings<StrokeStyle>()
  var sizes = EncodingSettings<CGFloat>()
  var sizeRange: ClosedRange<CGFloat>?
  var legend = Legend()
  var plotStyle: (@MainActor (ChartPlotContent) -> AnyView)?
  var layers: [Layer] = []

  subscript(axis: Axis) -> ScaleSettings { axis == .horizontal ? x : y }
}

/// The scale along x or y, and its axis.
struct ScaleSettings {
  struct Title {
    var position: AnnotationPosition
    var alignment: Alignment?
    var spacing: CGFloat?
    var content: AnyView
  }

  var domain = _Domain()
  var range = PlotDimensionScaleRange()
  var type: ScaleType?
  var visibleLength: Double?
  var scrollPosition: Datum?
  var isAxisHidden = false
  /// Nil for the usual ones.
  var groups: [AxisGroup]?
  var title: Title?
}

extension View {
  func changingChart(_ change: @escaping @MainActor (inout ChartSettings) -> Void) -> Resolver {
    changingEnvironment { change(&$0[ChartSettings.self]) }
  }
}
