/// Centres the icon of a row's label in a column. An icon that is a little too large for it takes no more room.
struct IconColumn: LayoutAlgorithm {
  private let width: CGFloat
  private let sideOverhang: CGFloat
  private let verticalOverhang: CGFloat

  init(_ figures: ListLabelFigures, in environment: EnvironmentValues) {
    let growth = environment.grownWithBody(figures.iconWidth) / figures.iconWidth
    width = figures.iconWidth * growth
    sideOverhang = figures.sideOverhang * growth
    verticalOverhang = figures.verticalOverhang * growth
  }

  var kind: Element.Kind? { nil }
  var isModifier: Bool { true }

  func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    let icon = children[0].size(for: offer(proposal))
    return CGSize(
      width: max(width, icon.width - 2 * sideOverhang), height: max(0, icon.height - 2 * verticalOverhang))
  }

  func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    let icon = children[0].size(for: offer(proposal))
    let origin = CGPoint(x: (size.width - icon.width) / 2, y: (size.height - icon.height) / 2)
    return [Placement(children[0], at: origin, proposal: offer(proposal))]
  }

  func spacing(of children: [Node]) -> ViewSpacing { children[0].spacing }

  private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(width: width, height: proposal.height)
  }
}
