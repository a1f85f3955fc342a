import SwiftUI

/// A wireframe of each arrangement, with its name and the line that makes it.
struct LegendView: View {
  private static let spacing = CGSize(width: 24, height: 14)
  private static let spaceAfterWireframe: CGFloat = 12
  private static let lineSpacing: CGFloat = 3
  private static let widestWords: CGFloat = 300
  private static let mostLinesOfName = 2

  let study: Study
  let palette: Palette

  var body: some View {
    WrappingRow(spacing: Self.spacing) {
      ForEach(study.legend, id: \.arrangement) { view(of: $0) }
      if study.arrangements.count > study.legend.count {
        Text("and \(study.arrangements.count - study.legend.count) more")
          .foregroundStyle(Theme.quietInk)
          .frame(height: WireframeView.height)
      }
    }
  }

  private func view(of entry: LegendEntry) -> some View {
    let swatch = palette.swatch(for: entry.arrangement)
    return HStack(spacing: Self.spaceAfterWireframe) {
      WireframeView(wireframe: entry.wireframe, swatch: swatch)
      VStack(alignment: .leading, spacing: Self.lineSpacing) {
        Text(caption: entry.arrangement.words).font(Theme.heading).foregroundStyle(swatch.text)
          .lineLimit(Self.mostLinesOfName)
        Text(entry.origin.words(seenFrom: study.source)).font(Theme.footnote).foregroundStyle(Theme.quietInk)
          .lineLimit(1).truncationMode(.middle)
      }
      .frame(maxWidth: Self.widestWords, alignment: .leading)
    }
  }
}

struct WireframeView: View {
  static let height: CGFloat = 68
  private static let inset = CGSize(width: 12, height: 11)
  private static let widths: ClosedRange<CGFloat> = 52...128
  /// Keeps a small view from being blown up into a few slabs.
  private static let greatestScale: CGFloat = 0.4
  private static let cornerRadius: CGFloat = 10
  private static let markRadius: CGFloat = 2.5
  private static let thinnestMark: CGFloat = 1
  /// Taken off each side of a block, so that neighbours stay apart at any scale.
  private static let blockInset: CGFloat = 0.4

  let wireframe: Wireframe
  let swatch: Palette.Swatch

  var body: some View {
    let bounds = wireframe.bounds.isNull ? CGRect(x: 0, y: 0, width: 1, height: 1) : wireframe.bounds
    let room = CGSize(width: Self.widths.upperBound - 2 * Self.inset.width, height: Self.height - 2 * Self.inset.height)
    let scale = min(Self.greatestScale, room.width / bounds.width, room.height / bounds.height)
    let width = max(Self.widths.lowerBound, (bounds.width * scale + 2 * Self.inset.width).rounded())
    let transform = CGAffineTransform(translationX: -bounds.midX, y: -bounds.midY)
      .concatenating(CGAffineTransform(scaleX: scale, y: scale))
      .concatenating(CGAffineTransform(translationX: width / 2, y: Self.height / 2))
    ZStack {
      Self.path(of: wireframe.blocks, through: transform, inset: Self.blockInset).fill(swatch.bar)
      Self.path(of: wireframe.lines, through: transform, inset: 0).fill(swatch.text)
    }
    .frame(width: width, height: Self.height)
    .background(swatch.tint, in: .rect(cornerRadius: Self.cornerRadius))
  }

  private static func path(of boxes: [CGRect], through transform: CGAffineTransform, inset: CGFloat) -> Path {
    Path { path in
      for box in boxes.map({ $0.applying(transform) }) {
        let size = CGSize(
          width: max(thinnestMark, box.width - 2 * inset), height: max(thinnestMark, box.height - 2 * inset))
        let radius = min(markRadius, size.width / 2, size.height / 2)
        path.addRoundedRect(
          in: CGRect(center: box.center, size: size), cornerSize: CGSize(width: radius, height: radius),
          style: .circular)
      }
    }
  }
}
