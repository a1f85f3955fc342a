import SwiftUI

/// Makes a study, by laying the view out across widths and type sizes.
@MainActor struct Surveyor {
  /// With more columns than this, a sweep keeps to its own samples.
  private static let mostSampledColumns = 24

  private let studio: Studio
  /// The rows and the first row's columns, before any are added to show more arrangements.
  private let askedRows: [Variant]
  private let askedColumns: [Variant]

  private var matrix: Matrix { studio.matrix }
  private var canvas: PreviewLayout { studio.proof.canvas }
  private var askedWidths: [Int] { askedColumns.map { Int($0.width) } }

  init(_ studio: Studio) throws {
    self.studio = studio
    askedRows = studio.matrix.rows()
    askedColumns = studio.matrix.columns(of: askedRows[0], canvas: studio.proof.canvas)
    try Studio.limit(cells: askedRows.count * askedColumns.count)
  }

  /// `testingText` also finds which boundaries of the rows shown depend on text, as a ruler needs.
  func study(testingText: Bool = false) throws -> Study {
    let sweeps = try surveyedVariants.map { try sweep($0, including: askedWidths) }
    let forks = try forks(among: sweeps)
    let surveyed = sweeps.map { Study.Row($0, forks: forks) }
    let coverage = coverage(of: surveyed)
    var rows = try shownRows(for: coverage, reusing: surveyed, forks: forks)
    if testingText, !forks.isEmpty {
      rows = try rows.map { try studio.testingText(in: $0, boundaryLimit: Study.mostExaminedBoundaries) }
    }
    let shown = Set(rows.map(\.variant))
    return Study(
      name: studio.proof.name, source: studio.proof.source, matrix: matrix, widths: searchedWidths, forks: forks,
      rows: rows, unshownRows: surveyed.filter { !shown.contains($0.variant) },
      unshownArrangementCount: coverage.unshownCount)
  }

  private var searchedWidths: ClosedRange<Int> {
    if matrix.defers(to: canvas) { return askedWidths[0]...askedWidths[0] }
    let least = min(matrix.span.lowerBound, Matrix.sweptWidths.lowerBound)
    let most = max(matrix.span.upperBound, Matrix.sweptWidths.upperBound)
    return least...most
  }

  /// Other type sizes are looked at in the first row's settings, to choose among them or to explain a choice.
  private var surveyedVariants: [Variant] {
    let typeSizes = matrix.typeSizes.isEmpty ? DynamicTypeSize.allCases : [.large, .accessibility5]
    let others = typeSizes.map { size in askedRows[0].with { $0.typeSize = size } }
    return (askedRows + others).uniqued()
  }

  private func sweep(_ row: Variant, including widths: [Int]) throws -> Sweep {
    let samples = widths.count > Self.mostSampledColumns ? [] : widths
    return try Sweep(sampling: row, over: searchedWidths, including: samples, studio: studio)
  }

  /// What changes with the width, from row to row, and on a device or at the view's own size.
  private func forks(among sweeps: [Sweep]) throws -> [Fork] {
    let first = sweeps[0]
    var finder = ForkFinder()
    for sweep in sweeps {
      finder.compareNeighbours(in: sweep)
    }
    // Two looks build their controls differently, which is no choice of the view's. So each is compared with itself.
    var firstOfSystem: [OSVersion: Sweep] = [:]
    for sweep in sweeps {
      if let earlier = firstOfSystem[sweep.row.os] {
        finder.compare(earlier, sweep)
      } else {
        firstOfSystem[sweep.row.os] = sweep
      }
    }
    for column in askedColumns where column.device != nil || column.hugsContent {
      finder.compare(first.structure(at: Int(column.width)), try studio.structure(of: column))
    }
    return finder.forks
  }

  private func coverage(of surveyed: [Study.Row]) -> Coverage {
    let namesViewports = !matrix.widths.isEmpty || !matrix.devices.isEmpty
    var coverage = Coverage(
      widths: askedWidths, typeSizes: askedRows.map(\.typeSize).uniqued(),
      mayAddWidths: !namesViewports && !matrix.defers(to: canvas), mayAddTypeSizes: matrix.typeSizes.isEmpty)
    coverage.extend(toShow: surveyed)
    return coverage
  }

  /// An added type size brings a row for each of the other settings, and those have yet to be swept.
  private func shownRows(for coverage: Coverage, reusing surveyed: [Study.Row], forks: [Fork]) throws -> [Study.Row] {
    let known = Dictionary(uniqueKeysWithValues: surveyed.map { ($0.variant, $0) })
    let widths = coverage.widths.sorted().map { CGFloat($0) }
    return try matrix.rows(typeSizes: coverage.typeSizes.sorted()).map { variant in
      var row = try known[variant] ?? Study.Row(sweep(variant, including: coverage.widths), forks: forks)
      row.columns = matrix.columns(of: variant, canvas: canvas, widths: widths)
      return row
    }
  }
}
