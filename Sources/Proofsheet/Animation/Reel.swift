import ProofsheetRender
import SwiftUI

/// A film's frames, and the two pictures that show them. Frames are made, painted and dropped one at a time.
@MainActor struct Reel {
  struct Frame {
    var tile: SheetPage.Tile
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
  private static let margin: CGFloat = 20

  let legs: [Leg]
  let motion: Motion
  let palette: Palette

  /// Writes all the frames as one APNG.
  func writeLoop(to path: String, typesetter: Typesetter, onFrame: () -> Void) throws {
    let stage = try stageSize(typesetter)
    let file = try AtomicFile(at: path)
    var movie = AnimatedPNG(frameCount: legs.joined().count, scale: typesetter.scale, write: file.append)
    for leg in legs {
      for (index, makeFrame) in leg.enumerated() {
        let staged = try view(of: makeFrame())
          .frame(width: stage.width, height: stage.height, alignment: .top)
          .padding(Self.margin)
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
    let strip = VStack(alignment: .leading, spacing: Self.margin) {
      Text(title).font(Theme.title)
      HStack(alignment: .top, spacing: Self.margin) { ForEach(stills.indices, id: \.self) { view(of: stills[$0]) } }
    }
    return try typesetter.draw(strip.padding(SheetView.margin).background(Theme.paper))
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
    VStack(alignment: .leading, spacing: Self.captionGap) {
      Text(frame.caption).font(Theme.heading).monospacedDigit()
      TileView(tile: frame.tile, palette: palette).frame(width: frame.tile.drawing.size.width, alignment: .leading)
    }
  }
}
