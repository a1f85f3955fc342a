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

  /// `unshownCount` is the number of arrangements that no cell of any page shows.
  func draw(_ page: SheetPage, gaps: [Warning], unshownCount: Int = 0) throws -> Drawing {
    let header = HeaderView(
      study: study, facts: facts(on: page, unshownCount: unshownCount), faults: faults, gaps: gaps, palette: palette)
    let keys = options.showsGuides ? PageKeys(page, of: study) : PageKeys()
    let content = try PageComposer.draw(
      page, header: header, keys: keys, showsGuides: showsGauges, typesetter: typesetter)
    return try drawOnPaper(DrawingView(drawing: content), defaultMargin: Theme.gutter)
  }

  func draw(_ figure: ArrangementsFigure, gaps: [Warning]) throws -> Drawing {
    let showsGauges = options.annotations.contains(.thresholds)
    let view = ArrangementsView(figure: figure, gaps: gaps, palette: palette, showsGauges: showsGauges)
    return try drawOnPaper(view, defaultMargin: showsGauges ? Theme.gutter : ArrangementsView.margin)
  }

  func draw(_ flip: Flip, gaps: [Warning]) throws -> Drawing {
    let view = try FlipView(flip, of: study, gaps: gaps, palette: palette, typesetter: typesetter)
    return try drawOnPaper(view, defaultMargin: FlipView.margin)
  }

  /// One cell over its gauge.
  func draw(_ cell: FinishedCell) throws -> Drawing {
    try drawOnPaper(TileView(cell: cell, palette: palette), defaultMargin: FlipView.margin)
  }

  private var showsGauges: Bool { options.showsGuides || options.annotations.contains(.thresholds) }

  private func facts(on page: SheetPage, unshownCount: Int) -> [String] {
    var facts = ["iOS " + study.systems.map { "\($0.major)" }.joined(separator: " and ")]
    if !study.steps.isEmpty { facts.append("after " + study.steps.map(\.description).joined(separator: ", ")) }
    if unshownCount > 0 { facts.append("\(Spelling.count(unshownCount, "arrangement")) without a cell") }
    if let number = page.number { facts.append("page \(number)") }
    return facts
  }

  /// Each once, as it shows on the first map that has it.
  private var faults: [(fault: MappedFault, place: String)] {
    var causes = Set<String>()
    return study.maps.flatMap { map in
      map.faults.filter { causes.insert($0.cause).inserted }.map { fault in
        let settings = study.maps.count > 1 ? [study.settingWords(of: map)] : []
        return (fault, (settings + [fault.placeWords(within: study.widths)]).joined(separator: ", "))
      }
    }
  }

  private func drawOnPaper(_ view: some View, defaultMargin: CGFloat) throws -> Drawing {
    try typesetter.draw(view.padding(options.margin ?? defaultMargin).background(options.background ?? Theme.paper))
  }
}
