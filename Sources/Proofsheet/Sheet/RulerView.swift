import SwiftUI

/// A bar in the arrangements' colours, with the breakpoints named above it and the columns' widths below.
struct RulerView: View {
  /// With more breakpoints than this, each gets only its number.
  private static let mostNamedBoundaries = 4
  /// More ticks than this would blacken the bar.
  private static let mostTicks = 40
  private static let mostLabelTiers = 3
  private static let spacing: CGFloat = 3
  /// The baseline that a heading beside the ruler sits on, from the bottom. It is level with the bar.
  private static let baselineRise: CGFloat = 19
  private static let barThickness: CGFloat = 8
  private static let barHeightWithMarks: CGFloat = 16

  /// A line across the bar.
  private struct Mark {
    static let column = Mark(color: Theme.ink, size: CGSize(width: 1, height: 12), drop: 2)
    static let boundary = Mark(color: Theme.guide, size: CGSize(width: 2, height: 13), drop: -2.5)

    let color: Color
    let size: CGSize
    /// How far it reaches towards its label.
    let drop: CGFloat
  }

  let ruler: Ruler
  let palette: Palette
  let length: CGFloat

  var body: some View {
    VStack(spacing: Self.spacing) {
      boundaryLabels
      bar
      LabelStrip(positions: ruler.ticks.map(position), tierCount: 1) {
        ForEach(ruler.ticks, id: \.self) { Text($0.label).foregroundStyle(Theme.quietInk) }
      }
    }
    .font(Theme.small)
    .frame(width: length)
    .alignmentGuide(.firstTextBaseline) { $0.height - Self.baselineRise }
  }

  private func position(of width: CGFloat) -> CGFloat {
    length * (width - ruler.scale.lowerBound) / (ruler.scale.upperBound - ruler.scale.lowerBound)
  }

  @ViewBuilder private var boundaryLabels: some View {
    if ruler.boundaries.isEmpty {
      LabelStrip(positions: [0], tierCount: 1) {
        Text("\(ruler.regions[0].arrangement.words) at every width").foregroundStyle(Theme.quietInk)
      }
    } else {
      let positions = ruler.boundaries.map { position(of: CGFloat($0.width)) }
      LabelStrip(positions: positions, tierCount: Self.mostLabelTiers) {
        ForEach(ruler.boundaries, id: \.width) { boundary in
          Text(label(of: boundary)).foregroundStyle(Theme.guide).fontWeight(.semibold)
        }
      }
    }
  }

  private func label(of boundary: Study.Boundary) -> String {
    guard ruler.boundaries.count <= Self.mostNamedBoundaries else { return boundary.widthWords }
    return "\(boundary.change.wordsAfter) from \(boundary.widthWords) pt"
  }

  private var bar: some View {
    ZStack(alignment: .leading) {
      bands.frame(height: Self.barThickness).clipShape(.capsule)
      ForEach(ruler.ticks.count > Self.mostTicks ? [] : ruler.ticks, id: \.self) { line(.column, at: $0) }
      ForEach(ruler.boundaries, id: \.width) { line(.boundary, at: CGFloat($0.width)) }
    }
    .frame(height: Self.barHeightWithMarks)
  }

  /// Each region's colour runs to the end, and the next is laid over it.
  private var bands: some View {
    ZStack(alignment: .leading) {
      ForEach(ruler.regions.indices, id: \.self) { index in
        let region = ruler.regions[index]
        let start = index == 0 ? 0 : position(of: CGFloat(region.widths.lowerBound))
        palette.swatch(for: region.arrangement).bar.padding(.leading, start)
      }
    }
  }

  private func line(_ mark: Mark, at width: CGFloat) -> some View {
    mark.color
      .frame(width: mark.size.width, height: mark.size.height)
      .offset(x: position(of: width) - mark.size.width / 2, y: mark.drop)
  }
}
