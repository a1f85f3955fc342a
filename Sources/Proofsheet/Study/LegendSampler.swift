import SwiftUI

/// One arrangement in a sheet's legend.
struct LegendEntry: Sendable {
  let arrangement: Arrangement
  let origin: Origin
  let wireframe: Wireframe
}

/// Lays out one cell of each arrangement, for the legend.
@MainActor struct LegendSampler {
  static let mostEntries = 8

  let study: Study
  let studio: Studio
  /// Cells whose arrangement may be on no map.
  let otherSamples: [(arrangement: Arrangement, variant: Variant)]

  func entries() throws -> [LegendEntry] {
    guard study.arrangements.count > 1 else { return [] }
    return try study.arrangements.prefix(Self.mostEntries).compactMap { arrangement in
      let other = otherSamples.first { $0.arrangement == arrangement }?.variant
      guard let variant = study.example(of: arrangement) ?? other else { return nil }
      return entry(for: arrangement, in: try studio.cell(variant))
    }
  }

  private func entry(for arrangement: Arrangement, in cell: Cell) -> LegendEntry {
    let structure = Structure(cell)
    let switching = study.naming.switchingParts(in: structure).map(\.part.frame)
    // The last term is the innermost or the lowest, which is what sets a long name apart.
    let fork = study.naming.forks[arrangement.terms.last?.fork ?? 0]
    let focus = study.isScreen ? switching.first : nil
    return LegendEntry(
      arrangement: arrangement, origin: fork.origin(in: structure),
      wireframe: Wireframe(cell.elements, within: focus ?? CGRect(origin: .zero, size: cell.size), opening: switching))
  }
}
