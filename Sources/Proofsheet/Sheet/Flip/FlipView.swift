import SwiftUI

/// The last width of one arrangement and the first of the next, side by side, with the sum that makes the breakpoint and
/// what each candidate needed.
struct FlipView: View {
  static let margin: CGFloat = 40
  /// Between the two cells. It holds the arrow and the loupe.
  private static let gap: CGFloat = 84
  private static let font = Font.system(size: 26, weight: .bold)
  private static let leadFont = Font.system(size: 16)

  private enum Space {
    static let aboveLead: CGFloat = 8
    static let aboveCells: CGFloat = 22
    static let underLabel: CGFloat = 8
    static let aboveCandidates: CGFloat = 16
    static let betweenCandidates: CGFloat = 6
    static let aboveFooter: CGFloat = 14
    /// From the top of the cells to the arrow between them.
    static let aboveArrow: CGFloat = 16
  }

  private let flip: Flip
  private let words: FlipWording
  private let gaps: [Warning]
  private let palette: Palette
  private let partsBar: Drawing?
  private let loupe: Drawing

  init(_ flip: Flip, of study: Study, gaps: [Warning], palette: Palette, typesetter: Typesetter) throws {
    self.flip = flip
    self.gaps = gaps
    self.palette = palette
    words = FlipWording(flip: flip, study: study)
    let swatch = palette.swatch(for: flip.boundary.above)
    partsBar = try flip.sum.map { try PartsBar(sum: $0, swatch: swatch).draw(with: typesetter) }
    loupe = try Loupe.draw(in: swatch, with: typesetter)
  }

  private var sides: [(side: Flip.Side, arrangement: Arrangement)] {
    [(flip.below, flip.boundary.below), (flip.above, flip.boundary.above)]
  }

  private func width(of side: Flip.Side) -> CGFloat { max(side.cell.variant.width, side.cell.drawing.size.width) }

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      Text(caption: words.title).font(Self.font)
      lead.font(Self.leadFont).padding(.top, Space.aboveLead)
      if !gaps.isEmpty { GapNotice(gaps: gaps).padding(.top, Space.aboveFooter) }
      pair(label).padding(.top, Space.aboveCells).padding(.bottom, Space.underLabel)
      pair(picture).overlay(alignment: .topLeading) {
        StepArrow().frame(width: Self.gap).offset(x: width(of: flip.below), y: Space.aboveArrow)
      }
      if flip.boundary.cause == .width { pair(gauge) }
      pair(candidates).padding(.top, Space.aboveCandidates)
      Text(caption: words.footer).font(Theme.footnote).foregroundStyle(Theme.quietInk).padding(.top, Space.aboveFooter)
    }
    .frame(width: width(of: flip.below) + Self.gap + width(of: flip.above), alignment: .leading)
  }

  private var lead: Text {
    let name = words.subject.map { Text($0).font(Theme.code) + Text(" ") } ?? Text("")
    return name + Text(caption: words.lead).foregroundStyle(Theme.quietInk)
  }

  /// The same kind of view for the narrower cell and the wider, with `true` for the wider.
  private func pair(_ content: @escaping (Flip.Side, Arrangement, Bool) -> some View) -> some View {
    HStack(alignment: .top, spacing: Self.gap) {
      ForEach(sides.indices, id: \.self) { index in
        content(sides[index].side, sides[index].arrangement, index == 1)
          .frame(width: width(of: sides[index].side), alignment: .leading)
      }
    }
  }

  private func label(of side: Flip.Side, arrangement: Arrangement, isAbove: Bool) -> some View {
    HStack {
      Text("\(side.cell.variant.width.label) pt").font(Theme.lead).fontWeight(.semibold).layoutPriority(1)
      Spacer()
      Chip(text: arrangement.words, swatch: palette.swatch(for: arrangement))
    }
  }

  private func picture(of side: Flip.Side, arrangement: Arrangement, isAbove: Bool) -> some View {
    VStack(alignment: .leading, spacing: 0) {
      CellPicture(cell: side.cell)
      if isAbove, let partsBar { DrawingView(drawing: partsBar).padding(.leading, max(0, side.cell.frame.minX)) }
    }
  }

  private func gauge(of side: Flip.Side, arrangement: Arrangement, isAbove: Bool) -> some View {
    let gauge = CellGauge(cellWidth: side.cell.variant.width, boundary: flip.boundary)
    let swatch = palette.swatch(for: flip.boundary.above)
    let claim = isAbove ? words.sum ?? gauge.claimWords : gauge.claimWords
    return VStack(alignment: .trailing, spacing: 2) {
      GaugeBar(gauge: gauge, swatch: swatch).overlay(alignment: .topTrailing) {
        if !isAbove { DrawingView(drawing: loupe).offset(y: GaugeBar.rise + GaugeBar.thickness / 2) }
      }
      Text(claim: claim, in: swatch.text, note: gauge.distanceWords).multilineTextAlignment(.trailing)
    }
    .frame(width: gauge.cellWidth)
    .padding(.leading, max(0, side.cell.frame.minX))
  }

  private func candidates(of side: Flip.Side, arrangement: Arrangement, isAbove: Bool) -> some View {
    VStack(spacing: Space.betweenCandidates) {
      ForEach(side.candidates.indices, id: \.self) { index in
        let candidate = side.candidates[index]
        CandidateRow(
          verdict: candidate.verdict, name: words.name(of: candidate), isCode: candidate.origin?.typeName != nil,
          place: words.place(of: candidate), finding: words.finding(of: candidate, in: side.cell.variant),
          swatch: palette.swatch(for: arrangement))
      }
    }
  }
}

/// "+1 pt" over an arrow.
private struct StepArrow: View {
  private static let size = CGSize(width: 44, height: 10)
  private static let barb: CGFloat = 6

  var body: some View {
    let tip = CGPoint(x: Self.size.width, y: Self.size.height / 2)
    VStack(spacing: 3) {
      Text("+1 pt").fontWeight(.semibold)
      Path { path in
        path.addLines([CGPoint(x: 0, y: tip.y), tip])
        path.addLines([tip.moved(x: -Self.barb, y: -tip.y), tip, tip.moved(x: -Self.barb, y: tip.y)])
      }
      .stroke(Theme.ink, style: StrokeStyle(lineWidth: 1.5, lineCap: .round, lineJoin: .round))
      .frame(width: Self.size.width, height: Self.size.height)
    }
  }
}
