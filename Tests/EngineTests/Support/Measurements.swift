@testable import Proofsheet

extension Node {
  /// This node and all below it, placed or not.
  var subtree: [Node] { [self] + children.flatMap(\.subtree) }
}

extension Cell {
  /// How often a node worked out its size in the last pass.
  var nodes: [Node] { scene.read(\.subtree) }
  var measurements: Int { nodes.reduce(0) { $0 + $1.measurements } }
}
