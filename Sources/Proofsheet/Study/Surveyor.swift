import SwiftUI

/// Makes a study, by laying the view out across widths and type sizes.
@MainActor struct Surveyor {
  /// One row of the matrix, and what is known of it.
  private struct Swept {
    let sampler: RowSampler
    let sweep: Sweep

    @MainActor var row: Variant { sampler.row }
  }

  /// With more columns than this, a sweep keeps to its own samples.
  private static let mostSampledColumns = 24

  let studio: Studio
  private let checker: Checker
  private let openAxes: (widths: Bool, typeSizes: Bool)
  private let isScreen: Bool
  private let shownRows: [Variant]
  /// Whether to walk over every width, as `check` and `breakpoints` do.
  var isExact = false

  private var matrix: Matrix { studio.matrix }
  private var canvas: PreviewLayout { studio.proof.canvas }

  /// With `choosingDevices`, a screen whose viewports are left open is put on devices.
  init(_ given: Studio, choosingDevices: Bool = false) throws {
    var matrix = given.matrix
    openAxes = (widths: matrix.widths.isEmpty && matrix.devices.isEmpty, typeSizes: matrix.typeSizes.isEmpty)
    isScreen = try given.showsScreen()
    if choosingDevices, isScreen, openAxes.widths, matrix.height == nil, given.proof.canvas == .device {
      matrix.devices = Device.standard
      // Cells that share the sheet's pixels stay sharp on it.
      matrix.scale = matrix.scale ?? Variant.defaultScale
    }
    studio = try Studio(given.proof, matrix)
    checker = Checker(studio, options: CheckOptions())
    shownRows = matrix.rows()
    try Studio.limit(cells: shownRows.count * columns(of: shownRows[0]).count)
  }

  /// `testingText` finds which boundaries are approximate. `findingFaults` does too, and finds the faults on each map.
  func study(testingText: Bool = false, findingFaults: Bool = false) throws -> Study {
    try study(mapping: mappedRows, testingText: testingText, findingFaults: findingFaults)
  }

  /// It has no map, and knows only the rows that are shown.
  func draft() throws -> Study { try study(mapping: [], testingText: false, findingFaults: false) }

  private func study(mapping mappedRows: [[Variant]], testingText: Bool, findingFaults: Bool) throws -> Study {
    // The check keeps to a preview's own size, where it has one.
    let checksWidths = findingFaults && !matrix.defers(to: canvas)
    let mapped = try mappedRows.map { rows in
      try isExact ? walk(rows, checking: checksWidths) : sweep(rows, checking: checksWidths)
    }
    let unmapped = try sweep(shownRows.filter { !mappedRows.joined().contains($0) }, checking: false)
    let swept = mapped.joined() + unmapped
    let offMap = try structuresOffMap(among: swept)
    let naming = naming(of: swept, offMap: offMap)

    let examiner = BoundaryExaminer(studio: studio, naming: naming)
    func row(of swept: Swept) throws -> Study.Row {
      let isShown = shownRows.contains(swept.row) || swept.row.typeSize == .large
      return try examiner.row(
        of: swept.sweep, in: swept.sampler, testingText: (testingText || findingFaults) && isShown)
    }
    let maps = try mapped.map { try map(of: $0.map(row(of:)), swept: $0, findingFaults: checksWidths) }
    let allRows = try maps.flatMap(\.rows) + unmapped.map(row(of:))
    var rows = shownRows.compactMap { variant in allRows.first { $0.variant == variant } }
    for index in rows.indices { rows[index].columns = columns(of: rows[index].variant) }

    var study = Study(
      name: studio.proof.name, source: studio.proof.source, matrix: matrix, widths: matrix.surveyedWidths,
      isScreen: isScreen, openAxes: openAxes, naming: naming, rows: rows, maps: maps)
    study.steps = studio.steps
    study.isExact = isExact
    let onlyOffMap = offMap.map { (arrangement: naming.arrangement(of: $0.own), variant: $0.variant) }
    study.arrangements = (Study.arrangementsByRoom(in: allRows) + onlyOffMap.map(\.arrangement)).uniqued()
    guard !maps.isEmpty else { return study }
    let sampler = LegendSampler(study: study, studio: studio, otherSamples: onlyOffMap)
    study.legend = try sampler.entries()
    study.paddedThreshold = try FlipExaminer(study: study, studio: studio).paddedThreshold()
    return study
  }

  private func columns(of row: Variant) -> [Variant] {
    matrix.columns(of: row, canvas: canvas).sorted { $0.width < $1.width }
  }

  /// For each map, its first settings at all type sizes.
  private var mappedRows: [[Variant]] {
    var firsts: [Variant] = []
    for row in shownRows where !firsts.contains(where: row.sharesMap) { firsts.append(row) }
    return firsts.map(\.atAllTypeSizes)
  }

