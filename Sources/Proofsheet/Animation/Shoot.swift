import ProofsheetWorld
import SwiftUI

/// Runs a view through a change, frame by frame. Each cell must be read before the next is made.
@MainActor struct Shoot {
  typealias Camera = (_ cell: Cell, _ time: Double) throws -> Void

  /// In seconds. An animation that repeats and a timer that never stops would have no end.
  private static let longestFilm = 10.0

  let studio: Studio

  /// The width changes at once, and tasks and timers stand still. `back` gets the way back, on the same session.
  func widthChange(from start: Variant, to end: Variant, there: Camera, back: Camera? = nil) throws {
    let height = try max(studio.cell(start).size.height, studio.cell(end).size.height)
    let run = try studio.begin(Stage.Placement(variant: start, fillingHeight: height), isFilmed: true)
    try run.play(studio.steps)
    func film(to variant: Variant, _ camera: Camera) throws -> Playback {
      let playback = Playback(run)
      let placement = Stage.Placement(variant: variant, fillingHeight: height, clipsScrolling: variant.height != nil)
      try playback.follow(at: 0) { try run.move(to: placement) }
      for time in Playback.times(until: playback.endTime) { try camera(playback.cell(at: time), time) }
      _ = try playback.cell(at: .infinity)
      return playback
    }
    if try !film(to: end, there).isAnimated {
      advise("from \(start.width.label) to \(end.width.label) pt. Add .animation(_:value:), or use --sweep.")
    }
    if let back { _ = try film(to: start, back) }
  }

  /// The last step, and what follows from it while it waits. It returns when all is at rest, which may be before the
  /// last frame that the camera got.
  func lastStep(in variant: Variant, _ camera: Camera) throws -> Double {
    guard let step = studio.steps.last else { return 0 }
    let run = try studio.begin(Stage.Placement(variant: variant, clipsScrolling: variant.height != nil), isFilmed: true)
    try run.play(studio.steps.dropLast())
    let playback = Playback(run, listsLeaving: true)
    let start = run.session.elapsed
    var wait = Duration.zero
    try playback.follow(at: 0) { wait = try run.begin(step) }
    for time in Playback.times(until: Self.longestFilm) {
      let now = min(wait, Duration(clampingSeconds: time))
      if time == 0 || start + now > run.session.elapsed {
        try playback.follow(at: time) { try run.wait(start + now - run.session.elapsed) }
      }
      try camera(playback.cell(at: time), time)
      studio.proof.onProgress()
      if time > 0, time >= max(wait.seconds, playback.endTime) { break }
    }
    if !playback.isAnimated, playback.lastChangeTime == 0 {
      advise("by '\(step)'. Use withAnimation, or add .animation(_:value:).")
    }
    if max(wait.seconds, playback.endTime) > Self.longestFilm {
      studio.proof.report(
        Warning("The film ends after \(Self.longestFilm.label) s, before the step does.", at: studio.proof.source))
    }
    studio.report(run.session.warnings)
    return playback.endTime
  }

  private func advise(_ ending: String) {
    guard !studio.matrix.reducesMotion else { return }
    let proof = studio.proof
    proof.report(Warning("Nothing in '\(proof.name)' is animated \(ending)", at: proof.source, kind: .advice))
  }
}
