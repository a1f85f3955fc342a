/// A view's transition. Nodes carry one only while a change is filmed.
@MainActor package struct NodeTransition: TraitKey {
  package typealias Value = NodeTransition

  private let transition: AnyTransition
  private let context: _ViewContext

  init(_ transition: AnyTransition, context: _ViewContext) {
    self.transition = transition
    self.context = context
  }

  /// The transition's own, which needs no `withAnimation`.
  package var animation: Animation? { transition.animation }
  package var leavesOnTop: Bool { transition.leavesOnTop() }

  /// How a view at a frame looks before it appears, or after it has gone.
  ///
  /// It is found by applying the transition to an empty view of that size.
  package func pose(in phase: TransitionPhase, at frame: CGRect) -> Pose {
    let probe = LeafNode(.view, size: { _ in frame.size })
    let root = context.secondary.column(of: AnyView(transition.body(AnyView(Resolver([probe])), phase)))
    root.place(at: frame.origin, proposal: ProposedViewSize(frame.size), safeArea: SafeArea())
    var pose = Pose()
    pose.transform = CGAffineTransform(translationX: probe.frame.minX - frame.minX, y: probe.frame.minY - frame.minY)
    for case let node as EffectNode in probe.lineage {
      switch node.effect(in: node.frame) {
      case .opacity(let opacity): pose.opacity *= opacity
      case .transform(let transform): pose.transform = pose.transform.concatenating(transform)
      case .blur(let radius): pose.blurRadius += radius
      default: context.warn("A transition is filmed with its opacity, its blur and its movement, and no other effect.")
      }
    }
    withExtendedLifetime(root) {}
    return pose
  }
}