  private var samples: [Int] {
    let shown = columns(of: shownRows[0]).map { Int($0.width) }
    return Sweep.samples(in: matrix.surveyedWidths, including: shown.count > Self.mostSampledColumns ? [] : shown)
  }

  private func walk(_ rows: [Variant], checking: Bool) throws -> [Swept] {
    try rows.map { row in
      let sampler = RowSampler(row, studio: studio, checker: checker)
      let sweep = try Sweep(exactly: matrix.surveyedWidths, in: sampler, findingFaults: checking)
      return Swept(sampler: sampler, sweep: sweep.coarsened)
    }
  }

  private func sweep(_ rows: [Variant], checking: Bool) throws -> [Swept] {
    let samples = samples
    var swept: [Swept] = []
    for row in rows {
      let sampler = RowSampler(row, studio: studio, checker: checker)
      for width in checking ? samples : [] { try sampler.faults(at: width) }
      // A threshold in code stands at the same width in the row before, as the size class does.
      let earlier = swept.suffix(2).map(\.sweep.starts)
      let steady = earlier.first?.filter { earlier.last?.contains($0) == true } ?? []
      let sweep = try Sweep(sampling: samples, in: sampler, guesses: steady + [Int(Variant.regularWidth)])
      sampler.forgetStructures()
      swept.append(Swept(sampler: sampler, sweep: sweep))
    }
    return swept
  }

  /// A device or a preview's own size can give an arrangement that no bare width does.
  private func structuresOffMap(among swept: [Swept]) throws -> [(variant: Variant, own: Structure, bare: Structure)] {
    try swept.filter { shownRows.contains($0.row) }.flatMap { swept in
      let unlike = columns(of: swept.row).filter { $0 != matrix.variant($0, width: $0.width) }
      return try unlike.map { ($0, try studio.structure(of: $0), swept.sweep.structure(at: Int($0.width))) }
    }
  }

  private func naming(of swept: [Swept], offMap: [(variant: Variant, own: Structure, bare: Structure)]) -> Naming {
    var finder = ForkFinder()
    // What differs between two systems, locales or appearances is no arrangement.
    for settings in shownRows.map({ $0.with { $0.typeSize = .large } }).uniqued() {
      finder.compare(acrossTypeSizes: swept.filter { $0.row.sharesSettings(with: settings) }.map(\.sweep))
    }
    for cell in offMap { finder.compare(cell.bare, cell.own) }
    let structures = swept.flatMap(\.sweep.stretches).map(\.structure) + offMap.map(\.own)
    return Naming(forks: finder.forks, structures: structures)
  }

  private func map(of rows: [Study.Row], swept: [Swept], findingFaults: Bool) throws -> Study.Map {
    guard findingFaults else { return Study.Map(rows: rows) }
    let surveyor = FaultSurveyor(rows: swept.map(\.sampler), range: matrix.surveyedWidths)
    let samples = isExact ? Array(matrix.surveyedWidths) : samples
    var rows = rows
    for index in rows.indices {
      let starts = rows[index].boundaries.map(\.width)
      rows[index].faultyWidths = try surveyor.faultyWidths(in: swept[index].sampler, sampling: samples, starts: starts)
    }
    return Study.Map(rows: rows, faults: try surveyor.faults())
  }
}

extension Matrix {
  /// The widths over which arrangements are named: all that screens have, and any beyond that are asked for.
  var surveyedWidths: ClosedRange<Int> {
    min(span.lowerBound, Self.sweptWidths.lowerBound)...max(span.upperBound, Self.sweptWidths.upperBound)
  }
}

extension Variant {
  var atAllTypeSizes: [Variant] { DynamicTypeSize.allCases.map { size in with { $0.typeSize = size } } }
}

extension Study {
  /// Orders arrangements by the mean width at which each is used, in ems of body text, or else by their numbers of
  /// columns, where that is all there is to them.
  fileprivate static func arrangementsByRoom(in rows: [Row]) -> [Arrangement] {
    var totals: [Arrangement: (ems: CGFloat, count: CGFloat)] = [:]
    for row in rows {
      for region in row.regions {
        let middle = CGFloat(region.widths.lowerBound + region.widths.upperBound) / 2
        let count = CGFloat(region.widths.count)
        totals[region.arrangement, default: (0, 0)].ems += count * middle / row.variant.typeSize.bodySize
        totals[region.arrangement, default: (0, 0)].count += count
      }
    }
    let room = totals.mapValues { $0.ems / $0.count }
    let all = rows.flatMap(\.regions).map(\.arrangement).uniqued()
    guard all.allSatisfy({ $0.columnCount != nil }) else { return all.sorted { room[$0] ?? 0 < room[$1] ?? 0 } }
    return all.sorted { $0.columnCount ?? 0 < $1.columnCount ?? 0 }
  }
}

extension Arrangement {
  fileprivate var columnCount: Int? {
    guard terms.count == 1, terms[0].choices.count == 1, case .formation(.columns(let count)) = terms[0].choices[0]
    else { return nil }
    return count
  }
}
