import Foundation
import ProofsheetDrawing

/// Collects what a placed tree paints.
package struct Pen {
  package let scale: CGFloat
  package var items: [DrawItem] = []
  /// The box around scrolled content that is shown outside its viewport.
  package var revealed = CGRect.null

  package init(scale: CGFloat) { self.scale = scale }

  /// Applies an effect to what `paint` draws. Full opacity needs no group, and nor does an empty one.
  mutating func group(_ effect: Effect, _ paint: (inout Pen) -> Void) {
    if case .opacity(let opacity) = effect, !(opacity < 1) { return paint(&self) }
    var inner = Pen(scale: scale)
    paint(&inner)
    revealed = revealed.union(inner.revealed)
    if !inner.items.isEmpty { items.append(.group(effect, inner.items)) }
  }
}
