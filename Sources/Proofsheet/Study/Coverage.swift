import SwiftUI

/// The widths and type sizes of a sheet's cells. Where the matrix leaves them open, they are added to until every
/// arrangement is shown or the sheet is full.
struct Coverage {
  private static let mostWidths = 6
  private static let mostTypeSizes = 5
  /// Widths of real screens and panes, preferred when a column is added.
  private static let familiarWidths = [375, 440, 507, 592, 678, 834, 1_024, 1_194, 1_366]

  private(set) var widths: [Int]
  private(set) var typeSizes: [DynamicTypeSize]
  /// How many arrangements were within reach, but found no room.
  private(set) var unshownCount = 0
  private let mayAddWidths: Bool
  private let mayAddTypeSizes: Bool

  init(widths: [Int], typeSizes: [DynamicTypeSize], mayAddWidths: Bool, mayAddTypeSizes: Bool) {
    self.widths = widths
    self.typeSizes = typeSizes
    self.mayAddWidths = mayAddWidths
    self.mayAddTypeSizes = mayAddTypeSizes
  }

  mutating func extend(toShow rows: [Study.Row]) {
    var shown = shownArrangements(of: rows)
    var withinReach = Set<Arrangement>()
    for row in rows where mayAddTypeSizes || typeSizes.contains(row.variant.typeSize) {
      for region in row.regions where mayAddWidths || hasWidth(in: region) {
        withinReach.insert(region.arrangement)
        guard !shown.contains(region.arrangement) else { continue }
        if addCell(in: region, at: row.variant.typeSize) {
          shown = shownArrangements(of: rows)
        }
      }
    }
    unshownCount = withinReach.subtracting(shown).count
  }

  private func hasWidth(in region: Study.Region) -> Bool { widths.contains(where: region.widths.contains) }

  private func shownArrangements(of rows: [Study.Row]) -> Set<Arrangement> {
    let shownRows = rows.filter { typeSizes.contains($0.variant.typeSize) }
    return Set(shownRows.flatMap { row in widths.map { row.region(at: $0).arrangement } })
  }

  /// Returns whether there was room.
  private mutating func addCell(in region: Study.Region, at typeSize: DynamicTypeSize) -> Bool {
    let needsWidth = !hasWidth(in: region)
    let needsTypeSize = !typeSizes.contains(typeSize)
    if needsWidth, widths.count >= Self.mostWidths { return false }
    if needsTypeSize, typeSizes.count >= Self.mostTypeSizes { return false }
    if needsWidth {
      widths.append(Self.familiarWidths.first(where: region.widths.contains) ?? region.widths.lowerBound)
    }
    if needsTypeSize {
      typeSizes.append(typeSize)
    }
    return true
  }
}
