import SwiftUI

/// Finds by experiment why a row's arrangement changes where it does.
@MainActor struct BoundaryExaminer {
  /// Only a row's first boundaries are tried with wider text, since a flow layout can have hundreds.
  private static let mostTriedWithText = 24

  let studio: Studio
  let naming: Naming

  /// The row of a sweep, with each boundary's cause. `testingText` also finds which are approximate.
  func row(of sweep: Sweep, in sampler: RowSampler, testingText: Bool) throws -> Study.Row {
    var row = Study.Row(sampler.row, sweep: sweep, naming: naming)
    for (index, boundary) in row.boundaries.enumerated() {
      let above = sampler.variant(at: boundary.width)
      let sizeClassBelow = sampler.variant(at: boundary.width - 1).sizeClass
      if above.sizeClass != sizeClassBelow {
        let unchanged = try studio.structure(of: above.with { $0.sizeClass = sizeClassBelow })
        if naming.arrangement(of: unchanged) != boundary.above { row.boundaries[index].cause = .sizeClass }
      }
      if testingText, index < Self.mostTriedWithText, row.boundaries[index].cause == .width {
        let structure = sweep.structure(at: boundary.width)
        row.boundaries[index].isApproximate = try studio.dependsOnEstimatedText(structure, at: above)
      }
    }
    return row
  }
}
