import SwiftUI

/// Gathers one preview's data for the HTML page: real layouts at steps of width, for each row of the matrix.
@MainActor struct Exploration {
  /// The bytes of packed layouts to aim for. The steps get coarser until the preview fits.
  private static let budget = 3_000_000
  private static let steps = [16, 24, 32, 48, 64, 96, 128, 256]
  private static let coarsestStep = 1_024
  /// The step of the one row that is packed on trial, to learn the size of a frame.
  private static let trialStep = 256
  /// About how many frames a row has between its steps.
  private static let usualExtraFrames = 8
  private static let mostBoundaries = 40
  private static let mostFindingWidths = 12
  /// With more columns than this, none gets a frame of its own.
  private static let mostColumns = 40

  private let studio: Studio
  private let study: Study
  private let checker: Checker

  /// Where the matrix leaves them open, the page has every type size, and both appearances.
  init(_ given: Studio) throws {
    var matrix = given.matrix
    if matrix.typeSizes.isEmpty { matrix.typeSizes = DynamicTypeSize.allCases }
    if matrix.appearances == [.light] { matrix.appearances = [.light, .dark] }
    studio = try Studio(given.proof, matrix)
    study = try Surveyor(studio).study()
    checker = Checker(studio, options: CheckOptions())
  }

  func json() throws -> String {
    let findings = try findings()
    let rows = try rows(step: affordableStep(), findings: findings)
    let palette = Palette(study.arrangements)
    return ExplorerData(name: study.name, rows: rows, findings: findings, gaps: studio.proof.gaps.all, palette: palette)
      .json
  }

  /// One appearance stands for both.
  private func findings() throws -> [Finding] {
    let appearance = study.rows[0].variant.appearance
    let checked = study.rows.indices.filter { study.rows[$0].variant.appearance == appearance }
    return Finding.merged(try checked.flatMap(checker.findings))
  }

  private func affordableStep() throws -> Int {
    let middleRow = study.rows[study.rows.count / 2]
    let trial = try frames(of: variants(of: middleRow, step: Self.trialStep, including: []))
    let bytesPerFrame = try ExplorerFrame.packed(trial).count / max(1, trial.count)
    let step = Self.steps.first { step in
      let framesPerRow = study.widths.count / step + Self.usualExtraFrames
      return bytesPerFrame * framesPerRow * study.rows.count <= Self.budget
    }
    return step ?? Self.coarsestStep
  }

  /// Each row is packed on another thread while the next is laid out.
  private func rows(step: Int, findings: [Finding]) throws -> [ExplorerData.Row] {
    let queue = WorkQueue<ExplorerData.Row>()
    for row in study.rows {
      let places = findings.flatMap(\.places).filter { $0.typeSize == row.variant.typeSize }
      let variants = variants(of: row, step: step, including: places.compactMap(\.widths.first?.lowerBound))
      let frames = try frames(of: variants)
      try queue.add {
        ExplorerData.Row(row: row, widths: variants.map(\.width), packedFrames: try ExplorerFrame.packed(frames))
      }
    }
    return try queue.finish()
  }

  /// The steps, the sheet's widths, both sides of each breakpoint, and the widths at which findings begin.
  private func variants(of row: Study.Row, step: Int, including findingWidths: [CGFloat]) -> [Variant] {
    let stepped = stride(from: study.widths.lowerBound, to: study.widths.upperBound, by: step)
    let sides = row.boundaries.prefix(Self.mostBoundaries).flatMap { [$0.width - 1, $0.width] }
    let wholeWidths = Array(stepped) + sides + [study.widths.upperBound]
    var widths = Set(wholeWidths.map { CGFloat($0) })
    widths.formUnion(findingWidths.prefix(Self.mostFindingWidths))
    if row.columns.count <= Self.mostColumns { widths.formUnion(row.columns.map(\.width)) }
    return widths.sorted().map { study.matrix.variant(row.variant, width: $0) }
  }

  private func frames(of variants: [Variant]) throws -> [ExplorerFrame] {
    try variants.map { variant in
      let cell = try studio.cell(variant)
      return ExplorerFrame(cell, faults: try checker.faults(in: cell))
    }
  }
}
