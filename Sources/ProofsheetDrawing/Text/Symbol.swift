import Foundation

/// A symbol in ems, with its origin at the top left of its frame. Its middle lies at half the cap height.
package struct Symbol: Sendable {
  package var size: CGSize
  /// The box that the drawing is fitted to. Like `size`, it is the same whichever font draws it.
  package var ink: CGRect
  /// Paints the symbol, given the transform from its ems to the picture.
  package var items: @Sendable (CGAffineTransform, Paint) -> [DrawItem]
  package var warning: String?

  package init(size: CGSize, ink: CGRect, items: @escaping @Sendable (CGAffineTransform, Paint) -> [DrawItem]) {
    self.size = size
    self.ink = ink
    self.items = items
  }
}
