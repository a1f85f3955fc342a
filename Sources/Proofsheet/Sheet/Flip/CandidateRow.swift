import SwiftUI

/// One candidate at one width: ticked, crossed or not tried, with what it needed and was offered.
struct CandidateRow: View {
  private static let height: CGFloat = 32
  private static let inset: CGFloat = 11
  private static let spacing: CGFloat = 9
  private static let outline = RoundedRectangle(cornerRadius: 8)
  private static let markSide: CGFloat = 12
  private static let markStyle = StrokeStyle(lineWidth: 2, lineCap: .round, lineJoin: .round)

  let verdict: Flip.Candidate.Verdict
  let name: String
  /// Whether the name is a type's.
  let isCode: Bool
  let place: String
  let finding: String
  let swatch: Palette.Swatch

  var body: some View {
    let isChosen = verdict == .chosen
    let quiet = isChosen ? swatch.text : Theme.quietInk
    let strong = verdict == .rejected ? Theme.ink : quiet
    HStack(spacing: Self.spacing) {
      mark.stroke(quiet, style: Self.markStyle).frame(width: Self.markSide, height: Self.markSide)
      (Text(caption: name).font(isCode ? Theme.code : Theme.note).foregroundStyle(strong)
        + Text("  " + place).foregroundStyle(quiet))
        .frame(maxWidth: .infinity, alignment: .leading)
      Text(finding).fontWeight(verdict == .notTried ? .regular : .medium).foregroundStyle(strong).layoutPriority(1)
    }
    .lineLimit(1)
    .padding(.horizontal, Self.inset)
    .frame(height: Self.height)
    .background(isChosen ? swatch.tint : .clear, in: Self.outline)
    .overlay { if !isChosen { Self.outline.strokeBorder(Theme.rule, lineWidth: 1) } }
  }

  private var mark: Path {
    let lines: [[UnitPoint]] =
      switch verdict {
      case .chosen: [[UnitPoint(x: 0.05, y: 0.55), UnitPoint(x: 0.35, y: 0.9), UnitPoint(x: 0.95, y: 0.1)]]
      case .rejected:
        [
          [UnitPoint(x: 0.1, y: 0.1), UnitPoint(x: 0.9, y: 0.9)],
          [UnitPoint(x: 0.9, y: 0.1), UnitPoint(x: 0.1, y: 0.9)],
        ]
      case .notTried: [[UnitPoint(x: 0.1, y: 0.5), UnitPoint(x: 0.9, y: 0.5)]]
      }
    let box = CGRect(x: 0, y: 0, width: Self.markSide, height: Self.markSide)
    return Path { path in
      for line in lines { path.addLines(line.map { $0.point(in: box) }) }
    }
  }
}
