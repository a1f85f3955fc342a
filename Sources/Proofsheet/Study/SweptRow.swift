import SwiftUI

/// One row of the matrix at every whole width. Rows are swept apart, even in different processes, and named together.
package struct SweptRow: Codable, Sendable {
  /// How the start of a stretch depends on text.
  private struct TextFacts: Codable {
    var isTextDriven: Bool
    var isApproximate: Bool
  }

  private let conditions: NamedRow.Conditions
  private let sweep: Sweep
  /// One for each stretch after the first.
  private var textFacts: [TextFacts] = []
  /// All type sizes, sampled, where the matrix leaves some out. With these an arrangement has the name that a sheet gives it.
  private var references: [Sweep] = []

  @MainActor package init(_ row: Variant, studio: Studio) throws {
    let matrix = studio.matrix
    let sampler = RowSampler(row, studio: studio)
    conditions = NamedRow.Conditions(row)
    sweep = try Sweep(exactly: matrix.span, in: sampler)
    textFacts = try sweep.stretches.dropFirst().map { stretch in
      let variant = sampler.variant(at: stretch.start)
      let isTextDriven = try studio.dependsOnText(stretch.structure, at: variant)
      // What no text moves, estimated text does not move either. That spares most breakpoints a layout.
      let isApproximate = try isTextDriven && studio.dependsOnEstimatedText(stretch.structure, at: variant)
      return TextFacts(isTextDriven: isTextDriven, isApproximate: isApproximate)
    }

    let rows = matrix.rows(typeSizes: DynamicTypeSize.allCases)
    let sweepsAll = Set(rows.map(\.typeSize)) == Set(DynamicTypeSize.allCases) && matrix.span == matrix.surveyedWidths
    guard !sweepsAll, row == rows.first else { return }
    let samples = Sweep.samples(in: matrix.surveyedWidths)
    references = try row.atAllTypeSizes.map { try Sweep(sampling: samples, in: RowSampler($0, studio: studio)) }
  }

  /// The rows of one preview, with their arrangements named.
  package static func named(_ rows: [SweptRow]) -> [NamedRow] {
    var finder = ForkFinder()
    let references = rows.flatMap(\.references)
    finder.compare(acrossTypeSizes: references)
    for settings in rows.map(\.conditions.settings).uniqued() {
      let alike = rows.filter { $0.conditions.settings == settings }
      let ordered = alike.sorted { $0.conditions.typeSizeIndex < $1.conditions.typeSizeIndex }
      finder.compare(acrossTypeSizes: ordered.map(\.sweep))
    }
    let structures = (references + rows.map(\.sweep)).flatMap(\.stretches).map(\.structure)
    let naming = Naming(forks: finder.forks, structures: structures)
    return rows.map { $0.named(by: naming) }
  }

  private func named(by naming: Naming) -> NamedRow {
    let steps = textFacts.indices.compactMap { index -> NamedRow.Step? in
      let above = sweep.stretches[index + 1]
      guard let change = naming.change(from: sweep.stretches[index].structure, to: above.structure) else { return nil }
      return NamedRow.Step(
        width: above.start, from: change.before.words, to: change.after.words,
        isTextDriven: textFacts[index].isTextDriven, isApproximate: textFacts[index].isApproximate)
    }
    let regions = Study.Region.all(in: sweep, naming: naming).map {
      NamedRow.Region(widths: $0.widths, arrangement: $0.arrangement.words)
    }
    return NamedRow(
      conditions: conditions, widths: sweep.range, steps: steps, regions: regions,
      hasForks: !naming.forks.isEmpty)
  }
}
