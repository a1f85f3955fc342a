import SwiftUI

/// A row's arrangements along the scale of widths.
struct Ruler {
  /// How far the scale runs past the widths that were searched.
  private static let overhang: CGFloat = 20
  /// How far it runs past the last thing on it.
  private static let tail: CGFloat = 80
  /// It reaches beyond phones even if nothing is there.
  private static let leastReach: CGFloat = 600

  let scale: ClosedRange<CGFloat>
  let regions: [Study.Region]
  let boundaries: [Study.Boundary]
  /// The widths of the sheet's columns, other than devices.
  let ticks: [CGFloat]

  /// Nil if the view has one arrangement everywhere. All rows of a study share one scale.
  init?(for row: Study.Row, of study: Study) {
    guard !study.forks.isEmpty, study.spansWidths else { return nil }
    // Over a single column, a scale with nothing on it says nothing.
    guard row.columns.count > 1 || study.hasBoundaries else { return nil }
    regions = row.regions
    boundaries = row.boundaries
    ticks = row.columns.filter { $0.device == nil }.map(\.width)

    let lastStarts = study.rows.compactMap(\.regions.last).map { CGFloat($0.widths.lowerBound) }
    let reach = (lastStarts + row.columns.map(\.width)).reduce(Self.leastReach, max)
    let start = CGFloat(study.widths.lowerBound) - Self.overhang
    let end = min(CGFloat(study.widths.upperBound) + Self.overhang, reach + Self.tail)
    scale = start...end
  }

  var hasApproximateBoundary: Bool { boundaries.contains { $0.isApproximate == true } }
}
