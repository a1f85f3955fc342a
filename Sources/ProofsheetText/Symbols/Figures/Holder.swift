import Foundation
import ProofsheetDrawing

/// A paired symbol with room for another inside, as the shield of `lock.shield`. Lengths are ems, by eye.
struct Holder {
  static let bySymbol: [String: Holder] = [
    "shield": Holder(side: 0.44, y: -0.04), "seal": Holder(side: 0.44), "heart": Holder(side: 0.4, y: -0.02),
    "bubble": Holder(side: 0.42, y: -0.07), "bubble.left": Holder(side: 0.42, y: -0.07),
    "bubble.right": Holder(side: 0.42, y: -0.07), "message": Holder(side: 0.44),
    "cloud": Holder(side: 0.36, x: 0.1, y: 0.03), "icloud": Holder(side: 0.36, x: 0.1, y: 0.03),
    "doc": Holder(side: 0.4, y: 0.16), "folder": Holder(side: 0.36, y: 0.07), "clipboard": Holder(side: 0.4, y: 0.1),
    "tv": Holder(side: 0.36, y: 0.11), "display": Holder(side: 0.38, y: -0.08),
    "iphone": Holder(side: 0.38, y: 0.05), "ipad": Holder(side: 0.4), "viewfinder": Holder(side: 0.56),
    "square.dashed": Holder(side: 0.48), "circle.dashed": Holder(side: 0.48),
    "arrow.clockwise": Holder(side: 0.44, x: -0.03), "arrow.triangle.clockwise": Holder(side: 0.44, x: -0.03),
    "arrow.counterclockwise": Holder(side: 0.44, x: 0.03),
    "arrow.triangle.counterclockwise": Holder(side: 0.44, x: 0.03), "arrow.circlepath": Holder(side: 0.44, x: 0.03),
    "arrow.triangle.2.circlepath": Holder(side: 0.38), "arrow.triangle.2.clockwise": Holder(side: 0.38),
  ]

  /// Of the square in which the inner figure is fitted.
  var side: CGFloat
  // That square's middle.
  var x: CGFloat = 0
  var y: CGFloat = 0

  func holding(_ inner: Figure, in outer: Figure, isSolid: Bool) -> Figure {
    let small = inner.placed(at: CGPoint(x: x, y: y), scaledBy: side / max(inner.box.width, inner.box.height))
    return isSolid ? outer.pierced(by: small) : outer + small
  }
}
