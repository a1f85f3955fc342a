import SwiftUI

/// A cell on a sheet, with its captions and its faults.
struct TileView: View {
  private static let greatestCornerRadius: CGFloat = 10
  /// A small cell gets a small radius, so that the rounding hides none of it.
  private static let greatestRadiusShare: CGFloat = 1 / 8
  private static let lineSpacing: CGFloat = 5
  private static let extraSpaceUnderPicture: CGFloat = 4
  private static let spaceAfterChip: CGFloat = 8
  private static let mostLinesOfFault = 3

  let tile: SheetPage.Tile
  var palette = Palette()

  var body: some View {
    VStack(alignment: .leading, spacing: Self.lineSpacing) {
      picture.padding(.bottom, Self.extraSpaceUnderPicture)
      ForEach(tile.captions.indices, id: \.self) { line(for: tile.captions[$0]) }
      ForEach(tile.faults.indices, id: \.self) { line(for: tile.faults[$0]) }
    }
  }

  private var picture: some View {
    let shorterSide = min(tile.drawing.size.width, tile.drawing.size.height)
    let outline = RoundedRectangle(cornerRadius: min(Self.greatestCornerRadius, shorterSide * Self.greatestRadiusShare))
    let borderWidth: CGFloat = hasError ? 2 : 1
    return DrawingView(drawing: tile.drawing)
      .clipShape(outline)
      .overlay { outline.inset(by: -borderWidth / 2).stroke(borderColor, lineWidth: borderWidth) }
  }

  private var hasError: Bool { tile.faults.contains(where: \.isError) }

  private var borderColor: Color {
    if hasError { return Theme.error }
    return tile.hasOwnOutline ? .clear : Theme.rule
  }

  private func line(for caption: Caption) -> some View {
    var text = Text(caption.note)
    if let comparison = caption.comparison {
      let threshold = Text(comparison.threshold.words).foregroundStyle(Theme.guide)
      text = text + Text(comparison.wordsBeforeThreshold(following: caption.note)) + threshold
    }
    if let subject = caption.subject {
      text = Text(subject.quoted + "  ").foregroundStyle(Theme.ink) + text
    }
    return HStack(alignment: .firstTextBaseline, spacing: Self.spaceAfterChip) {
      Chip(text: caption.arrangement.words, swatch: palette.swatch(for: caption.arrangement)).layoutPriority(1)
      text.foregroundStyle(Theme.quietInk)
    }
  }

  private func line(for fault: FaultNote) -> some View {
    Label(fault.message, systemImage: fault.isError ? "xmark.octagon.fill" : "exclamationmark.triangle.fill")
      .font(Theme.footnote)
      .foregroundStyle(fault.isError ? Theme.error : Theme.caution)
      .lineLimit(Self.mostLinesOfFault)
  }
}

/// The name of an arrangement, in its colour.
private struct Chip: View {
  private static let insets = EdgeInsets(top: 3, leading: 9, bottom: 3, trailing: 9)
  private static let tintOpacity = 0.26

  let text: String
  let swatch: Palette.Swatch

  var body: some View {
    Text(text)
      .font(Theme.tag)
      .lineLimit(1)
      .foregroundStyle(swatch.text)
      .padding(Self.insets)
      .background(swatch.bar.opacity(Self.tintOpacity), in: .capsule)
  }
}
