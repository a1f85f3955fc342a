import SwiftUI

/// One side of a padding, or the gap between two neighbours in a stack.
struct SpacingBand {
  enum Kind {
    case padding, gap
  }

  /// Anything thinner is a rounding error.
  private static let leastLength: CGFloat = 0.25
  /// Where a label may go, as shares of the band's longer side, from the middle outwards.
  private static let labelShares: [CGFloat] = [0.5, 0.7, 0.3, 0.88, 0.12]
  /// A length is labelled to a tenth of a point.
  private static let stepsPerPoint: CGFloat = 10

  let kind: Kind
  let box: CGRect
  /// The padding or the gap itself.
  let length: CGFloat

  /// A cell's bands, the widest first.
  static func all(among elements: [Element]) -> [SpacingBand] {
    let childrenByParent = Dictionary(grouping: elements, by: \.parent)
    let bands = elements.enumerated().flatMap { index, element -> [SpacingBand] in
      let children = childrenByParent[index, default: []].map(\.frame)
      switch element.kind {
      case .padding: return children.first.map { padding(around: $0, within: element.frame) } ?? []
      case .hstack: return gaps(between: children, along: .horizontal, in: element.frame)
      case .vstack: return gaps(between: children, along: .vertical, in: element.frame)
      default: return []
      }
    }
    return bands.filter { $0.length > leastLength }.sorted { $0.length > $1.length }
  }

  var label: String { ((length * Self.stepsPerPoint).rounded() / Self.stepsPerPoint).label }

  var labelSpots: [CGPoint] {
    Self.labelShares.map { share in
      var anchor = UnitPoint.center
      if box.width > box.height {
        anchor.x = share
      } else {
        anchor.y = share
      }
      return anchor.point(in: box)
    }
  }

  /// The top and bottom bands take the corners.
  private static func padding(around inner: CGRect, within outer: CGRect) -> [SpacingBand] {
    func across(from top: CGFloat, to bottom: CGFloat) -> SpacingBand {
      let box = CGRect(x: outer.minX, y: top, width: outer.width, height: bottom - top)
      return SpacingBand(kind: .padding, box: box, length: bottom - top)
    }
    func beside(from left: CGFloat, to right: CGFloat) -> SpacingBand {
      let box = CGRect(x: left, y: inner.minY, width: right - left, height: inner.height)
      return SpacingBand(kind: .padding, box: box, length: right - left)
    }
    return [
      across(from: outer.minY, to: inner.minY), beside(from: outer.minX, to: inner.minX),
      across(from: inner.maxY, to: outer.maxY), beside(from: inner.maxX, to: outer.maxX),
    ]
  }

  private static func gaps(between frames: [CGRect], along axis: Axis, in stack: CGRect) -> [SpacingBand] {
    let sorted = frames.sorted { $0.start(axis) < $1.start(axis) }
    return zip(sorted, sorted.dropFirst()).map { before, after in
      let length = after.start(axis) - before.end(axis)
      let origin = CGPoint(along: axis, before.end(axis), across: stack.start(axis.other))
      let size = CGSize(along: axis, length, across: stack.size[axis.other])
      return SpacingBand(kind: .gap, box: CGRect(origin: origin, size: size), length: length)
    }
  }
}
