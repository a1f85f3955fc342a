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
    survey = try Survey(studio)
    self.options = options
    typesetter = try Typesetter(appearance: options.theme, scale: studio.matrix.scale ?? 2)
    figures = CellFigures(studio: studio, survey: survey, options: options)
  }

  /// The page number is nil if there is only one.
  func forEachPage(_ body: (Drawing, _ number: Int?, _ description: String) throws -> Void) throws {
    let groups = columnGroups()
    var rows = [SheetPage.Row]()
    var height = CGFloat(0)
    var number = 0
    func flush(isOnlyPage: Bool) throws {
      number += 1
      let page = SheetPage(
        title: proof.name, facts: facts + (isOnlyPage ? [] : ["page \(number)"]), rows: rows,
        descriptions: survey.descriptions, gaps: proof.gaps.all)
      try body(
        typesetter.draw(
          SheetView(page: page).padding(options.margin ?? SheetView.margin).background(
            options.background ?? Theme.paper)), isOnlyPage ? nil : number,
        page.facts.joined(separator: ", "))
      rows = []
      height = 0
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

  /// Each arrangement once, side by side, with the widths at which it is used.
  func arrangements() throws -> Drawing {
    let rows = try survey.rows.filter { !survey.studio.matrix.typeSizes.isEmpty || $0.typeSize == .large }.compactMap {
      survey.sweeps[$0]
    }.map { sweep in
      let panels = try sweep.stretches.indices.prefix(8).map { index in
        let span = sweep.widths(ofStretch: index)
        let shown = survey.columns(of: sweep.row).first { $0.device == nil && span.contains(Int($0.width)) }
        let variant = shown ?? survey.studio.matrix.variant(sweep.row, width: CGFloat(span.lowerBound))
        let isLast = index == sweep.stretches.count - 1
        let range =
          isLast
          ? (index == 0 ? "at every width" : "from \(span.lowerBound) pt")
          : index == 0 ? "up to \(span.upperBound) pt" : "\(span.lowerBound) to \(span.upperBound) pt"
        var tile = try figures.tile(variant, row: sweep.row, isFigure: true)
        tile.explanations = [
          Explanation(choice: survey.switches.description(of: sweep.stretches[index].arrangement), reasons: [range])
        ]
        return tile
      }
      return (variant: sweep.row, panels: panels, omitted: sweep.stretches.count - panels.count)
    }
    let figure = VStack(alignment: .leading, spacing: 24) {
      if !proof.gaps.all.isEmpty { GapNotice(gaps: proof.gaps.all).frame(maxWidth: GapNotice.widest) }
      ForEach(rows.indices, id: \.self) { index in
        VStack(alignment: .leading, spacing: 10) {
          if rows.count > 1 {
            Text(([rows[index].variant.typeSize.title] + rows[index].variant.settings).joined(separator: " · ")).font(
              Theme.heading)
          }
          HStack(alignment: .top, spacing: SheetView.gap) {
            ForEach(rows[index].panels, id: \.variant) {
              TileView(tile: $0, descriptions: survey.descriptions).frame(
                width: $0.drawing.size.width, alignment: .leading)
            }
            if rows[index].omitted > 0 { Text("and \(rows[index].omitted) more").foregroundStyle(Theme.quietInk) }
          }
        }
      }
    }
    return try typesetter.draw(figure.padding(options.margin ?? 24).background(options.background ?? Theme.paper))
  }

  private var facts: [String] {
    let columns = survey.columns(of: survey.rows[0])
    let typeSizes = Set(survey.rows.map(\.typeSize)).count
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
    var groups = [0..<0]
    var width = CGFloat(0)
    for (index, column) in survey.columns(of: survey.rows[0]).enumerated() {
      let needed = max(column.width, SheetView.leastColumnWidth) + SheetView.gap
      if width > 0, width + needed > min(Self.widestPage, Self.widestPage * 2 / typesetter.scale) {
        groups = groups + [index..<index]
        width = 0
      }
      groups[groups.count - 1] = groups[groups.count - 1].lowerBound..<index + 1
      width += needed
    }
    return groups
  }
}
