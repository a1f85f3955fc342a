import SwiftUI

/// Makes the pictures of one figure: it has the view studied, has cells finished, and hands both to the sheet.
///
/// Each picture is passed on before the next is begun, so memory does not grow with the matrix.
@MainActor struct PictureMaker {
  /// A flow layout can have hundreds of breakpoints.
  private static let mostFlips = 24

  let studio: Studio
  let options: RenderOptions

  private var proof: Proof { studio.proof }
  private var sheetScale: CGFloat { studio.matrix.scale ?? Variant.defaultScale }

  func forEachPicture(_ body: (Picture) throws -> Void) throws {
    guard !options.showsFlips else { return try forEachFlip(body) }
    switch options.figure {
    case .sheet: try forEachPage(body)
    case .arrangements: try body(arrangements())
    case .cells: try forEachCell(body)
    }
  }

  private func forEachPage(_ body: (Picture) throws -> Void) throws {
    let maker = try PageMaker(studio, options: options)
    try maker.forEachPage { drawing, number in
      let detail = number.map { "page\($0)" }
      try body(picture(drawing, detail: detail, description: maker.study.sentence, scale: maker.scale))
    }
  }

  private func arrangements() throws -> Picture {
    let study = try Surveyor(studio).study(testingText: true)
    let finisher = CellFinisher(study, studio: studio, options: options, findingFaults: false)
    var figure = ArrangementsFigure()
    for row in ArrangementsFigure.shownRows(of: study) {
      let cells = try ArrangementsFigure.examples(for: row, of: study).map(finisher.cell)
      figure.add(row, of: study, cells: cells)
    }
    let drawing = try Sheet(study, options: options, scale: sheetScale).draw(figure, gaps: proof.gaps.all)
    let description = "The arrangements of \(proof.name), by width"
    return picture(drawing, detail: "arrangements", description: description, scale: sheetScale)
  }

  private func forEachFlip(_ body: (Picture) throws -> Void) throws {
    let study = try Surveyor(studio).study(testingText: true)
    let finisher = CellFinisher(study, studio: studio, options: options, findingFaults: false)
    let examiner = FlipExaminer(study: study, studio: studio)
    let sheet = try Sheet(study, options: options, scale: sheetScale)
    let wanted = study.rowsToFlip.flatMap { row in study.flippedBoundaries(of: row).map { (row.variant, $0) } }
    var count = 0
    for (row, boundary) in wanted.prefix(Self.mostFlips) {
      guard let flip = try examiner.flip(at: boundary, in: row, finish: finisher.finish) else { continue }
      count += 1
      let drawing = try sheet.draw(flip, gaps: proof.gaps.all)
      let detail = count == 1 ? "flip" : "flip.page\(count)"
      try body(
        picture(drawing, detail: detail, description: FlipWording(flip: flip, study: study).title, scale: sheetScale))
    }
    if count == 0 {
      advise("'\(proof.name)' has no breakpoint at these widths and type sizes, so it gets no flip figure.")
    } else if wanted.count > Self.mostFlips {
      advise(
        "'\(proof.name)' has \(wanted.count) breakpoints, and the first \(Self.mostFlips) are drawn. "
          + "Choose others with --widths and --type-sizes.")
    }
  }

  private func advise(_ message: String) { proof.report(Warning(message, at: proof.source, kind: .advice)) }

  private func forEachCell(_ body: (Picture) throws -> Void) throws {
    let variants = try studio.variants()
    let draw = try options.annotations.contains(.thresholds) ? gaugedCellPainter() : drawBareCell
    for variant in variants {
      let detail = detail(of: variant, isOnlyCell: variants.count == 1)
      try body(picture(draw(variant), detail: detail, description: variant.summary, scale: variant.scale))
    }
  }

  private func drawBareCell(_ variant: Variant) throws -> Drawing {
    try CellFigure(cell: studio.cell(variant), options: options).standalone().drawing
  }

  private func gaugedCellPainter() throws -> (Variant) throws -> Drawing {
    let study = try Surveyor(studio).study(testingText: true)
    let finisher = CellFinisher(study, studio: studio, options: options, findingFaults: false)
    return { variant in try Sheet(study, options: options, scale: variant.scale).draw(finisher.cell(variant)) }
  }

  /// The part of a cell's file name that follows the preview's.
  private func detail(of variant: Variant, isOnlyCell: Bool) -> String? {
    guard options.usesDocCNames else { return variant.identifier }
    guard !isOnlyCell else { return nil }
    // DocC reads the appearance and the scale from the end of the name.
    var plain = variant
    plain.appearance = .light
    plain.scale = variant.device?.scale ?? Variant.defaultScale
    return plain.identifier
  }

  private func picture(_ drawing: Drawing, detail: String?, description: String, scale: CGFloat) -> Picture {
    var picture = Picture(
      stem: proof.fileStem, title: proof.name, description: description, drawing: drawing, scale: scale)
    if let detail { picture.stem += ".\(detail)" }
    if options.usesDocCNames {
      if options.theme == .dark { picture.stem += "~dark" }
      picture.densitySuffix = "@\(scale.label)x"
    }
    return picture
  }
}
