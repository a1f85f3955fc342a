import SwiftUI

/// What one map on a page shows.
struct MapFigure {
  /// A cell of the page.
  struct Key {
    let letter: String?
    let width: CGFloat
    let typeSize: DynamicTypeSize
    var hasFault: Bool
  }

  /// How far the axis runs before the least width, and past the last thing on it.
  private static let head: CGFloat = 16
  private static let tail: CGFloat = 70
  /// It reaches beyond phones even if nothing is there.
  private static let leastReach = 530

  let map: Study.Map
  /// The widths that were searched.
  let widths: ClosedRange<Int>
  /// The settings for which it holds, if the sheet has others.
  var title: String?
  var keys: [Key] = []

  var axis: ClosedRange<CGFloat> {
    let faultEdges = map.rows.flatMap(\.faultyWidths).flatMap { [$0.lowerBound, $0.upperBound] }
    let marked = map.rows.flatMap(\.boundaries).map(\.width) + faultEdges.filter { $0 < widths.upperBound }
    let last = (marked + keys.map { Int($0.width) }).reduce(Self.leastReach, max)
    let lastKey = keys.map(\.width).max() ?? 0
    let end = max(min(CGFloat(last) + Self.tail, CGFloat(widths.upperBound)), lastKey + Self.head)
    return (CGFloat(widths.lowerBound) - Self.head)...end
  }

  var isApproximate: Bool { map.rows.flatMap(\.boundaries).contains(where: \.isApproximate) }

  func isDrawn(_ typeSize: DynamicTypeSize) -> Bool { keys.contains { $0.typeSize == typeSize } }
}

extension Study.Map {
  /// With one arrangement and no fault, a map would be blank.
  var isWorthDrawing: Bool { arrangements.count > 1 || !faults.isEmpty }

  func looksLike(_ other: Study.Map) -> Bool {
    zip(rows, other.rows).allSatisfy { $0.regions == $1.regions && $0.faultyWidths == $1.faultyWidths }
  }
}

/// Where widths and type sizes lie on a drawn map.
struct MapGeometry {
  /// The room for the type sizes' names, for the devices, and for the line under the map.
  static let margins = EdgeInsets(top: 62, leading: 50, bottom: 26, trailing: 0)
  static let rowCount = CGFloat(DynamicTypeSize.allCases.count)

  let plot: CGRect
  let axis: ClosedRange<CGFloat>
  let rowHeight: CGFloat

  init(axis: ClosedRange<CGFloat>, width: CGFloat, rowHeight: CGFloat) {
    self.axis = axis
    self.rowHeight = rowHeight
    plot = CGRect(x: 0, y: 0, width: width, height: Self.height(rowHeight: rowHeight)).inset(by: Self.margins)
  }

  static func height(rowHeight: CGFloat) -> CGFloat { margins.height + rowCount * rowHeight }

  /// To half a point, so that a tint and its riser share an edge.
  func x(_ width: CGFloat) -> CGFloat {
    let share = (width - axis.lowerBound) / axis.length
    return (plot.minX + plot.width * share.clamped(0, 1)).snapped(toScale: 2)
  }

  func band(_ typeSize: DynamicTypeSize) -> CGRect {
    CGRect(x: plot.minX, y: plot.minY + CGFloat(typeSize.rawValue) * rowHeight, width: plot.width, height: rowHeight)
  }

  /// A run of widths at one type size. One that starts or ends with the search runs to the map's edge.
  func box(_ run: ClosedRange<Int>, at typeSize: DynamicTypeSize, within searched: ClosedRange<Int>) -> CGRect {
    let left = run.lowerBound == searched.lowerBound ? plot.minX : x(CGFloat(run.lowerBound))
    let right = run.upperBound == searched.upperBound ? plot.maxX : x(CGFloat(run.upperBound + 1))
    return CGRect(x: left, y: band(typeSize).minY, width: right - left, height: rowHeight)
  }
}
