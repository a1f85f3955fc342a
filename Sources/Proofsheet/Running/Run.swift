import ProofsheetWorld
import SwiftUI

/// A session that is laid out in a variant, and taken through time and steps.
@MainActor final class Run {
  typealias Watcher = (PlacedScene) -> Void

  /// Work that comes faster than a screen is drawn shares a pass.
  private static let frameLength = Duration.seconds(1) / 60

  let session: Session
  private let stage: Stage
  private let proof: Proof
  private let pause: Duration
  private(set) var placement: Stage.Placement
  /// The latest layout.
  private(set) var cell: Cell
  private(set) var fillsAnyHeight: Bool
  /// It sees the scene of every pass.
  var watch: Watcher = { _ in }
  private var lastPassTime = Duration.zero

  /// Shows the view, and lets no time pass.
  init(_ session: Session, of studio: Studio, placement: Stage.Placement) throws {
    self.session = session
    self.placement = placement
    proof = studio.proof
    stage = Stage(name: proof.name, matrix: studio.matrix)
    pause = Duration(clampingSeconds: studio.matrix.wait)
    (cell, fillsAnyHeight) = try stage.settle(session, placement)
  }

  /// Waits, and then takes each step with the wait that follows it.
  func play(_ steps: some Sequence<Matrix.Step>) throws {
    try wait(pause)
    for step in steps { try wait(begin(step)) }
  }

  /// Does what a step does at once, and returns how long it then waits.
  func begin(_ step: Matrix.Step) throws -> Duration {
    guard case .interact(let interaction) = step.action else { return Duration(clampingSeconds: step.seconds ?? 0) }
    do {
      try session.perform(interaction, on: cell.scene)
    } catch {
      throw ProofsheetError("The step '\(step)' cannot be taken at \(cell.variant.summary). \(error)")
    }
    try settle()
    return pause
  }

  /// Lays the view out anew, as a rotation or a resize would.
  func move(to placement: Stage.Placement) throws {
    self.placement = placement
    try settle()
  }

  /// The same layout with the data of a film's frame.
  func redraw() throws -> Cell { try stage.redraw(session, placement) ?? cell }

  /// Lets virtual time pass, with a new layout after each change.
  func wait(_ duration: Duration) throws {
    let deadline = session.elapsed + duration
    var isStale = false
    var passesAtOneTime = 0
    while let due = session.nextWorkTime, due <= deadline {
      guard !proof.holdsWork else { return reportHeldWork() }
      let isLater = due > session.elapsed
      passesAtOneTime = isLater ? 0 : passesAtOneTime + 1
      if passesAtOneTime > Limits.settlingPasses {
        session.warnOfRestlessState()
        isStale = true
        break
      }
      session.runWork(until: isLater ? min(deadline, max(due, lastPassTime + Self.frameLength)) : session.elapsed)
      isStale = !session.hasChanged
      if session.hasChanged { try settle() }
    }
    session.runWork(until: deadline)
    // Work can also change what announces nothing, such as a store of Core Data.
    if isStale || session.showsClock && lastPassTime < deadline { try settle() }
  }

  private func settle() throws {
    (cell, fillsAnyHeight) = try stage.settle(session, placement, watch: watch)
    lastPassTime = session.elapsed
  }

  private func reportHeldWork() {
    proof.report(Warning("Tasks and timers do not run, because one of them needs code that is left out."))
  }
}
