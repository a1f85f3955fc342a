import Foundation
import ProofsheetDrawing

/// The bar that shows how far a scroll view is scrolled. The look supplies its figures.
package struct ScrollIndicator {
  private let thickness: CGFloat
  /// From the frame's edges.
  private let inset: CGFloat
  private let leastLength: CGFloat
  private let color: RGBA

  package init(thickness: CGFloat, inset: CGFloat, leastLength: CGFloat, color: RGBA) {
    self.thickness = thickness
    self.inset = inset
    self.leastLength = leastLength
    self.color = color
  }

  /// Nil if the content does not scroll, or if the track would be no longer than its two insets.
  func item(along axis: Axis, frame: CGRect, content: CGRect, isRightToLeft: Bool) -> DrawItem? {
    let visible = frame.size[axis]
    let total = content.size[axis]
    let track = visible - 2 * inset
    guard total > visible + ScrollNode.leastTravel, track > 2 * inset else { return nil }

    let length = min(track, max(leastLength, track * visible / total))
    let start = (track - length) * (frame.start(axis) - content.start(axis)) / (total - visible)
    let isOnLeft = axis == .vertical && isRightToLeft
    let side = isOnLeft ? frame.minX + inset : frame.end(axis.other) - inset - thickness
    let bar = CGRect(
      origin: CGPoint(along: axis, frame.start(axis) + inset + start, across: side),
      size: CGSize(along: axis, length, across: thickness))
    return .fill(Path(roundedRect: bar, cornerRadius: thickness / 2), .color(color))
  }
}
