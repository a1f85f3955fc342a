import SwiftUI

/// A cell on a sheet, with its guides and its captions.
struct TileView: View {
  let tile: SheetPage.Tile
  let descriptions: [String]

  var body: some View {
    // A small radius on a small cell, so that the rounding hides none of it.
    let outline = RoundedRectangle(cornerRadius: min(10, tile.drawing.size.height / 8, tile.drawing.size.width / 8))
    let hasError = tile.faults.contains(where: \.isError)
    VStack(alignment: .leading, spacing: 5) {
      DrawingView(drawing: tile.drawing).clipShape(outline)
        .overlay {
          outline.inset(by: hasError ? -1 : -0.5).stroke(
            hasError ? Theme.error : tile.hasOwnOutline ? .clear : Theme.rule, lineWidth: hasError ? 2 : 1)
        }
        .padding(.bottom, 4)
      ForEach(tile.explanations.indices, id: \.self) { caption(tile.explanations[$0]) }
      ForEach(tile.faults.indices, id: \.self) { index in
        Label(
          tile.faults[index].message,
          systemImage: tile.faults[index].isError ? "xmark.octagon.fill" : "exclamationmark.triangle.fill"
        )
        .font(.system(size: 12)).foregroundStyle(tile.faults[index].isError ? Theme.error : Theme.caution).lineLimit(3)
      }
    }
  }

  private func caption(_ explanation: Explanation) -> some View {
    var text = Text(explanation.reasons.joined(separator: ", "))
    if let (measure, threshold) = explanation.comparison {
      text =
        text + Text((explanation.reasons.isEmpty ? "" : ", ") + measure + " ")
        + Text(threshold).foregroundStyle(Theme.guide)
    }
    if let subject = explanation.subject { text = Text(subject + "  ").foregroundStyle(Theme.ink) + text }
    return HStack(alignment: .firstTextBaseline, spacing: 8) {
      Chip(text: explanation.choice, swatch: Theme.swatch(for: explanation.choice, among: descriptions)).layoutPriority(
        1)
      text.foregroundStyle(Theme.quietInk)
    }
  }
}

/// The name of an arrangement, in its colour.
struct Chip: View {
  let text: String
  let swatch: Theme.Swatch

  var body: some View {
    Text(text).font(Theme.tag).lineLimit(1).foregroundStyle(swatch.text).padding(.horizontal, 9).padding(.vertical, 3)
      .background(swatch.bar.opacity(0.26), in: .capsule)
  }
}

/// Dashed lines a threshold apart, joined above the container. Where the threshold is wider than the cell, the joining
/// line runs off both sides.
struct ThresholdGuide: View {
  let box: CGRect

  var body: some View {
    let top = max(2, box.minY - 6)
    let bottom = box.maxY + 6
    let lines = Path { path in
      for x in [box.minX, box.maxX] { path.addLines([CGPoint(x: x, y: top), CGPoint(x: x, y: bottom)]) }
    }
    // A pale line under the dashes keeps them visible on any colour.
    lines.stroke(.white.opacity(0.55), lineWidth: 1.25)
    lines.stroke(Theme.guide, style: StrokeStyle(lineWidth: 1.25, dash: [4, 3]))
    Path { $0.addLines([CGPoint(x: box.minX, y: top), CGPoint(x: box.maxX, y: top)]) }
      .stroke(Theme.guide, style: StrokeStyle(lineWidth: 1.25, lineCap: .square))
  }
}
