import Foundation
import ProofsheetDrawing

/// The room that views need on either side of a guide that they share.
struct GuideSpan {
  private var lead = -CGFloat.infinity
  private var trail = -CGFloat.infinity
  private var isUnbounded = false

  /// From the start of the room to the guide.
  var before: CGFloat { lead.isFinite ? lead : 0 }
  var length: CGFloat { isUnbounded ? .infinity : max(0, lead + trail) }

  /// Makes room for a view, and returns its value for the guide; 0 if the view is infinite.
  @discardableResult mutating func include(_ view: ViewDimensions, on guide: Guide) -> CGFloat {
    guard view.size[guide.axis].isFinite else {
      isUnbounded = true
      return 0
    }
    let value = view[guide]
    lead = max(lead, value)
    trail = max(trail, view.size[guide.axis] - value)
    return value
  }
}
