import SwiftUI

/// A cell's picture and what was learnt about it. It holds no nodes, so using it runs none of the user's code.
struct FinishedCell: Sendable {
  let variant: Variant
  /// With its annotations and its outline.
  var drawing: Drawing
  /// Where the cell itself lies in the drawing.
  var frame: CGRect
  var reading: Reading?
  /// Errors come first.
  var faults: [FaultNote] = []
  /// Whether the drawing has an edge of its own, such as a device's.
  var hasOwnOutline = false
  /// Set if the drawing is only a part of a long cell: that part's distances from the cell's top.
  var excerpt: ClosedRange<CGFloat>?

  /// A picture of which nothing is known.
  init(variant: Variant, drawing: Drawing, frame: CGRect? = nil) {
    self.variant = variant
    self.drawing = drawing
    self.frame = frame ?? CGRect(origin: .zero, size: drawing.size)
  }

  /// At most `height` of the picture: from its top, or else around a box of the cell.
  func shortened(to height: CGFloat, around focus: CGRect? = nil) -> FinishedCell {
    guard drawing.size.height > height else { return self }
    var wanted: CGFloat = 0
    if let focus {
      // Of a tall box it is the top that matters.
      let shown = min(focus.height, height / 2)
      wanted = frame.minY + max(focus.minY, 0) - (height - shown) / 2
    }
    let top = wanted.clamped(0, drawing.size.height - height).rounded(.down)
    let window = CGRect(x: 0, y: top, width: drawing.size.width, height: height)
    var part = self
    part.drawing = Drawing(size: window.size, items: [.shifted(drawing.items, by: CGPoint(x: 0, y: -top))])
    part.frame.origin.y -= top
    part.excerpt = top...window.maxY
    part.hasOwnOutline = false
    return part
  }
}

/// What is said of a fault beside and under a cell.
struct FaultNote: Sendable {
  let cause: String
  let message: String
  var source: SourceLine?
  /// Around the views that suffer, in the cell.
  var boxes: [CGRect] = []
}
