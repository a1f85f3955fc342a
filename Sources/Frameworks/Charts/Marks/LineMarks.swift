import SwiftUI

/// A point of a line.
/// - Support: approximate
public struct LineMark: _SingleMark {
  public let _mark: _Mark

  public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>) {
    _mark = Mark(.line, x: .init(x), y: .init(y))
  }

  public init(
    x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, series: PlottableValue<some Plottable>
  ) {
    _mark = Mark(.line, x: .init(x), y: .init(y)).with { $0.series = series.bin.start }
  }
}

/// A point of the edge of an area.
/// - Support: approximate
public struct AreaMark: _SingleMark {
  public let _mark: _Mark

  public init(
    x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, stacking: MarkStackingMethod = .standard
  ) {
    _mark = Mark(.area, x: .init(x), y: .init(y)).with { $0.stacking = stacking }
  }

  public init(
    x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, series: PlottableValue<some Plottable>,
    stacking: MarkStackingMethod = .standard
  ) {
    _mark = Mark(.area, x: .init(x), y: .init(y)).with {
      $0.series = series.bin.start
      $0.stacking = stacking
    }
  }

  public init(
    x: PlottableValue<some Plottable>, yStart: PlottableValue<some Plottable>, yEnd: PlottableValue<some Plottable>
  ) {
    _mark = Mark(.area, x: .init(x), y: .init(yStart, yEnd))
  }

  public init(
    x: PlottableValue<some Plottable>, yStart: PlottableValue<some Plottable>, yEnd: PlottableValue<some Plottable>,
    series: PlottableValue<some Plottable>
  ) {
    _mark = Mark(.area, x: .init(x), y: .init(yStart, yEnd)).with { $0.series = series.bin.start }
  }

  public init(
    xStart: PlottableValue<some Plottable>, xEnd: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>
  ) {
    _mark = Mark(.area, x: .init(xStart, xEnd), y: .init(y))
  }

  public init(
    xStart: PlottableValue<some Plottable>, xEnd: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>,
    series: PlottableValue<some Plottable>
  ) {
    _mark = Mark(.area, x: .init(xStart, xEnd), y: .init(y)).with { $0.series = series.bin.start }
  }
}

/// A symbol.
/// - Support: approximate
public struct PointMark: _SingleMark {
  public let _mark: _Mark

  public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>) {
    _mark = Mark(.point, x: .init(x), y: .init(y))
  }

  public init(x: PlottableValue<some Plottable>, y: CGFloat? = nil) {
    _mark = Mark(.point, x: .init(x), y: .points(y, y))
  }

  public init(x: CGFloat? = nil, y: PlottableValue<some Plottable>) {
    _mark = Mark(.point, x: .points(x, x), y: .init(y))
  }
}

/// A level or upright line.
/// - Support: approximate
public struct RuleMark: _SingleMark {
  public let _mark: _Mark

  public init(x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
    _mark = Mark(.rule, x: .init(x), y: .points(yStart, yEnd))
  }

  public init(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>) {
    _mark = Mark(.rule, x: .points(xStart, xEnd), y: .init(y))
  }

  public init(
    x: PlottableValue<some Plottable>, yStart: PlottableValue<some Plottable>, yEnd: PlottableValue<some Plottable>
  ) {
    _mark = Mark(.rule, x: .init(x), y: .init(yStart, yEnd))
  }

  public init(
    xStart: PlottableValue<some Plottable>, xEnd: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>
  ) {
    _mark = Mark(.rule, x: .init(xStart, xEnd), y: .init(y))
  }

  public init(xStart: PlottableValue<some Plottable>, xEnd: PlottableValue<some Plottable>, y: CGFloat? = nil) {
    _mark = Mark(.rule, x: .init(xStart, xEnd), y: .points(y, y))
  }

  public init(x: CGFloat? = nil, yStart: PlottableValue<some Plottable>, yEnd: PlottableValue<some Plottable>) {
    _mark = Mark(.rule, x: .points(x, x), y: .init(yStart, yEnd))
  }
}
