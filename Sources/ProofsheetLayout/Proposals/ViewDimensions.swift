import Foundation
import ProofsheetDrawing

/// A view's size and its alignment guides, from its own top leading corner.
/// - Support: exact
public struct ViewDimensions {
  let size: CGSize
  /// The view and its proposal, from which explicit guides are found on demand. Nil for a plain rectangle.
  var node: Node?
  var proposal = ProposedViewSize.unspecified

  public var width: CGFloat { size.width }
  public var height: CGFloat { size.height }

  public subscript(alignment: HorizontalAlignment) -> CGFloat { self[alignment.guide] }
  public subscript(alignment: VerticalAlignment) -> CGFloat { self[alignment.guide] }
  public subscript(explicit alignment: HorizontalAlignment) -> CGFloat? {
    node?.explicit(alignment.guide, for: proposal)
  }
  public subscript(explicit alignment: VerticalAlignment) -> CGFloat? { node?.explicit(alignment.guide, for: proposal) }

  subscript(guide: Guide) -> CGFloat {
    if let value = node?.explicit(guide, for: proposal) { return value }
    return guide.custom?.defaultValue(in: self) ?? guide.implicitValue(in: size)
  }
}
