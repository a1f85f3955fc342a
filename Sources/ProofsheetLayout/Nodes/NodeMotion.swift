import Foundation
import ProofsheetDrawing

/// What an animation changes about a node besides its frame.
package struct NodeMotion {
  package var pose = Pose()
  /// The same view before the change, and how far it has come from there.
  package var origin: (node: Node, progress: Double)?
  /// Former children that are on their way out, below the node's own and above them.
  package var leavingBelow: [Node] = []
  package var leavingAbove: [Node] = []
  /// Whether those are among the elements.
  package var listsLeaving = false

  package init() {}
}

/// What a transition does to a view as a whole.
package struct Pose {
  package var opacity = 1.0
  /// In the cell's coordinates.
  package var transform = CGAffineTransform.identity
  package var blurRadius: CGFloat = 0

  package init() {}

  var effects: [Effect] {
    var effects: [Effect] = []
    if opacity < 1 { effects.append(.opacity(max(0, opacity))) }
    if !transform.isIdentity { effects.append(.transform(transform)) }
    if blurRadius > 0 { effects.append(.blur(radius: blurRadius)) }
    return effects
  }

  package func blended(to other: Pose, by share: Double, at center: CGPoint) -> Pose {
    var pose = self
    pose.opacity += (other.opacity - opacity) * share
    pose.blurRadius = blurRadius.blended(to: other.blurRadius, by: share)
    if transform != other.transform { pose.transform = transform.blended(to: other.transform, by: share, at: center) }
    return pose
  }
}
