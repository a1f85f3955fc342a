import SwiftUI

/// The transition that follows a change of width. The new tree is laid out once, and each moment moves its nodes part
/// of the way from where the same views were.
@MainActor struct Playback {
  private struct Mover {
    var node: Node
    /// The same view before the change. Nil for a new view, which fades in.
    var origin: Node?
    var start: CGRect
    var end: CGRect
    var animation: Animation
    /// Former children, which fade out.
    var leaving: [Node]
  }

  /// Matches the nodes of two scenes by their identities.
  @MainActor private struct Planner {
    let animations: [StableHash: Animation]
    private var origins: [StableHash: Node] = [:]
    private var staying: Set<StableHash> = []
    private(set) var movers: [Mover] = []

    init(from old: PlacedScene, to new: PlacedScene, animations: [StableHash: Animation]) {
      self.animations = animations
      old.read { root in root.forEachPlaced { origins[$0.identity.state] = $0 } }
      new.read { root in
        root.forEachPlaced { staying.insert($0.identity.state) }
        plan(root, isInsideNewView: false)
      }
    }

    private mutating func plan(_ node: Node, isInsideNewView: Bool) {
      let origin = origins[node.identity.state]
      // A new view fades in as a whole, so what is new inside it needs no motion of its own.
      let fadesWithParent = origin == nil && isInsideNewView
      if !fadesWithParent, let mover = mover(for: node, from: origin) { movers.append(mover) }
      for child in node.placed { plan(child, isInsideNewView: origin == nil) }
    }

    private func mover(for node: Node, from origin: Node?) -> Mover? {
      let leaving = origin?.placed.filter { !staying.contains($0.identity.state) } ?? []
      func mover(start: CGRect, _ animation: Animation) -> Mover {
        Mover(node: node, origin: origin, start: start, end: node.frame, animation: animation, leaving: leaving)
      }
      if let own = animations[node.identity.state] { return mover(start: origin?.frame ?? node.frame, own) }
      guard !leaving.isEmpty else { return nil }
      // Views that leave a container that is not animated itself go at the pace of those that replace them.
      let replacing = node.placed.lazy.compactMap { animations[$0.identity.state] }.first
      return replacing.map { mover(start: node.frame, $0) }
    }
  }

  static let framesPerSecond = 30.0

  /// The settled layout at the new width.
  let cell: Cell
  private let movers: [Mover]

  /// `session` has settled on `old`, and keeps its state through the change.
  init(from old: Cell, to variant: Variant, session: Session, studio: Studio, fillingHeight: CGFloat) throws {
    // The width itself changes at once. Movement starts from the last pass before one that is animated.
    var before = old.scene
    var animations: [StableHash: Animation] = [:]
    func watch(_ scene: PlacedScene) {
      scene.read { Self.collectAnimations(in: $0, inherited: scene.animation, into: &animations) }
      if animations.isEmpty { before = scene }
    }
    let settled = try studio.settle(
      variant, in: session, fillingHeight: fillingHeight, clipsScrolling: variant.height != nil, watch: watch)
    cell = settled.cell
    movers = Planner(from: before, to: cell.scene, animations: animations).movers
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
    let lastFrame = max(1, Int((duration * Self.framesPerSecond).rounded(.up)))
    return (0...lastFrame).map { Double($0) / Self.framesPerSecond }
  }

  /// Moves the cell's nodes to where they are at that time. An infinite time puts them at rest.
  func seek(to time: Double) {
    for mover in movers {
      let progress = time.isFinite ? mover.animation.progress(at: time) : 1
      var fade = NodeMotion()
      fade.opacity = 1 - progress
      for node in mover.leaving { node.motion = fade }

      var motion = NodeMotion()
      motion.origin = mover.origin.map { ($0, progress) }
      motion.opacity = mover.origin == nil ? progress : 1
      motion.leaving = progress < 1 ? mover.leaving : []
      mover.node.motion = motion
      mover.node.frame = mover.start.blended(to: mover.end, by: progress)
    }
  }
}
