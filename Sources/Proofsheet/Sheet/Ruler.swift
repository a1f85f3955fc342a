import SwiftUI

/// A row's arrangements along the scale of widths.
struct Ruler {
  struct Mark {
    var width: Int
    var choice: String
    var isTextDriven: Bool
  }

  var range: ClosedRange<CGFloat>
  var stretches: [(start: Int, description: String)]
  var marks: [Mark]
  /// The widths of the sheet's columns.
  var ticks: [CGFloat]

  /// Nil if the view has one arrangement everywhere. All rows share one scale, which ends soon after the last thing on it.
  @MainActor init?(row: Variant, survey: Survey) throws {
    guard !survey.switches.isEmpty, survey.range.count > 1, let sweep = survey.sweeps[row] else { return nil }
    // Over a single column, a scale with nothing on it says nothing.
    guard survey.columns(of: row).count > 1 || survey.sweeps.values.contains(where: { !$0.boundaries.isEmpty }) else {
      return nil
    }
    ticks = survey.columns(of: row).filter { $0.device == nil }.map(\.width)
    let last =
      survey.rows.compactMap { survey.sweeps[$0]?.stretches.last.map { CGFloat($0.start) } }
      + survey.columns(of: row).map(\.width)
    range =
      CGFloat(survey.range.lowerBound) - 20...min(CGFloat(survey.range.upperBound) + 20, max(last.max() ?? 0, 600) + 80)
    stretches = sweep.stretches.map { ($0.start, survey.switches.description(of: $0.arrangement)) }
    marks = try sweep.boundaries.enumerated().map { index, boundary in
      Mark(
        width: boundary.after.start,
        choice: survey.switches.change(from: boundary.before.arrangement, to: boundary.after.arrangement).to,
        isTextDriven: try index < 24 && survey.studio.isTextDriven(boundary.after, row: row))
    }
  }
}

struct RulerView: View {
  let ruler: Ruler
  let descriptions: [String]
  let length: CGFloat

  private func x(_ width: CGFloat) -> CGFloat {
    length * (width - ruler.range.lowerBound) / (ruler.range.upperBound - ruler.range.lowerBound)
  }

  var body: some View {
    VStack(spacing: 3) {
      LabelStrip(positions: ruler.marks.isEmpty ? [0] : ruler.marks.map { x(CGFloat($0.width)) }, tiers: 3) {
        if ruler.marks.isEmpty {
          Text("\(ruler.stretches[0].description) at every width").foregroundStyle(Theme.quietInk)
        }
        ForEach(ruler.marks.indices, id: \.self) { index in
          let mark = ruler.marks[index]
          let number = (mark.isTextDriven ? "≈" : "") + String(mark.width)
          Text(ruler.marks.count > 4 ? number : "\(mark.choice) from \(number) pt").foregroundStyle(Theme.guide)
            .fontWeight(.semibold)
        }
      }
      bar.alignmentGuide(.firstTextBaseline) { $0.height / 2 + 5 }
      LabelStrip(positions: ruler.ticks.map(x), tiers: 1) {
        ForEach(ruler.ticks, id: \.self) { Text($0.label).foregroundStyle(Theme.quietInk) }
      }
    }
    .font(Theme.small).frame(width: length).alignmentGuide(.firstTextBaseline) { $0.height - 19 }
  }

  private var bar: some View {
    ZStack(alignment: .leading) {
      ZStack(alignment: .leading) {
        ForEach(ruler.stretches.indices, id: \.self) { index in
          Theme.swatch(for: ruler.stretches[index].description, among: descriptions).bar.padding(
            .leading, index == 0 ? 0 : x(CGFloat(ruler.stretches[index].start)))
        }
      }
      .frame(height: 8).clipShape(.capsule)
      ForEach(ruler.ticks.count > 40 ? [] : ruler.ticks, id: \.self) {
        Theme.ink.frame(width: 1, height: 12).offset(x: x($0) - 0.5, y: 2)
      }
      ForEach(ruler.marks.indices, id: \.self) {
        Theme.guide.frame(width: 2, height: 13).offset(x: x(CGFloat(ruler.marks[$0].width)) - 1, y: -2.5)
      }
    }
    .frame(height: 16)
  }
}

/// Centres each label on its position. One that would collide goes a line up, or is left out if there are no more lines.
private struct LabelStrip: Layout {
  let positions: [CGFloat]
  let tiers: Int

  private func spots(_ subviews: Subviews, width: CGFloat) -> [(x: CGFloat, tier: Int)?] {
    var taken = [[ClosedRange<CGFloat>]](repeating: [], count: tiers)
    return zip(subviews, positions).map { subview, position in
      let length = subview.sizeThatFits(.unspecified).width
      let x = (position - length / 2).clamped(0, max(0, width - length))
      guard let tier = taken.firstIndex(where: { !$0.contains { $0.overlaps(x - 6...x + length + 6) } }) else {
        return nil
      }
      taken[tier].append(x...x + length)
      return (x, tier)
    }
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let width = proposal.width ?? 0
    return CGSize(
      width: width, height: CGFloat(1 + (spots(subviews, width: width).compactMap { $0?.tier }.max() ?? 0)) * 14)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (subview, spot) in zip(subviews, spots(subviews, width: bounds.width)) {
      let corner = CGPoint(x: bounds.minX + (spot?.x ?? 0), y: bounds.maxY - CGFloat(spot?.tier ?? 0) * 14)
      subview.place(at: corner, anchor: .bottomLeading, proposal: spot == nil ? .zero : .unspecified)
    }
  }
}
