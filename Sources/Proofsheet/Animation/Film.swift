import ProofsheetRender
import SwiftUI

/// The two ways of animating a change of width.
public enum Motion: Sendable {
  /// The width changes at once, and views move as their own animations say.
  case transition
  /// The width changes gradually, with a settled layout and the threshold guides in every frame.
  case sweep
}

extension Proof {
  /// Writes a looping APNG, there and back, and a filmstrip in PNG and SVG, for each row of the matrix. Returns the paths.
  @discardableResult
  public func animate(
    from: CGFloat, to: CGFloat, motion: Motion = .transition, _ matrix: Matrix = Matrix(), into folder: String
  ) throws -> [String] {
    let folder = try OutputFolder(folder)
    return try films(from: from, to: to, motion: motion, matrix: matrix).flatMap { try $0.write(to: folder) }
  }

  package func films(from: CGFloat, to: CGFloat, motion: Motion, matrix: Matrix) throws -> [Film] {
    var matrix = matrix
    (matrix.widths, matrix.devices, matrix.typeSizes) = (
      [from, to], [], matrix.typeSizes.isEmpty ? [.large] : matrix.typeSizes
    )
    let studio = try Studio(self, matrix)
    return matrix.rows().map { Film(studio: studio, row: $0, widths: (from, to), motion: motion) }
  }
}

/// One animation of one row of the matrix. Frames are made, painted and dropped one at a time.
@MainActor package struct Film {
  private struct Frame {
    var tile: SheetPage.Tile
    var caption: String
  }

  private static let restSeconds = 0.9
  private static let stripLength = 6

  let studio: Studio
  let row: Variant
  let widths: (from: CGFloat, to: CGFloat)
  let motion: Motion

  private func variant(_ width: CGFloat) -> Variant { studio.matrix.variant(row, width: width) }

  /// The widths of a sweep, eased at both ends, over two seconds.
  private var sweptWidths: [CGFloat] {
    (0...60).map { widths.from.blended(to: widths.to, by: (1 - cos(Double($0) / 60 * .pi)) / 2).rounded() }
  }

  /// There, and then back, on one session.
  private func playbacks() throws -> [Playback] {
    let height = try max(studio.cell(variant(widths.from)).size.height, studio.cell(variant(widths.to)).size.height)
    let session = studio.makeSession()
    let start = try studio.settle(variant(widths.from), in: session, fillingHeight: height).cell
    let there = try Playback(
      from: start, to: variant(widths.to), session: session, studio: studio, fillingHeight: height)
    if !there.isAnimated, !studio.matrix.reducesMotion {
      let advice =
        "Nothing in '\(studio.proof.name)' is animated from \(widths.from.label) to \(widths.to.label) pt. Add .animation(_:value:), or use --sweep."
      studio.proof.report(Warning(advice, at: studio.proof.source, kind: .advice))
    }
    return [
      there,
      try Playback(from: there.cell, to: variant(widths.from), session: session, studio: studio, fillingHeight: height),
    ]
  }

  /// The outward frames.
  package func json() throws -> [String] {
    guard motion == .transition else {
      return try sweptWidths.enumerated().map {
        try studio.cell(variant($1)).json(time: Double($0) / Playback.framesPerSecond)
      }
    }
    let playback = try playbacks()[0]
    return playback.times.map { time in
      playback.seek(to: time)
      return playback.cell.json(time: time)
    }
  }

  package func write(to folder: OutputFolder) throws -> [String] {
    let (legs, palette) = try motion == .sweep ? sweepLegs() : (transitionLegs(), Palette())
    let typesetter = try Typesetter(appearance: row.appearance, scale: row.scale)
    func view(_ frame: Frame) -> some View {
      VStack(alignment: .leading, spacing: 8) {
        Text(frame.caption).font(Theme.heading).monospacedDigit()
        TileView(tile: frame.tile, palette: palette).frame(
          width: frame.tile.drawing.size.width, alignment: .leading)
      }
    }
    var stage = CGSize.zero
    for make in motion == .sweep ? legs[0] : legs.compactMap(\.last) {
      let size = try typesetter.draw(view(make())).size
      stage = CGSize(width: max(stage.width, size.width), height: max(stage.height, size.height))
    }

    let stem =
      ([studio.proof.fileStem, motion == .sweep ? "sweep" : "transition"]
      + (row.typeSize == .large ? [] : ["\(row.typeSize)"]) + row.settings).joined(separator: ".")
    let file = try AtomicFile(at: folder.path(of: stem + ".png"))
    var movie = AnimatedPNG(frameCount: legs.joined().count, scale: row.scale, write: file.append)
    for leg in legs {
      for (index, make) in leg.enumerated() {
        let drawing = try typesetter.draw(
          view(make()).frame(width: stage.width, height: stage.height, alignment: .top).padding(20).background(
            Theme.paper))
        try movie.add(
          drawing.bitmap(scale: row.scale),
          seconds: index == leg.count - 1 ? Self.restSeconds : 1 / Playback.framesPerSecond)
        studio.proof.onProgress()
      }
    }
    try movie.finish()
    try file.commit()

    // A spring does most of its moving early, so its stills are taken closer together there.
    let shares = (0..<Self.stripLength).map {
      pow(Double($0) / Double(Self.stripLength - 1), motion == .sweep ? 1 : 1.8)
    }
    let stills = try shares.map { Int(($0 * Double(legs[0].count - 1)).rounded()) }.uniqued().map { try legs[0][$0]() }
    let title = "\(studio.proof.name), \(widths.from.label) to \(widths.to.label) pt"
    let strip = VStack(alignment: .leading, spacing: 20) {
      Text(title).font(Theme.title)
      HStack(alignment: .top, spacing: 20) { ForEach(stills.indices, id: \.self) { view(stills[$0]) } }
    }
    let exporter = Exporter(folder: folder, formats: [.png, .svg])
    let picture = Picture(
      stem: stem + ".strip", title: title, description: "Frames of the animation",
      drawing: try typesetter.draw(strip.padding(SheetView.margin).background(Theme.paper)), scale: row.scale)
    return [folder.path(of: stem + ".png")] + (try exporter.export { try exporter.add(picture) }).map(\.path)
  }

  private func transitionLegs() throws -> [[() throws -> Frame]] {
    let playbacks = try playbacks()
    let height = playbacks.map(\.cell.size.height).max() ?? 0
    return playbacks.map { playback in
      playback.times.map { time in
        {
          // Each leg starts from the other's tree at rest.
          for other in playbacks { other.seek(to: .infinity) }
          playback.seek(to: time)
          var drawing = playback.cell.drawing()
          drawing.size.height = height
          drawing.items.insert(
            .fill(Path(CGRect(origin: .zero, size: drawing.size)), .color(playback.cell.background)), at: 0)
          return Frame(
            tile: .init(variant: playback.cell.variant, drawing: drawing),
            caption: "\(playback.cell.size.width.label) pt · \(String(format: "%.2f", time)) s")
        }
      }
    }
  }

  private func sweepLegs() throws -> ([[() throws -> Frame]], Palette) {
    let study = try Surveyor(studio).study()
    let finisher = CellFinisher(study, studio: studio, options: RenderOptions())
    let there = sweptWidths.map { width in
      { Frame(tile: SheetPage.Tile(try finisher.cell(variant(width))), caption: "\(width.label) pt") }
    }
    return ([there, there.reversed()], Palette(study.arrangements))
  }
}
