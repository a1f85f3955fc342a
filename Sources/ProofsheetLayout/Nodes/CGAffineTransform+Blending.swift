import Foundation
import ProofsheetDrawing

extension CGAffineTransform {
  /// A transform as a turn and a scale about a centre, and where that centre goes.
  private struct Parts {
    let angle: CGFloat
    let scaleX: CGFloat
    let scaleY: CGFloat
    let center: CGPoint

    init(_ transform: CGAffineTransform, about center: CGPoint) {
      angle = atan2(transform.b, transform.a)
      scaleX = hypot(transform.a, transform.b)
      scaleY = scaleX > 0 ? transform.determinant / scaleX : 0
      self.center = center.applying(transform)
    }
  }

  var isFinite: Bool { (a + b + c + d + tx + ty).isFinite }

  /// Turns and scales evenly; blending the matrices would shrink a view as it turns.
  func blended(to other: Self, by share: Double, at center: CGPoint) -> Self {
    let start = Parts(self, about: center)
    let end = Parts(other, about: center)
    func blended(_ part: KeyPath<Parts, CGFloat>) -> CGFloat {
      start[keyPath: part].blended(to: end[keyPath: part], by: share)
    }
    return Self(translationX: blended(\.center.x), y: blended(\.center.y))
      .rotated(by: blended(\.angle))
      .scaledBy(x: blended(\.scaleX), y: blended(\.scaleY))
      .translatedBy(x: -center.x, y: -center.y)
  }
}
