import Foundation
import ProofsheetDrawing

/// A root view with what it presents, and what that presents in turn. It takes all the room that it is offered.
package final class WindowNode: Node {
  package struct Screen {
    package let bounds: CGRect
    /// Leading is the left side here.
    package let margins: EdgeInsets

    package var safeBounds: CGRect { bounds.inset(by: margins) }
  }

  /// How the views below a sheet shrink into a card.
  package struct Recess {
    package var frame: CGRect
    package var cornerRadius: CGFloat
    package var pageColor: RGBA

    package init(frame: CGRect, cornerRadius: CGFloat, pageColor: RGBA) {
      self.frame = frame
      self.cornerRadius = cornerRadius
      self.pageColor = pageColor
    }
  }

  /// One presentation.
  package struct Layer {
    let panel: Node
    let frame: CGRect
    /// It lies over the whole screen, below the panel.
    package var dimming: Node?
    package var hidesAllBelow = false
    package var recess: Recess?
    /// Nil unless a tap outside the panel ends the presentation.
    package var dismiss: (() -> Void)?

    package init(_ panel: Node, in frame: CGRect) {
      self.panel = panel
      self.frame = frame
    }

    fileprivate var nodes: [Node] { [dimming, panel].compactMap(\.self) }
  }

  private let idealSize: CGSize
  private let nextLayer: (Node, Screen) -> Layer?
  private var layers: [Layer] = []
  private var hidden: [Node] = []

  /// `nextLayer` gets the root or a panel once it is placed, and returns what that presents.
  package init(root: Node, idealSize: CGSize, nextLayer: @escaping (Node, Screen) -> Layer?) {
    self.idealSize = idealSize
    self.nextLayer = nextLayer
    super.init(children: [root])
  }

  package override var covered: [Node] { hidden }
  /// What is in front, and so can be used.
  package var front: Node { layers.last?.panel ?? children[0] }
  package var dismissFront: (() -> Void)? { layers.last?.dismiss }

  private var screen: Screen {
    let margins = safeArea.insets(of: frame)
    return Screen(bounds: frame.inset(by: margins.negated), margins: margins)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    proposal.replacingUnspecifiedDimensions(by: idealSize)
  }

  override func placeChildren() {
    let root = children[0]
    let offer = ProposedViewSize(frame.size)
    root.place(
      at: CGRect(center: frame.center, size: root.size(for: offer)).origin, proposal: offer, safeArea: safeArea,
      in: self)
    layers = []
    hidden = []
    placed = [root]
    while let layer = nextLayer(front, screen) {
      if let dimming = layer.dimming { place(dimming, in: screen.bounds) }
      place(layer.panel, in: layer.frame)
      if layer.hidesAllBelow {
        hidden += placed
        placed = []
        layers = []
      }
      placed += layer.nodes
      layers.append(layer)
    }
  }

  private func place(_ node: Node, in rect: CGRect) {
    let safeArea = SafeArea(bounds: rect, margins: EdgeInsets())
    node.place(at: rect.origin, proposal: ProposedViewSize(rect.size), safeArea: safeArea, in: self)
  }

  override func paint(with pen: inout Pen) { paint(layers[...], with: &pen) }

  private func paint(_ layers: ArraySlice<Layer>, with pen: inout Pen) {
    guard let top = layers.last else { return hidden.isEmpty ? children[0].draw(with: &pen) : () }
    if let recess = top.recess {
      let bounds = screen.bounds
      let scale = recess.frame.width / bounds.width
      let shrinking = CGAffineTransform(translationX: recess.frame.minX, y: recess.frame.minY).scaledBy(
        x: scale, y: scale)
      pen.items.append(.fill(Path(bounds), .color(.black)))
      pen.group(.clip(Path(roundedRect: recess.frame, cornerRadius: recess.cornerRadius))) { pen in
        pen.items.append(.fill(Path(bounds), .color(recess.pageColor)))
        pen.group(.transform(shrinking)) { paint(layers.dropLast(), with: &$0) }
      }
    } else {
      paint(layers.dropLast(), with: &pen)
    }
    for node in top.nodes { node.draw(with: &pen) }
  }

  /// What lies behind the front layer counts as unseen, so no check finds a fault in it.
  package override func inspect(with inspector: inout Inspector) {
    inspector.visit(self, children: false)
    inspector.unseen { inspector in
      for node in placed.dropLast() { node.inspect(with: &inspector) }
    }
    placed.last?.inspect(with: &inspector)
  }
}
