import SwiftUI

/// Follows a run through its changes, and gives its picture at any moment since the last.
@MainActor final class Playback {
  static let framesPerSecond = 30.0

  let run: Run
  private let listsLeaving: Bool
  private var choreography: Choreography
  /// When the scene last changed, animated or not.
  private(set) var lastChangeTime = 0.0

  /// The run must be one that is filmed. With `listsLeaving`, a cell's elements include the views on their way out.
  init(_ run: Run, listsLeaving: Bool = false) {
    self.run = run
    self.listsLeaving = listsLeaving
    choreography = Choreography(run.cell.scene)
  }

  var isAnimated: Bool { choreography.endTime != nil }
  /// When everything is at rest.
  var endTime: Double { max(choreography.endTime ?? 0, lastChangeTime) }

  /// The moments of the frames, from 0 to a time.
  static func times(until end: Double) -> [Double] {
    let lastFrame = max(1, Int((end * framesPerSecond).rounded(.up)))
    return (0...lastFrame).map { Double($0) / framesPerSecond }
  }

  /// Follows what `change` does to the run. What passes change before one that is animated, such as the width, jumps.
  func follow(at time: Double, _ change: () throws -> Void) throws {
    var jumpedTo: PlacedScene?
    var animations: [StableHash: Animation] = [:]
    var passCount = 0
    run.watch = { scene in
      passCount += 1
      scene.read { Self.collectAnimations(in: $0, inherited: scene.animation, into: &animations) }
      if animations.isEmpty { jumpedTo = scene }
    }
    defer { run.watch = { _ in } }
    let shown = try posed(at: time).tableau
    try change()
    guard passCount > 0 else { return }

    lastChangeTime = time
    guard let jumpedTo, !animations.isEmpty else {
      return choreography.change(to: run.cell.scene, from: shown, animations: animations, at: time)
    }
    choreography.change(to: jumpedTo, from: shown, animations: [:], at: time)
    choreography.pose(choreography.rest, at: time, listsLeaving: false)
    choreography.change(to: run.cell.scene, from: choreography.rest, animations: animations, at: time)
  }

  /// It is to be read before the next is asked for. An infinite time puts all at rest.
  func cell(at time: Double) throws -> Cell { try posed(at: time).cell }

  private func posed(at time: Double) throws -> (cell: Cell, tableau: Tableau) {
    let blends = time < endTime ? choreography.blends(at: time) : [:]
    run.session.animator?.blends = blends
    defer { run.session.animator?.blends = [:] }
    let cell = blends.isEmpty ? run.cell : try run.redraw()
    let tableau = blends.isEmpty ? choreography.rest : Tableau(cell.scene)
    choreography.pose(tableau, at: time, listsLeaving: listsLeaving)
    return (cell, tableau)
  }

  private static func collectAnimations(
    in node: Node, inherited: Animation?, into animations: inout [StableHash: Animation]
  ) {
    let animation = node.carried(AnimationOverride.self).map(\.animation) ?? inherited
    if let animation { animations[node.identity.state] = animation }
    for child in node.placed { collectAnimations(in: child, inherited: animation, into: &animations) }
  }
}
