import Foundation
import ProofsheetDrawing

/// `padding`, and `safeAreaPadding`, into which backgrounds and scroll views may reach.
package struct Padding: LayoutAlgorithm {
  let insets: EdgeInsets
  let isSafeArea: Bool

  package init(_ insets: EdgeInsets, isSafeArea: Bool = false) {
    self.insets = insets
    self.isSafeArea = isSafeArea
  }

  package var kind: Element.Kind? { .padding }
  package var isModifier: Bool { true }

  package func spacing(of children: [Node]) -> ViewSpacing {
    var padded: Edge.Set = []
    if insets.top != 0 { padded.insert(.top) }
    if insets.leading != 0 { padded.insert(.leading) }
    if insets.bottom != 0 { padded.insert(.bottom) }
    if insets.trailing != 0 { padded.insert(.trailing) }
    return children[0].spacing.madePlain(padded, keepingSpacers: false)
  }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    let child = children[0].size(for: proposal.inset(by: insets))
    return CGSize(width: child.width + insets.width, height: child.height + insets.height)
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    var placement = Placement(
      children[0], at: CGPoint(x: insets.leading, y: insets.top), proposal: proposal.inset(by: insets))
    if isSafeArea { placement.safeInsets = insets }
    return [placement]
  }
}
