import SwiftUI

/// Makes the pictures of one figure: it has the view studied, has cells finished, and hands both to the sheet.
///
/// Each picture is passed on before the next is begun, so memory does not grow with the matrix.
@MainActor struct PictureMaker {

  let studio: Studio
  let options: RenderOptions

  private var proof: Proof { studio.proof }
  private var sheetScale: CGFloat { studio.matrix.scale ?? Variant.defaultScale }

  func forEachPicture(_ body: (Picture) throws -> Void) throws {
    switch options.figure {
    case .sheet: try forEachPage(body)
    case .arrangements: try body(arrangements())
    case .cells: try forEachCell(body)
    }
  }

  private func forEachPage(_ body: (Picture) throws -> Void) throws {
    let study = try Surveyor(studio).study(testingText: options.showsGuides)
    let finisher = CellFinisher(study, studio: studio, options: options)
    let sheet = try Sheet(study, options: options, scale: sheetScale)
    var paginator = Paginator(study, scale: sheetScale)
    for group in paginator.columnGroups {
      for row in study.rows {
        let cells = try row.columns[group].map(finisher.cell)
        if let fullPage = paginator.add(sheet.row(row, cells: cells)) {
          try body(picture(of: fullPage, on: sheet))
        }
      }
      try body(picture(of: paginator.endColumnGroup(), on: sheet))
    }
  }

  private func picture(of page: SheetPage, on sheet: Sheet) throws -> Picture {
    picture(
      try sheet.draw(page, gaps: proof.gaps.all), detail: page.number.map { "page\($0)" },
      description: sheet.facts(on: page).joined(separator: ", "), scale: sheetScale)
  }

  private func arrangements() throws -> Picture {
    // In a figure for a document, faults are not marked, and guides are drawn only on request.
    var options = options
    options.showsGuides = false
    let study = try Surveyor(studio).study()
    let finisher = CellFinisher(study, studio: studio, options: options)
    var figure = ArrangementsFigure()
    for row in ArrangementsFigure.shownRows(of: study) {
      let cells = try ArrangementsFigure.examples(for: row, of: study).map(finisher.cell)
      figure.add(row, cells: cells)
    }
    let drawing = try Sheet(study, options: options, scale: sheetScale).draw(figure, gaps: proof.gaps.all)
    let description = "The arrangements of \(proof.name), by width"
    return picture(drawing, detail: "arrangements", description: description, scale: sheetScale)
  }

  private func forEachCell(_ body: (Picture) throws -> Void) throws {
    let variants = try studio.variants()
    // Only threshold guides need a study.
    let wantsGuides = options.annotations.contains(.thresholds)
    let explainer = wantsGuides ? Explainer(try Surveyor(studio).study(), studio: studio) : nil
    for variant in variants {
      var figure = CellFigure(cell: try studio.cell(variant), options: options)
      if let explainer {
        figure.guides = try explainer.explanations(for: figure.cell).compactMap(\.comparison?.guide)
      }
      let detail = detail(of: variant, isOnlyCell: variants.count == 1)
      try body(picture(figure.standaloneDrawing(), detail: detail, description: variant.summary, scale: variant.scale))
    }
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
