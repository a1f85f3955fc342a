import ProofsheetRender
import SwiftUI

/// One edition of a preview, for a web page: a study, and real layouts at many places on its map.
///
/// The study is made in the first appearance and serves them all.
@MainActor struct Exploration {
  private static let compressionLevel = 4
  /// What a layout costs even with nothing in it, counted in views.
  private static let costOfEmptyLayout = 20

  let map: ExplorerMap
  private let study: Study
  private let studio: Studio
  private let checker: Checker
  private let firstAppearance: ColorScheme
  /// Those of the first appearance, in which the findings are made.
  private var firstLayouts = ""
  private(set) var findings = ExplorerFindings()

  /// `stepBudget` is the number of views that may be laid out, in each appearance, at widths that are only steps.
  init(of proof: Proof, in edition: Matrix, stepBudget: Int, coverage: WidthCoverage = .samples) throws {
    var matrix = edition.on(deviceOf: proof)
    firstAppearance = edition.appearances.first ?? .light
    matrix.appearances = [firstAppearance]
    var surveyor = try Surveyor(Studio(proof, matrix), choosingDevices: true)
    // The layouts then resize the runs that the study launches.
    studio = surveyor.studio
    checker = Checker(studio, options: CheckOptions())
    if matrix.spansWidths(on: proof.canvas) { surveyor.isExact = try studio.choose(coverage) == .everyWidth }
    study = try surveyor.study(findingFaults: true)
    let stops = ExplorerStops(study, matrix: matrix, canvas: proof.canvas)
    let viewCount = try studio.cell(stops.typical).elements.count
    let stepCount = stepBudget / (viewCount + Self.costOfEmptyLayout)
    let rows = try stops.rows.map { [studio] row in
      let variants = stops.variants(in: row, stepCount: stepCount)
      return ExplorerMap.Row(studied: row, stops: try stops.fillingScreen(variants, in: row, studio: studio))
    }
    map = ExplorerMap(study, stops: stops, rows: rows)

    var findings = ExplorerFindings()
    firstLayouts = try layouts(in: firstAppearance) { findings.add($0, in: $1) }
    self.findings = findings
  }

  var label: EditionLabel { EditionLabel(study.rows[0].variant) }

  /// All that the explorer shows in one appearance.
  func json(in appearance: ColorScheme) throws -> String {
    let layouts = appearance == firstAppearance ? firstLayouts : try layouts(in: appearance)
    let widths = map.stops.checksWidths ? study.widths : nil
    // The study's faults speak of all twelve type sizes, of which the explorer may show only some.
    let studied = map.rows.count == study.maps[0].rows.count ? study.maps[0].faults : []
    return map.json(findings: findings.json(studied: studied, over: widths), layouts: layouts)
  }

  /// The view as most people will see it.
  func typicalCell(in appearance: ColorScheme) throws -> Cell {
    try studio.cell(map.stops.typical.with { $0.appearance = appearance })
  }

  /// The pages of the sheet, with cells and paper in one appearance.
  func forEachSheet(in appearance: ColorScheme, _ body: (Drawing) throws -> Void) throws {
    var options = RenderOptions()
    options.theme = appearance
    let maker = try PageMaker(study, of: studio.proof, options: options, appearance: appearance)
    try maker.forEachPage { drawing, _ in try studio.proof.untimed { try body(drawing) } }
  }

  /// Base64 of the deflated JSON of every frame.
  private func layouts(in appearance: ColorScheme, onFault: (Fault, Variant) -> Void = { _, _ in }) throws -> String {
    let series = SVGSeries()
    let palette = Palette(study.arrangements)
    var reader = ExplorerReader(study, studio: studio)
    let rows = try map.rows.map { row in
      let frames = try row.stops.map { stop in
        let cell = try studio.probedCell(stop.with { $0.appearance = appearance })
        let faults = map.stops.isChecked(stop) ? try checker.faults(in: cell) : []
        for fault in faults { onFault(fault, cell.variant) }
        // A reading may lay out other widths, which spoils the cell.
        let frame = try ExplorerFrame(of: cell, faults: faults, drawnIn: series)
        return frame.json(with: try reader.reading(of: cell, in: row.studied), palette: palette)
      }
      return JSON.array(frames)
    }
    let definitions = series.definitions.map { JSON.string($0) }
    let json = JSON.object(["definitions": JSON.array(definitions), "rows": JSON.array(rows)])
    return Data(Deflate.compress(Array(json.utf8), level: Self.compressionLevel)).base64EncodedString()
  }
}
