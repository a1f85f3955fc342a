import Foundation
import ProofsheetSupport

// What is inlinable here is called from the inner loops of layout, in another module.

extension CGFloat {
  /// The slack allowed when comparing lengths that took different routes through floating point.
  package static let slack: CGFloat = 0.001

  /// The next pixel edge upward. A length that is past an edge only by a rounding error stays on that edge.
  @inlinable package func ceiled(toScale scale: CGFloat) -> CGFloat {
    let roundingError: CGFloat = 1e-6
    // Adding zero turns -0 into 0.
    return (self * scale - roundingError).rounded(.up) / scale + 0
  }

  /// The nearest pixel edge. A half goes upward, even if a rounding error has left it just short.
  @inlinable package func snapped(toScale scale: CGFloat) -> CGFloat {
    let justOverHalf: CGFloat = 0.500_001
    return (self * scale + justOverHalf).rounded(.down) / scale
  }

  package func blended(to other: CGFloat, by share: Double) -> CGFloat { self + (other - self) * share }

  /// At most two decimals, and the same in every locale.
  package var label: String { Double(self).label }
}

extension CGSize {
  @inlinable package init(along axis: Axis, _ main: CGFloat, across cross: CGFloat) {
    self = axis == .horizontal ? CGSize(width: main, height: cross) : CGSize(width: cross, height: main)
  }

  @inlinable package subscript(axis: Axis) -> CGFloat {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }
}

extension CGPoint {
  @inlinable package init(along axis: Axis, _ main: CGFloat, across cross: CGFloat) {
    self = axis == .horizontal ? CGPoint(x: main, y: cross) : CGPoint(x: cross, y: main)
  }

  @inlinable package subscript(axis: Axis) -> CGFloat {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }

  @inlinable package func moved(x dx: CGFloat = 0, y dy: CGFloat = 0) -> CGPoint { CGPoint(x: x + dx, y: y + dy) }
}

extension CGRect {
  /// The smallest box that holds the points; null if there are none.
  package init(around points: [CGPoint]) {
    guard let first = points.first else {
      self = .null
      return
    }
    var low = first
    var high = first
    for point in points {
      low = CGPoint(x: Swift.min(low.x, point.x), y: Swift.min(low.y, point.y))
      high = CGPoint(x: Swift.max(high.x, point.x), y: Swift.max(high.y, point.y))
    }
    self.init(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }

  package init(center: CGPoint, size: CGSize) {
    self.init(origin: center.moved(x: -size.width / 2, y: -size.height / 2), size: size)
  }

  package var center: CGPoint { UnitPoint.center.point(in: self) }

  /// Clockwise from the top left.
  package var corners: [CGPoint] {
    [UnitPoint.topLeading, .topTrailing, .bottomTrailing, .bottomLeading].map { $0.point(in: self) }
  }

  @inlinable package func start(_ axis: Axis) -> CGFloat { origin[axis] }
  @inlinable package func end(_ axis: Axis) -> CGFloat { origin[axis] + size[axis] }

  /// Leading is the left side here.
  package func inset(by insets: EdgeInsets) -> CGRect {
    CGRect(
      x: origin.x + insets.leading, y: origin.y + insets.top,
      width: Swift.max(0, size.width - insets.width), height: Swift.max(0, size.height - insets.height))
  }

  /// Each edge on its nearest pixel, as iOS draws.
  package func snapped(toScale scale: CGFloat) -> CGRect {
    let x = origin.x.snapped(toScale: scale)
    let y = origin.y.snapped(toScale: scale)
    return CGRect(
      x: x, y: y, width: end(.horizontal).snapped(toScale: scale) - x,
      height: end(.vertical).snapped(toScale: scale) - y)
  }

  package func blended(to other: CGRect, by share: Double) -> CGRect {
    CGRect(
      x: origin.x.blended(to: other.origin.x, by: share), y: origin.y.blended(to: other.origin.y, by: share),
      width: Swift.max(0, size.width.blended(to: other.size.width, by: share)),
      height: Swift.max(0, size.height.blended(to: other.size.height, by: share)))
  }
}
