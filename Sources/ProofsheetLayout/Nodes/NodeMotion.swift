/// What an animation changes about a node besides its frame.
package struct NodeMotion {
  package var opacity: Double = 1
  /// The same view before the change, and how far it has come from there.
  package var origin: (node: Node, progress: Double)?
  /// Former children that are fading out.
  package var leaving: [Node] = []

  package init() {}
}
