import ProofsheetRender
import SwiftUI

/// A film's frames, and the two pictures that show them. Frames are made, painted and dropped one at a time.
@MainActor struct Reel {
  struct Frame {
    var cell: FinishedCell
    var caption: String
  }

  /// The frames of the way there, or of the way back.
  typealias Leg = [() throws -> Frame]

  /// How long the last frame of each leg stays.
  private static let restSeconds = 0.9
  private static let stillCount = 6
  /// A spring does most of its moving early, so its stills are taken closer together there.
  private static let springStillExponent = 1.8
  private static let captionGap: CGFloat = 8
  private static let spaceAroundChip: CGFloat = 12
  private static let plainMargin: CGFloat = 20

  let legs: [Leg]
  let motion: Motion
  let palette: Palette

  /// A sweep leaves room for a gauge's arrow.
  private var margin: CGFloat { motion == .sweep ? Theme.gutter : Self.plainMargin }

  /// Writes all the frames as one APNG.
  func writeLoop(to path: String, typesetter: Typesetter, onFrame: () -> Void) throws {
    let stage = try stageSize(typesetter)
    let file = try AtomicFile(at: path)
    var movie = AnimatedPNG(frameCount: legs.joined().count, scale: typesetter.scale, write: file.append)
    for leg in legs {
      for (index, makeFrame) in leg.enumerated() {
        let staged = try view(of: makeFrame())
          .frame(width: stage.width, height: stage.height, alignment: motion == .sweep ? .topLeading : .top)
          .padding(margin)
          .background(Theme.paper)
        let seconds = index == leg.count - 1 ? Self.restSeconds : 1 / Playback.framesPerSecond
        try movie.add(typesetter.draw(staged).bitmap(scale: typesetter.scale), seconds: seconds)
        onFrame()
      }
    }
    try movie.finish()
    try file.commit()
  }

  /// A few stills of the way there, side by side.
  func strip(titled title: String, typesetter: Typesetter) throws -> Drawing {
    let there = legs[0]
    let exponent = motion == .sweep ? 1 : Self.springStillExponent
    let indices = (0..<Self.stillCount).map { still in
      let share = pow(Double(still) / Double(Self.stillCount - 1), exponent)
      return Int((share * Double(there.count - 1)).rounded())
    }
    let stills = try indices.uniqued().map { try there[$0]() }
    let strip = VStack(alignment: .leading, spacing: Self.plainMargin) {
      Text(title).font(Theme.title)
      HStack(alignment: .top, spacing: margin) { ForEach(stills.indices, id: \.self) { view(of: stills[$0]) } }
    }
    return try typesetter.draw(strip.padding(Theme.gutter).background(Theme.paper))
  }

  /// Holds every frame. Those of a transition are as large as one of its two ends.
  private func stageSize(_ typesetter: Typesetter) throws -> CGSize {
    let candidates = motion == .sweep ? legs[0] : legs.compactMap(\.last)
    var stage = CGSize.zero
    for makeFrame in candidates {
      let size = try typesetter.draw(view(of: makeFrame())).size
      stage.width = max(stage.width, size.width)
      stage.height = max(stage.height, size.height)
    }
    return stage
  }

  private func view(of frame: Frame) -> some View {
    let tile = TileView(cell: frame.cell, palette: palette)
    return VStack(alignment: .leading, spacing: Self.captionGap) {
      HStack(spacing: Self.spaceAroundChip) {
        Text(frame.caption).font(Theme.heading).monospacedDigit().layoutPriority(1)
        if let reading = frame.cell.reading {
          Chip(text: reading.chipWords, swatch: palette.swatch(for: reading.arrangement))
        }
      }
      tile
    }
    .frame(width: tile.width, alignment: .leading)
  }
}
