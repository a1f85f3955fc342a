import SwiftUI

/// In a cell with no height a list is as tall as its rows. On a screen it would be taller, and what lies over it, such as
/// the notice of an empty list, counts on that.
extension Node {
  /// Makes the placed scroll views as tall as their overlays and backgrounds need. Returns whether any has grown.
  func makeRoomForLayers() -> Bool {
    var growths: [(scroll: ScrollNode, height: CGFloat)] = []
    collectGrowths(under: [], into: &growths)
    for (scroll, height) in growths { scroll.raiseIdealHeight(to: height) }
    return !growths.isEmpty
  }

  /// `hosts` are the enclosing modifiers that put a layer over or behind this node.
  private func collectGrowths(under hosts: [Node], into growths: inout [(scroll: ScrollNode, height: CGFloat)]) {
    // A scroll view inside another has its ideal height on iOS too.
    if let scroll = self as? ScrollNode, scroll.axes.contains(.vertical) {
      let lack = hosts.map { $0.lackOfHeight(around: scroll) }.max() ?? 0
      if lack > .slack { growths.append((scroll, scroll.frame.height + lack)) }
      return
    }
    if case .ideal(let axes)? = algorithm(as: Reproposal.self), axes.contains(.vertical) { return }
    if algorithm(as: SecondaryLayer.self) != nil {
      return children[0].collectGrowths(under: isChrome ? hosts : hosts + [self], into: &growths)
    }
    for child in placed { child.collectGrowths(under: hosts, into: &growths) }
  }

  /// A layer outside the scroll view's bars is centred on them too, so it needs the taller one's room on both sides.
  private func lackOfHeight(around scroll: Node) -> CGFloat {
    let needed = children[1].neededHeight(atWidth: frame.width)
    guard needed > 0 else { return 0 }
    let outer = safeArea.insets(of: frame)
    let inner = scroll.safeArea.insets(of: scroll.frame)
    let tallestBar = max(0, inner.top - outer.top, inner.bottom - outer.bottom)
    return needed + 2 * tallestBar - frame.height
  }

  /// Words need their ideal height. Colours, shapes and pictures make do with their least.
  private func neededHeight(atWidth width: CGFloat) -> CGFloat {
    var hasText = false
    forEachPlaced { if $0.kind == .text { hasText = true } }
    return size(for: ProposedViewSize(width: width, height: hasText ? nil : 0)).height
  }
}
