import SwiftUI

/// A bar from zero, from the bars below it, or between two values.
/// - Support: approximate
public struct BarMark: _SingleMark {
  public let _mark: _Mark

  public init(
    x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, width: MarkDimension = .automatic,
    height: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
  ) {
    _mark = Mark(.bar, x: .init(x), y: .init(y)).with {
      $0.width = width
      $0.height = height
      $0.stacking = stacking
    }
  }

  public init(
    x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil, width: MarkDimension = .automatic,
    stacking: MarkStackingMethod = .standard
  ) {
    _mark = Mark(.bar, x: .init(x), y: .points(yStart, yEnd)).with {
      $0.width = width
      $0.stacking = stacking
    }
  }

  public init(
    xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>, height: MarkDimension = .automatic,
    stacking: MarkStackingMethod = .standard
  ) {
    _mark = Mark(.bar, x: .points(xStart, xEnd), y: .init(y)).with {
      $0.height = height
      $0.stacking = stacking
    }
  }

  public init(
    xStart: PlottableValue<some Plottable>, xEnd: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>,
    height: MarkDimension = .automatic
  ) {
    _mark = Mark(.bar, x: .init(xStart, xEnd), y: .init(y)).with { $0.height = height }
  }

  public init(
    x: PlottableValue<some Plottable>, yStart: PlottableValue<some Plottable>, yEnd: PlottableValue<some Plottable>,
    width: MarkDimension = .automatic
  ) {
    _mark = Mark(.bar, x: .init(x), y: .init(yStart, yEnd)).with { $0.width = width }
  }

  public init(
    xStart: PlottableValue<some Plottable>, xEnd: PlottableValue<some Plottable>, yStart: CGFloat? = nil,
    yEnd: CGFloat? = nil
  ) {
    _mark = Mark(.bar, x: .init(xStart, xEnd), y: .points(yStart, yEnd))
  }

  public init(
    xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<some Plottable>,
    yEnd: PlottableValue<some Plottable>
  ) {
    _mark = Mark(.bar, x: .points(xStart, xEnd), y: .init(yStart, yEnd))
  }
}

/// A box, as in a heat map.
/// - Support: approximate
public struct RectangleMark: _SingleMark {
  public let _mark: _Mark

  public init(
    x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, width: MarkDimension = .automatic,
    height: MarkDimension = .automatic
  ) {
    _mark = Mark(.rectangle, x: .init(x), y: .init(y)).with {
      $0.width = width
      $0.height = height
    }
  }

  public init(
    x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil, width: MarkDimension = .automatic
  ) {
    _mark = Mark(.rectangle, x: .init(x), y: .points(yStart, yEnd)).with { $0.width = width }
  }

  public init(
    xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>, height: MarkDimension = .automatic
  ) {
    _mark = Mark(.rectangle, x: .points(xStart, xEnd), y: .init(y)).with { $0.height = height }
  }

  public init(
    xStart: PlottableValue<some Plottable>, xEnd: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>,
    height: MarkDimension = .automatic
  ) {
    _mark = Mark(.rectangle, x: .init(xStart, xEnd), y: .init(y)).with { $0.height = height }
  }

  public init(
    x: PlottableValue<some Plottable>, yStart: PlottableValue<some Plottable>, yEnd: PlottableValue<some Plottable>,
    width: MarkDimension = .automatic
  ) {
    _mark = Mark(.rectangle, x: .init(x), y: .init(yStart, yEnd)).with { $0.width = width }
  }

  public init(
    xStart: PlottableValue<some Plottable>, xEnd: PlottableValue<some Plottable>,
    yStart: PlottableValue<some Plottable>, yEnd: PlottableValue<some Plottable>
  ) {
    _mark = Mark(.rectangle, x: .init(xStart, xEnd), y: .init(yStart, yEnd))
  }

  public init(
    xStart: PlottableValue<some Plottable>, xEnd: PlottableValue<some Plottable>, yStart: CGFloat? = nil,
    yEnd: CGFloat? = nil
  ) {
    _mark = Mark(.rectangle, x: .init(xStart, xEnd), y: .points(yStart, yEnd))
  }

  public init(
    xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<some Plottable>,
    yEnd: PlottableValue<some Plottable>
  ) {
    _mark = Mark(.rectangle, x: .points(xStart, xEnd), y: .init(yStart, yEnd))
  }
}
