import Foundation
import ProofsheetDrawing

/// Changes how its child is painted, and leaves layout alone.
package final class EffectNode: Node {
  package enum Change {
    case hidden
    /// Gets the frame with its edges on pixels.
    case effect((CGRect) -> Effect)
    case mask(Node, Alignment)
  }

  private let change: Change

  package init(_ change: Change, child: Node) {
    self.change = change
    super.init(children: [child])
  }

  package override var primary: Node? { children[0] }

  package var isHidden: Bool {
    if case .hidden = change { true } else { false }
  }

  /// At rest, for a frame. Nil for a mask or a hidden view.
  package func effect(in rect: CGRect) -> Effect? {
    if case .effect(let make) = change { make(rect) } else { nil }
  }

  package override func looksDifferent(from old: Node) -> Bool {
    switch ((old as? EffectNode)?.effect(in: frame), effect(in: frame)) {
    case (.opacity(let old), .opacity(let new)): old != new
    case (.transform(let old), .transform(let new)): old != new
    case (.blur(let old), .blur(let new)): old != new
    case (.colorMatrix(let old), .colorMatrix(let new)): old != new
    default: false
    }
  }

  override func placeChildren() {
    super.placeChildren()
    guard case .mask(let mask, let alignment) = change else { return }
    let spot = Placement(
      mask, proposal: ProposedViewSize(frame.size), aligned: alignment, in: dimensions(for: placedProposal))
    place(mask, at: spot.origin, proposal: spot.proposal, safeArea: safeArea)
  }

  override func paint(with pen: inout Pen) {
    switch change {
    case .hidden: break
    case .effect(let make): pen.group(current(make, in: frame.snapped(toScale: pen.scale))) { super.paint(with: &$0) }
    case .mask(let mask, _):
      var stencil = Pen(scale: pen.scale)
      mask.draw(with: &stencil)
      pen.group(.mask(stencil.items)) { super.paint(with: &$0) }
    }
  }

  /// The effect, part of the way from the one before if a transition is under way.
  private func current(_ make: (CGRect) -> Effect, in rect: CGRect) -> Effect {
    let effect = make(rect)
    // A transform that is not finite shows nothing, and must not reach frames or bounds.
    if case .transform(let transform) = effect, !transform.isFinite { return .opacity(0) }
    guard let (origin, progress) = motion?.origin, let before = origin as? EffectNode,
      case .effect(let makeOld) = before.change
    else { return effect }
    switch (before.current(makeOld, in: rect), effect) {
    case (.blur(let old), .blur(let new)): return .blur(radius: max(0, old.blended(to: new, by: progress)))
    case (.colorMatrix(let old), .colorMatrix(let new)):
      return .colorMatrix(zip(old, new).map { $0 + ($1 - $0) * progress })
    case (.opacity(let old), .opacity(let new)): return .opacity(old + (new - old) * progress)
    case (.transform(let old), .transform(let new)):
      return .transform(old.blended(to: new, by: progress, at: rect.center))
    default: return effect
    }
  }

  package override func inspect(with inspector: inout Inspector) {
    switch change {
    case .hidden: inspector.visit(self, needsOwnElement: true, children: false)
    case .mask(let mask, _): inspector.visit(self, as: .clip) { $0.clip = mask.frame }
    case .effect(let make):
      switch current(make, in: frame) {
      case .clip(let path, _): inspector.visit(self, as: .clip) { $0.clip = path.controlBounds }
      case .transform(let transform): inspector.visit(self, needsOwnElement: true, transformingChildren: transform)
      case .opacity(let opacity) where opacity <= 0:
        inspector.unseen { $0.visit(self) }
      default: inspector.visit(self)
      }
    }
  }
}
