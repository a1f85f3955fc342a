import SwiftUI

/// The transition that follows a change of width. The new tree is laid out once, and each moment moves its nodes part
/// of the way from where the same views were.
@MainActor struct Playback {
  private struct Mover {
    var node: Node
    var origin: Node?
    var start, end: CGRect
    var animation: Animation
    var leaving: [Node]
  }

  static let framesPerSecond = 30.0

  /// The settled layout at the new width.
  let cell: Cell
  private var movers: [Mover] = []

  /// `session` has settled on `old`, and keeps its state through the change.
  init(from old: Cell, to variant: Variant, session: Session, studio: Studio, fillingHeight: CGFloat) throws {
    // The width itself changes at once. Movement starts from the last pass before one that is animated.
    var before = old.root
    var animations = [StableHash: Animation]()
    cell = try studio.settle(variant, in: session, fillingHeight: fillingHeight, clipsScrolling: variant.height != nil)
    {
      pass in
      Self.collectAnimations(in: pass.read { $0 }, inherited: pass.animation, into: &animations)
      if animations.isEmpty { before = pass.read { $0 } }
    }.cell
    var origins = [StableHash: Node]()
    var staying = Set<StableHash>()
    before.forEachPlaced { origins[$0.identity.state] = $0 }
    cell.root.forEachPlaced { staying.insert($0.identity.state) }

    func plan(_ node: Node, isInsideNewView: Bool) {
      let origin = origins[node.identity.state]
      let leaving = origin?.placed.filter { !staying.contains($0.identity.state) } ?? []
      let own = animations[node.identity.state]
      // Views that leave a container that is not animated itself go at the pace of those that replace them.
      let fading = own ?? node.placed.lazy.compactMap { animations[$0.identity.state] }.first
      if let animation = own ?? (leaving.isEmpty ? nil : fading), origin != nil || !isInsideNewView {
        movers.append(
          Mover(
            node: node, origin: origin, start: own == nil ? node.frame : origin?.frame ?? node.frame, end: node.frame,
            animation: animation, leaving: leaving))
      }
      for child in node.placed { plan(child, isInsideNewView: origin == nil) }
    }
    plan(cell.root, isInsideNewView: false)
  }

  private static func collectAnimations(
    in node: Node, inherited: Animation?, into animations: inout [StableHash: Animation]
  ) {
    let animation = node.carried(AnimationOverride.self).map(\.animation) ?? inherited
    if let animation { animations[node.identity.state] = animation }
    for child in node.placed { collectAnimations(in: child, inherited: animation, into: &animations) }
  }

  var isAnimated: Bool { !movers.isEmpty }

  /// From 0 until everything is at rest.
  var times: [Double] {
    let duration = Set(movers.map(\.animation)).map(\.duration).max() ?? 0
    return (0...max(1, Int((duration * Self.framesPerSecond).rounded(.up)))).map { Double($0) / Self.framesPerSecond }
  }

  /// Moves the cell's nodes to where they are at that time. An infinite time puts them at rest.
  func seek(to time: Double) {
    for mover in movers {
      let progress = time.isFinite ? mover.animation.progress(at: time) : 1
      var transition = NodeMotion()
      var fade = NodeMotion()
      transition.origin = mover.origin.map { ($0, progress) }
      transition.opacity = mover.origin == nil ? progress : 1
      transition.leaving = progress < 1 ? mover.leaving : []
      fade.opacity = 1 - progress
      for node in mover.leaving { node.motion = fade }
      mover.node.frame = mover.start.blended(to: mover.end, by: progress)
      mover.node.motion = transition
    }
  }
}
