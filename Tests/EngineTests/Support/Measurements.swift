@testable import Proofsheet

extension Node {
  /// This node and all below it, placed or not.
  var subtree: [Node] { [self] + children.flatMap(\.subtree) }
}

extension Cell {
  /// How often a node worked out its size in the last pass.
  var measurements: Int { root.subtree.reduce(0) { $0 + $1.measurements } }
}
