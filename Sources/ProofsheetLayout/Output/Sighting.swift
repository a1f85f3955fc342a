import Foundation
import ProofsheetDrawing

/// A placed node with what it takes from those around it. Unlike elements, there is one for every modifier too.
package struct Sighting {
  package let node: Node
  /// From the coordinates of the node's frame to the cell's.
  package let transform: CGAffineTransform
  /// The index of the element that encloses the node.
  package let parent: Int?
  /// The index of its own element, or else of the first inside it.
  package let element: Int
  package let isVisible: Bool

  package var frame: CGRect { node.frame.applying(transform) }

  /// From the node's own left-to-right coordinates to the cell's.
  package var placement: CGAffineTransform {
    var toFrame = CGAffineTransform(translationX: node.frame.minX, y: node.frame.minY)
    if node.isRightToLeft {
      toFrame.a = -1
      toFrame.tx = node.frame.maxX
    }
    return toFrame.concatenating(transform)
  }
}
