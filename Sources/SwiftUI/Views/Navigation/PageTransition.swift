/// How the top page of a stack comes and goes in a film.
@MainActor final class PageTransition {
  /// Of its width, how far a page moves as another covers it.
  private static let parallax: CGFloat = 0.3

  /// The number of pages below the top one.
  private var height = 0
  private var wasPush = true

  static func applied(to page: Node, height: Int, in context: _ViewContext) -> Node {
    guard context.session.animator != nil else { return page }
    let cell = context.entering(.chrome).entering(.property(offset: 0)).stateCell
    let latest = cell.value as? PageTransition ?? PageTransition()
    cell.value = latest
    if height != latest.height { latest.wasPush = height > latest.height }
    latest.height = height

    // A page that is leaving belongs to an older scene, so the direction is read when it is needed.
    var transition = AnyTransition { content, phase in
      let isUpper = (phase == .willAppear) == latest.wasPush
      return content.shifted(byShareOfWidth: phase.isIdentity ? 0 : isUpper ? 1 : -parallax)
    }
    transition.animation = context.environment.look.containers.presentations.animation
    transition.leavesOnTop = { !latest.wasPush }
    let carrier = TraitNode(NodeTransition.self, NodeTransition(transition, context: context), child: page)
    return context.around(page, isAlone: false).adopt(carrier)
  }
}
