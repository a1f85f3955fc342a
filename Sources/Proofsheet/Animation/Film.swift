import SwiftUI

/// One animation of one row of the matrix.
@MainActor package struct Film {
  private static let sweepSeconds = 2.0

  let studio: Studio
  let row: Variant
  let widths: (from: CGFloat, to: CGFloat)
  let motion: Motion

  private func variant(_ width: CGFloat) -> Variant { studio.matrix.variant(row, width: width) }

  /// The widths of a sweep, eased at both ends.
  private var sweptWidths: [CGFloat] {
    let steps = Self.sweepSeconds * Playback.framesPerSecond
    return (0...Int(steps)).map { step in
      let eased = (1 - cos(Double(step) / steps * .pi)) / 2
      return widths.from.blended(to: widths.to, by: eased).rounded()
    }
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
    let back = try Playback(
      from: there.cell, to: variant(widths.from), session: session, studio: studio, fillingHeight: height)
    return [there, back]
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

  /// Writes the looping picture and the filmstrip, and returns their paths.
  package func write(to folder: OutputFolder) throws -> [String] {
    let reel = try motion == .sweep ? sweepReel() : transitionReel()
    let typesetter = try Typesetter(appearance: row.appearance, scale: row.scale)
    let loopPath = folder.path(of: fileStem + ".png")
    try reel.writeLoop(to: loopPath, typesetter: typesetter, onFrame: studio.proof.onProgress)

    let title = "\(studio.proof.name), \(widths.from.label) to \(widths.to.label) pt"
    let strip = Picture(
      stem: fileStem + ".strip", title: title, description: "Frames of the animation",
      drawing: try reel.strip(titled: title, typesetter: typesetter), scale: row.scale)
    let exporter = Exporter(folder: folder, formats: [.png, .svg])
    let stripFiles = try exporter.export { try exporter.add(strip) }
    return [loopPath] + stripFiles.map(\.path)
  }

  private var fileStem: String {
    var parts = [studio.proof.fileStem, motion == .sweep ? "sweep" : "transition"]
    if row.typeSize != .large { parts.append("\(row.typeSize)") }
    return (parts + row.settings).joined(separator: ".")
  }

  private func transitionReel() throws -> Reel {
    let playbacks = try playbacks()
    let height = playbacks.map(\.cell.size.height).max() ?? 0
    func frame(of playback: Playback, at time: Double) -> Reel.Frame {
      // Each leg starts from the other's tree at rest.
      for other in playbacks { other.seek(to: .infinity) }
      playback.seek(to: time)
      let cell = playback.cell
      var drawing = cell.drawing()
      drawing.size.height = height
      drawing.items.insert(.fill(Path(CGRect(origin: .zero, size: drawing.size)), .color(cell.background)), at: 0)
      let caption = "\(cell.size.width.label) pt · \(String(format: "%.2f", time)) s"
      return Reel.Frame(cell: FinishedCell(variant: cell.variant, drawing: drawing), caption: caption)
    }
    let legs: [Reel.Leg] = playbacks.map { playback in
      playback.times.map { time in { frame(of: playback, at: time) } }
    }
    return Reel(legs: legs, motion: .transition, palette: Palette())
  }

  private func sweepReel() throws -> Reel {
    let study = try Surveyor(studio).study(testingText: true)
    let finisher = CellFinisher(study, studio: studio, options: RenderOptions(), findingFaults: true)
    let there: Reel.Leg = sweptWidths.map { width in
      { Reel.Frame(cell: try finisher.cell(variant(width)), caption: "\(width.label) pt") }
    }
    return Reel(legs: [there, there.reversed()], motion: .sweep, palette: Palette(study.arrangements))
  }
}
