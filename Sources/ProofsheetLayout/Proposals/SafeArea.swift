import Foundation
import ProofsheetDrawing

/// The rectangle in which content is laid out, and how far past each edge a view that touches it may reach.
/// Leading is the left side here.
package struct SafeArea {
  /// A frame that stops short of an edge by no more than this touches it.
  private static let touchingDistance: CGFloat = 0.5

  var bounds = CGRect.zero
  var margins = EdgeInsets()

  package init() {}
  package init(bounds: CGRect, margins: EdgeInsets) {
    self.bounds = bounds
    self.margins = margins
  }

  /// How far `frame` may grow on each side.
  package func insets(of frame: CGRect) -> EdgeInsets {
    guard margins != EdgeInsets() else { return margins }
    func reach(_ margin: CGFloat, overhang: CGFloat) -> CGFloat {
      overhang < -Self.touchingDistance ? 0 : max(0, margin - overhang)
    }
    return EdgeInsets(
      top: reach(margins.top, overhang: bounds.minY - frame.minY),
      leading: reach(margins.leading, overhang: bounds.minX - frame.minX),
      bottom: reach(margins.bottom, overhang: frame.maxY - bounds.maxY),
      trailing: reach(margins.trailing, overhang: frame.maxX - bounds.maxX))
  }

  /// The safe area inside a view at `frame` that keeps `insets` of itself for bars.
  func narrowed(to frame: CGRect, by insets: EdgeInsets) -> SafeArea {
    let outer = self.insets(of: frame)
    return SafeArea(
      bounds: frame.inset(by: insets),
      margins: EdgeInsets(
        top: outer.top + insets.top, leading: outer.leading + insets.leading, bottom: outer.bottom + insets.bottom,
        trailing: outer.trailing + insets.trailing))
  }

  func ignoring(_ edges: Edge.Set) -> SafeArea {
    SafeArea(bounds: bounds, margins: margins.only(Edge.Set.all.subtracting(edges)))
  }
}
