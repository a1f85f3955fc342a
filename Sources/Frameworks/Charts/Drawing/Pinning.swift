import SwiftUI

/// Where a view goes in the plot.
struct Pin {
  var point: CGPoint
  /// The view's own point that lies there.
  var anchor = UnitPoint.center
  var proposal = ProposedViewSize.unspecified
  /// The axes along which it is kept inside the plot.
  var confined: Axis.Set = []

  init(_ point: CGPoint, anchor: UnitPoint = .center) {
    self.point = point
    self.anchor = anchor
  }

  init(filling frame: CGRect) {
    self.init(frame.origin, anchor: .topLeading)
    proposal = ProposedViewSize(frame.size)
  }

  func frame(of node: Node, in room: CGSize) -> CGRect {
    let size = node.size(for: proposal)
    var origin = point.moved(x: -anchor.x * size.width, y: -anchor.y * size.height)
    if confined.contains(.horizontal) { origin.x = max(0, min(origin.x, room.width - size.width)) }
    if confined.contains(.vertical) { origin.y = max(0, min(origin.y, room.height - size.height)) }
    return CGRect(origin: origin, size: size)
  }
}

/// Takes the room that it is offered, and puts each child at its pin.
struct Pinning: LayoutAlgorithm {
  let pins: [Pin]
  var kind: Element.Kind? { .zstack }

  func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    zip(children, pins).map { Placement($0, at: $1.frame(of: $0, in: size).origin, proposal: $1.proposal) }
  }
}

/// Gives all children the first one's frame. They are placed in order, so the others can know where its parts are.
struct Layering: LayoutAlgorithm {
  var kind: Element.Kind? { .zstack }

  func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize { children[0].size(for: proposal) }

  func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    [Placement(children[0], proposal: proposal)]
      + children.dropFirst().map { Placement($0, proposal: ProposedViewSize(size)) }
  }
}

/// Makes room for a view that is turned on its side.
private struct Sideways: LayoutAlgorithm {
  var kind: Element.Kind? { nil }

  func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    let own = children[0].size(for: .unspecified)
    return CGSize(width: own.height, height: own.width)
  }

  func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    let shift = (size.width - size.height) / 2
    return [Placement(children[0], at: CGPoint(x: shift, y: -shift), proposal: .unspecified)]
  }
}

extension View {
  func turned(clockwise: Bool) -> some View { rotationEffect(.degrees(clockwise ? 90 : -90)).laidOut(by: Sideways()) }
}

/// A path in the plot's coordinates, as a view that is pinned at `origin`.
struct PlacedPath: Shape {
  let path: Path
  let origin: CGPoint

  func path(in rect: CGRect) -> Path { path.offsetBy(dx: rect.minX - origin.x, dy: rect.minY - origin.y) }
}

/// A view in the plot.
struct Figure {
  var view: AnyView
  var pin: Pin
  var context: _ViewContext
}

extension _ViewContext {
  /// For what the chart adds by itself.
  var chrome: _ViewContext {
    var inner = self
    inner.isChrome = true
    return inner.entering(.chrome)
  }

  func node(pinning figures: [Figure]) -> Node {
    let pinned = figures.enumerated().compactMap { index, figure in
      figure.context.entering(.slot(index)).inside(axis: nil).layer(of: figure.view).map { (node: $0, pin: figure.pin) }
    }
    return chrome.adopt(LayoutNode(Pinning(pins: pinned.map(\.pin)), children: pinned.map(\.node)))
  }
}
