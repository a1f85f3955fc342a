import SwiftUI

/// One animation of one row of the matrix.
@MainActor package struct Film {
  enum Subject {
    case widths(from: CGFloat, to: CGFloat, Motion)
    /// The last step, in the row's own viewport.
    case step(Matrix.Step)
  }

  private static let sweepSeconds = 2.0

  let studio: Studio
  let row: Variant
  let subject: Subject

  private func variant(_ width: CGFloat) -> Variant { studio.matrix.variant(row, width: width) }

  /// The widths of a sweep, eased at both ends.
  private static func sweptWidths(from start: CGFloat, to end: CGFloat) -> [CGFloat] {
    let steps = sweepSeconds * Playback.framesPerSecond
    return (0...Int(steps)).map { step in
      let eased = (1 - cos(Double(step) / steps * .pi)) / 2
      return start.blended(to: end, by: eased).rounded()
    }
  }

  /// The outward frames.
  package func json() throws -> [String] {
    guard case .widths(let start, let end, .sweep) = subject else {
      return try legs(withWayBack: false) { $0.json(time: $1) }[0]
    }
    return try Self.sweptWidths(from: start, to: end).enumerated().map {
      try studio.sweptCell(variant($1)).json(time: Double($0) / Playback.framesPerSecond)
    }
  }

  /// Writes the looping picture and the filmstrip, and returns their paths.
  package func write(to folder: OutputFolder) throws -> [String] {
    let reel = try reel()
    let typesetter = try Typesetter(appearance: row.appearance, scale: row.scale)
    let loopPath = folder.path(of: fileStem + ".png")
    try reel.writeLoop(to: loopPath, typesetter: typesetter, proof: studio.proof)

    let strip = Picture(
      stem: fileStem + ".strip", title: title, description: "Frames of the animation",
      drawing: try reel.strip(titled: title, typesetter: typesetter), scale: row.scale)
    let exporter = Exporter(folder: folder, formats: [.png, .svg], proof: studio.proof)
    let stripFiles = try exporter.export { try exporter.add(strip) }
    return [loopPath] + stripFiles.map(\.path)
  }

  private var title: String {
    switch subject {
    case .widths(let start, let end, _): "\(studio.proof.name), \(start.label) to \(end.label) pt"
    case .step(let step): "\(studio.proof.name), \(step)"
    }
  }

  private var fileStem: String {
    var parts = [studio.proof.fileStem]
    if case .widths(_, _, let motion) = subject {
      parts.append(motion == .sweep ? "sweep" : "transition")
    } else {
      parts.append("step")
    }
    if row.typeSize != .large { parts.append("\(row.typeSize)") }
    return (parts + row.settings).joined(separator: ".")
  }

  /// What `read` makes of each frame of a transition or a step. A step has no way back.
  private func legs<Frame>(withWayBack: Bool, _ read: @escaping (Cell, Double) -> Frame) throws -> [[Frame]] {
    var there: [Frame] = []
    guard case .widths(let start, let end, _) = subject else {
      let endTime = try Shoot(studio: studio).lastStep(in: row) { there.append(read($0, $1)) }
      return [Array(there.prefix(Playback.times(until: endTime).count))]
    }
    var back: [Frame] = []
    try Shoot(studio: studio).widthChange(
      from: variant(start), to: variant(end), there: { there.append(read($0, $1)) },
      back: withWayBack ? { back.append(read($0, $1)) } : nil)
    return [there, back]
  }

  private func reel() throws -> Reel {
    if case .widths(let start, let end, .sweep) = subject { return try sweepReel(from: start, to: end) }
    let shots = try legs(withWayBack: true) { cell, time in
      (variant: cell.variant, size: cell.size, drawing: cell.drawing(), background: cell.background, time: time)
    }
    let height = shots.joined().map(\.size.height).max() ?? 0
    let legs: [Reel.Leg] = shots.map { leg in
      leg.map { shot in
        var drawing = shot.drawing
        drawing.size.height = height
        drawing.items.insert(.fill(Path(CGRect(origin: .zero, size: drawing.size)), .color(shot.background)), at: 0)
        let caption = "\(shot.size.width.label) pt · \(String(format: "%.2f", shot.time)) s"
        return { Reel.Frame(cell: FinishedCell(variant: shot.variant, drawing: drawing), caption: caption) }
      }
    }
    return Reel(legs: legs, motion: .transition, palette: Palette())
  }

  private func sweepReel(from start: CGFloat, to end: CGFloat) throws -> Reel {
    let study = try Surveyor(studio).study(testingText: true)
    let finisher = CellFinisher(study, studio: studio, options: RenderOptions(), findingFaults: true)
    let there: Reel.Leg = Self.sweptWidths(from: start, to: end).map { width in
      { Reel.Frame(cell: try finisher.finish(studio.sweptCell(variant(width))), caption: "\(width.label) pt") }
    }
    return Reel(legs: [there, there.reversed()], motion: .sweep, palette: Palette(study.arrangements))
  }
}
