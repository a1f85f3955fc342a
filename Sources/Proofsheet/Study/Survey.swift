import SwiftUI

/// The arrangements that a view has across the rows of a sheet, and the rows and widths that the sheet shows.
@MainActor struct Survey {
  private static let mostWidths = 6
  private static let mostTypeSizes = 5
  /// Widths of real screens and panes, preferred when a column is added.
  private static let familiarWidths = [375, 440, 507, 592, 678, 834, 1_024, 1_194, 1_366]

  let studio: Studio
  let range: ClosedRange<Int>
  private(set) var sweeps: [Variant: Sweep] = [:]
  private(set) var switches: [Switch] = []
  private(set) var rows: [Variant]
  private(set) var widths = Matrix.standardWidths
  /// The descriptions of the arrangements in the rows shown, in order of appearance.
  private(set) var descriptions: [String] = []
  /// How many of the view's arrangements no cell shows, when the choice was left to the survey.
  private(set) var unshownCount = 0

  init(_ studio: Studio) throws {
    let matrix = studio.matrix
    let canvas = studio.proof.canvas
    self.studio = studio
    rows = matrix.rows()
    let shown = matrix.columns(of: rows[0], canvas: canvas)
    try Studio.limit(cells: rows.count * shown.count)
    let named = shown.map { Int($0.width) }
    range =
      matrix.defers(to: canvas)
      ? named[0]...named[0]
      : min(
        matrix.span.lowerBound, Matrix.sweptWidths.lowerBound)...max(
          matrix.span.upperBound, Matrix.sweptWidths.upperBound)

    // The other type sizes are looked at in the first row's settings, to choose among them or to explain a choice.
    let others = matrix.typeSizes.isEmpty ? DynamicTypeSize.allCases : [.large, .accessibility5]
    let surveyed = (rows + others.map { size in rows[0].with { $0.typeSize = size } }).uniqued()
    for row in surveyed { try sweep(row, including: named) }
    let ordered = surveyed.compactMap { sweeps[$0] }
    var pairs = ordered.flatMap { $0.boundaries.map { ($0.arrangement, $1.arrangement) } }
    for sweep in ordered.dropFirst() {
      pairs += (sweep.stretches + ordered[0].stretches).map {
        (ordered[0].arrangement(at: $0.start), sweep.arrangement(at: $0.start))
      }
    }
    for variant in shown where variant.device != nil || variant.hugsContent {
      pairs.append((ordered[0].arrangement(at: Int(variant.width)), Arrangement(try studio.cell(variant))))
    }
    var compared = Set<StableHash>()
    switches = Switch.find(between: pairs.filter { compared.insert($0.signature.mixed($1.signature)).inserted })

    try choose(among: ordered, shownWidths: named)
    descriptions = rows.flatMap { sweeps[$0]?.stretches ?? [] }.map { switches.description(of: $0.arrangement) }
      .uniqued()
  }

  private mutating func sweep(_ row: Variant, including widths: [Int]) throws {
    if sweeps[row] == nil {
      sweeps[row] = try Sweep(sampling: row, over: range, including: widths.count > 24 ? [] : widths, studio: studio)
    }
  }

  /// Adds widths and type sizes, where the matrix leaves them open, until every arrangement is shown.
  private mutating func choose(among surveyed: [Sweep], shownWidths: [Int]) throws {
    let matrix = studio.matrix
    let mayAddWidths = matrix.widths.isEmpty && matrix.devices.isEmpty && !matrix.defers(to: studio.proof.canvas)
    var widths = shownWidths
    var typeSizes = rows.map(\.typeSize).uniqued()
    func shown() -> Set<String> {
      Set(
        surveyed.filter { typeSizes.contains($0.row.typeSize) }.flatMap { sweep in
          widths.map { switches.description(of: sweep.arrangement(at: $0)) }
        })
    }
    var covered = shown()
    var wanted = Set<String>()
    for sweep in surveyed where matrix.typeSizes.isEmpty || typeSizes.contains(sweep.row.typeSize) {
      for (index, stretch) in sweep.stretches.enumerated() {
        let span = sweep.widths(ofStretch: index)
        let description = switches.description(of: stretch.arrangement)
        let needsWidth = !widths.contains(where: span.contains)
        let needsSize = !typeSizes.contains(sweep.row.typeSize)
        guard mayAddWidths || !needsWidth else { continue }
        wanted.insert(description)
        guard !covered.contains(description), !needsWidth || widths.count < Self.mostWidths,
          !needsSize || typeSizes.count < Self.mostTypeSizes
        else { continue }
        if needsWidth { widths.append(Self.familiarWidths.first(where: span.contains) ?? span.lowerBound) }
        if needsSize { typeSizes.append(sweep.row.typeSize) }
        covered = shown()
      }
    }
    unshownCount = wanted.subtracting(covered).count
    if mayAddWidths { self.widths = widths.sorted().map { CGFloat($0) } }
    rows = matrix.rows(typeSizes: typeSizes.sorted())
    for row in rows { try sweep(row, including: widths) }
  }

  func columns(of row: Variant) -> [Variant] {
    studio.matrix.columns(of: row, canvas: studio.proof.canvas, widths: widths)
  }
}
