import SwiftUI

/// A chart's scales, for a view behind or over it. Positions are from the plot's top leading corner.
/// - Support: approximate
public struct ChartProxy {
  private let x, y: Scale
  private let frame: CGRect

  @MainActor init(_ area: PlotArea) {
    frame = area.frame
    x = area.scale(.horizontal, in: frame.size)
    y = area.scale(.vertical, in: frame.size)
  }

  public var plotSize: CGSize { frame.size }
  public var plotAreaSize: CGSize { frame.size }
  public var plotAreaFrame: Anchor<CGRect> { Anchor(frame: frame, source: .bounds) }
  public var plotFrame: Anchor<CGRect>? { plotAreaFrame }
  public var plotContainerFrame: Anchor<CGRect>? { plotAreaFrame }

  public func position(forX value: some Plottable) -> CGFloat? { x.extent(of: Bin(start: value.datum))?.middle }
  public func position(forY value: some Plottable) -> CGFloat? { y.extent(of: Bin(start: value.datum))?.middle }

  public func position<X: Plottable, Y: Plottable>(for point: (x: X, y: Y)) -> CGPoint? {
    guard let x = position(forX: point.x), let y = position(forY: point.y) else { return nil }
    return CGPoint(x: x, y: y)
  }

  public func positionRange(forX value: some Plottable) -> ClosedRange<CGFloat>? {
    x.extent(of: Bin(start: value.datum)).map { $0.low...$0.high }
  }

  public func positionRange(forY value: some Plottable) -> ClosedRange<CGFloat>? {
    y.extent(of: Bin(start: value.datum)).map { $0.low...$0.high }
  }

  public func value<Value: Plottable>(atX position: CGFloat, as: Value.Type = Value.self) -> Value? {
    x.datum(at: position).flatMap(Value.init(datum:))
  }

  public func value<Value: Plottable>(atY position: CGFloat, as: Value.Type = Value.self) -> Value? {
    y.datum(at: position).flatMap(Value.init(datum:))
  }

  public func value<X: Plottable, Y: Plottable>(at point: CGPoint, as: (X, Y).Type = (X, Y).self) -> (X, Y)? {
    guard let x: X = value(atX: point.x), let y: Y = value(atY: point.y) else { return nil }
    return (x, y)
  }
}
