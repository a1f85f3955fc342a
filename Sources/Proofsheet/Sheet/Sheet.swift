import SwiftUI

/// Draws a study and its finished cells. It is given only values, so it cannot lay out the user's view.
@MainActor struct Sheet {
  private let study: Study
  private let options: RenderOptions
  private let palette: Palette
  private let typesetter: Typesetter

  init(_ study: Study, options: RenderOptions, scale: CGFloat) throws {
    self.study = study
    self.options = options
    palette = Palette(study.arrangements)
    typesetter = try Typesetter(appearance: options.theme, scale: scale)
  }

  /// `cells` are those of the row's columns that go on one page.
  func row(_ row: Study.Row, cells: [FinishedCell]) -> SheetPage.Row {
    let ruler = options.showsGuides ? Ruler(for: row, of: study) : nil
    return SheetPage.Row(
      variant: row.variant, namesSystem: systems.count > 1, ruler: ruler, tiles: cells.map(SheetPage.Tile.init))
  }

  func draw(_ page: SheetPage, gaps: [Warning]) throws -> Drawing {
    let view = SheetView(title: study.name, facts: facts(on: page), gaps: gaps, rows: page.rows, palette: palette)
    return try drawOnPaper(view, defaultMargin: SheetView.margin)
  }

  func draw(_ figure: ArrangementsFigure, gaps: [Warning]) throws -> Drawing {
    let view = ArrangementsView(figure: figure, gaps: gaps, palette: palette)
    return try drawOnPaper(view, defaultMargin: ArrangementsView.margin)
  }

  /// What is said under the title.
  func facts(on page: SheetPage) -> [String] {
    var facts: [String] = []
    if let source = study.source {
      facts.append(URL(filePath: source.file).lastPathComponent)
    }
    facts.append("iOS " + systems.map { "\($0.major)" }.joined(separator: " and "))
    facts.append(dimensions)
    if options.showsGuides, study.forks.isEmpty, study.spansWidths {
      facts.append("no breakpoints found from \(study.widths.lowerBound) to \(study.widths.upperBound) pt")
    }
    if study.unshownArrangementCount > 0 {
      facts.append("\(Spelling.count(study.unshownArrangementCount, "more arrangement")) not shown")
    }
    if let number = page.number {
      facts.append("page \(number)")
    }
    return facts
  }

  private var systems: [OSVersion] { study.rows.map(\.variant.os).uniqued() }

  /// Such as "3 widths × 2 type sizes".
  private var dimensions: String {
    let columns = study.rows[0].columns
    let hasDevices = columns.contains { $0.device != nil }
    let typeSizeCount = Set(study.rows.map(\.variant.typeSize)).count
    var factors = [
      Spelling.count(columns.count, hasDevices ? "screen" : "width"), Spelling.count(typeSizeCount, "type size"),
    ]
    if study.rows.count > typeSizeCount {
      factors.append("\(study.rows.count / typeSizeCount) variants")
    }
    return factors.joined(separator: " × ")
  }

  private func drawOnPaper(_ view: some View, defaultMargin: CGFloat) throws -> Drawing {
    try typesetter.draw(view.padding(options.margin ?? defaultMargin).background(options.background ?? Theme.paper))
  }
}
