import SwiftUI

/// Finds where marks lie in a plot of a known size.
struct MarkGeometry {
  /// A share of the band, measured on iOS.
  private static let barShare: CGFloat = 0.7
  /// These two are not measured: a bar on a scale without bands, and one's share of its place in a group.
  private static let loneBarThickness: CGFloat = 8
  private static let groupedBarShare: CGFloat = 0.85

  var x, y: Scale
  /// The keys by which marks stand side by side.
  let groups: [Datum]

  var size: CGSize { CGSize(width: x.length, height: y.length) }

  /// A point's has no size, and a rule's no thickness. Nil if the mark is outside the domain's categories.
  func frame(of mark: Mark) -> CGRect? {
    guard let across = extent(of: mark, on: x), let down = extent(of: mark, on: y) else { return nil }
    let offset = mark.style.offset
    let movedAcross = Extent(across.low + offset.leading, across.high + offset.trailing)
    let movedDown = Extent(down.low + offset.top, down.high + offset.bottom)
    return CGRect(x: movedAcross.low, y: movedDown.low, width: movedAcross.length, height: movedDown.length)
  }

  /// The points that an area's mark gives to its two edges.
  func edges(of mark: Mark) -> (base: CGPoint, top: CGPoint)? {
    guard let across = extent(of: mark, on: x), let down = extent(of: mark, on: y) else { return nil }
    let shift = CGAffineTransform(translationX: mark.style.offset.leading, y: mark.style.offset.top)
    return (
      CGPoint(x: across.start, y: down.start).applying(shift), CGPoint(x: across.end, y: down.end).applying(shift)
    )
  }

  private func extent(of mark: Mark, on scale: Scale) -> Extent? {
    guard let whole = scale.extent(of: mark[scale.axis]) else { return nil }
    let dimension = scale.axis == .horizontal ? mark.width : mark.height
    let isBox = mark.kind == .bar || mark.kind == .rectangle
    switch mark[scale.axis] {
    case .range:
      return whole
    case .points:
      if mark.kind == .point { return whole.resized(to: 0) }
      return dimension.length(in: whole.length).map(whole.resized) ?? whole
    case .value:
      let slot = slot(of: mark, in: whole, along: scale.axis)
      let room = slot ?? whole
      guard isBox else { return room.resized(to: 0) }
      guard whole.length > 0 else {
        return room.resized(to: dimension.length(in: Self.loneBarThickness) ?? Self.loneBarThickness)
      }
      let usualShare = slot == nil ? Self.barShare : Self.groupedBarShare
      return room.resized(to: dimension.length(in: room.length) ?? room.length * usualShare)
    }
  }

  /// The part of a band that belongs to the mark's group.
  private func slot(of mark: Mark, in band: Extent, along axis: Axis) -> Extent? {
    guard let grouping = mark.style.grouping, grouping.axis ?? axis == axis, band.length > 0,
      let index = groups.firstIndex(of: grouping.key)
    else { return nil }
    let span = band.resized(to: grouping.span.length(in: band.length) ?? band.length * Self.barShare)
    let length = span.length / CGFloat(groups.count)
    let start = span.low + CGFloat(index) * length
    return Extent(start, start + length)
  }

  /// The edge at which a stacked bar ends.
  func outerEdge(of mark: Mark) -> Edge? {
    guard let axis = mark.stackAxis, let extent = extent(of: mark, on: axis == .horizontal ? x : y) else { return nil }
    if axis == .horizontal { return extent.end > extent.start ? .trailing : .leading }
    return extent.end > extent.start ? .bottom : .top
  }
}
