import SwiftUI

/// Lays out a sheet's cells and deals them into pages. It holds one page at a time.
@MainActor struct SheetBuilder {
  /// A page stays within these, so that it opens in any viewer and is painted in about 300 MB.
  private static let widestPage: CGFloat = 4_000
  private static let mostPixels: CGFloat = 40_000_000

  private let survey: Survey
  private let options: RenderOptions
  private let figures: CellFigures
  private let typesetter: Typesetter
  private var proof: Proof { survey.studio.proof }

  init(_ studio: Studio, options: RenderOptions) throws {
    (survey, self.options) = (try Survey(studio), options)
    typesetter = try Typesetter(appearance: options.theme, scale: studio.matrix.scale ?? 2)
    figures = CellFigures(studio: studio, survey: survey, options: options)
  }

  /// The page number is nil if there is only one.
  func forEachPage(_ body: (Drawing, _ number: Int?, _ description: String) throws -> Void) throws {
    let groups = columnGroups()
    var (rows, height, number) = ([SheetPage.Row](), CGFloat(0), 0)
    func flush(isOnlyPage: Bool) throws {
      number += 1
      let page = SheetPage(
        title: proof.name, facts: facts + (isOnlyPage ? [] : ["page \(number)"]), rows: rows,
        descriptions: survey.descriptions)
      try body(
        typesetter.draw(SheetView(page: page, paper: options.background ?? Theme.paper)), isOnlyPage ? nil : number,
        page.facts.joined(separator: ", "))
      (rows, height) = ([], 0)
    }
    for group in groups {
      for variant in survey.rows {
        let tiles = try survey.columns(of: variant)[group].map { try figures.tile($0, row: variant) }
        let size = CGSize(
          width: tiles.reduce(2 * SheetView.margin) {
            $0 + max($1.drawing.size.width, SheetView.leastColumnWidth) + SheetView.gap
          },
          height: 120
            + (tiles.map { $0.drawing.size.height + 26 * CGFloat($0.explanations.count + $0.faults.count) }.max() ?? 0))
        let tallest =
          min(Self.mostPixels / typesetter.scale / size.width, CGFloat(Limits.imageSide) / 2) / typesetter.scale
        if !rows.isEmpty, 160 + height + size.height > tallest { try flush(isOnlyPage: false) }
        rows.append(
          SheetPage.Row(
            variant: variant, ruler: options.showsGuides ? try Ruler(row: variant, survey: survey) : nil, tiles: tiles))
        height += size.height
      }
      try flush(isOnlyPage: number == 0 && groups.count == 1)
    }
  }

  private var facts: [String] {
    let (columns, typeSizes) = (survey.columns(of: survey.rows[0]), Set(survey.rows.map(\.typeSize)).count)
    var size =
      Spelling.count(columns.count, columns.contains { $0.device != nil } ? "screen" : "width") + " × "
      + Spelling.count(typeSizes, "type size")
    if survey.rows.count > typeSizes { size += " × \(survey.rows.count / typeSizes) variants" }
    return [
      proof.source.map { URL(filePath: $0.file).lastPathComponent }, size,
      survey.switches.isEmpty && survey.range.count > 1 && options.showsGuides
        ? "no breakpoints found from \(survey.range.lowerBound) to \(survey.range.upperBound) pt" : nil,
      survey.unshownCount > 0 ? "\(Spelling.count(survey.unshownCount, "more arrangement")) not shown" : nil,
    ].compactMap(\.self)
  }

  private func columnGroups() -> [Range<Int>] {
    var (groups, width) = ([0..<0], CGFloat(0))
    for (index, column) in survey.columns(of: survey.rows[0]).enumerated() {
      let needed = max(column.width, SheetView.leastColumnWidth) + SheetView.gap
      if width > 0, width + needed > min(Self.widestPage, Self.widestPage * 2 / typesetter.scale) {
        (groups, width) = (groups + [index..<index], 0)
      }
      groups[groups.count - 1] = groups[groups.count - 1].lowerBound..<index + 1
      width += needed
    }
    return groups
  }
}
