import SwiftUI

/// One mark, with all that its modifiers have said.
public struct _Mark {
  enum Kind {
    case bar, line, area, point, rule, rectangle, sector
  }

  /// Where a mark lies along one axis.
  enum Channel: Hashable {
    /// From the plot's leading or top edge. Nil is the plot's own edge.
    case points(CGFloat?, CGFloat?)
    case value(Bin)
    case range(Bin, Bin)

    static var whole: Channel { .points(nil, nil) }

    init(_ value: PlottableValue<some Plottable>) { self = .value(value.bin) }
    init(_ start: PlottableValue<some Plottable>, _ end: PlottableValue<some Plottable>) {
      self = .range(start.bin, end.bin)
    }

    var data: [Datum] {
      switch self {
      case .points: []
      case .value(let bin): bin.data
      case .range(let start, let end): start.data + end.data
      }
    }

    /// The number, if the channel has just one.
    var quantity: Double? {
      guard case .value(let bin) = self, bin.start.kind == .number, bin.end == nil else { return nil }
      return bin.start.number
    }
  }

  struct Annotation {
    var position: AnnotationPosition
    var alignment: Alignment
    var spacing: CGFloat?
    var overflow: AnnotationOverflowResolution
    var content: @MainActor (AnnotationContext) -> AnyView
  }

  let kind: Kind
  var x, y: Channel
  var width = MarkDimension.automatic
  var height = MarkDimension.automatic
  /// Nil for a mark that is not stacked on others.
  var stacking: MarkStackingMethod?
  var series: Datum?
  var sector: Sector?
  var style = MarkStyle()
  var annotations: [Annotation] = []
  /// The line and the identity of the code that made it.
  var context: _ViewContext?
  /// Stacking sets these: the axis along which the mark grows, and whether it ends its stack.
  var stackAxis: Axis?
  var endsStack = false

  init(_ kind: Kind, x: Channel, y: Channel) {
    self.kind = kind
    self.x = x
    self.y = y
  }

  subscript(axis: Axis) -> Channel {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }

  /// What the marks of one line or one area share.
  var seriesKey: [Datum?] { series.map { [$0] } ?? [style.styleKey, style.lineStyleKey, style.symbolKey] }
  var isDrawable: Bool { (x.data + y.data).allSatisfy(\.number.isFinite) }

  func with(_ change: (inout Mark) -> Void) -> Mark {
    var mark = self
    change(&mark)
    return mark
  }
}

typealias Mark = _Mark

/// Nil is what no modifier has set.
struct MarkStyle {
  struct Grouping {
    var key: Datum
    var axis: Axis?
    var span: MarkDimension
  }

  var foreground: AnyShapeStyle?
  var styleKey, lineStyleKey, symbolKey, symbolSizeKey: Datum?
  var line: StrokeStyle?
  var interpolation: InterpolationMethod?
  var symbol: AnyShape?
  var symbolView: AnyView?
  var symbolSize: CGSize?
  var cornerRadius: CGFloat?
  var grouping: Grouping?
  var alignsWithPlot: Bool?
  var zIndex: Double?
  var masks: [AnyChartContent] = []
  /// How far each edge is moved.
  var offset = EdgeInsets()
  /// Such as opacity and clipping, innermost first.
  var effects: [@MainActor (AnyView) -> any View] = []
}

/// A type that is one mark.
@MainActor @preconcurrency public protocol _SingleMark: _PrimitiveChartContent {
  var _mark: _Mark { get }
}

extension _SingleMark {
  public func _marks(in context: _ViewContext) -> [_Mark] { [_mark.with { $0.context = context }] }
}
