/// The ways in which a container turns its content into nodes.
extension _ViewContext {
  package func nodes(of view: some View) -> [Node] {
    var list = _NodeList()
    view._resolve(in: self, into: &list)
    return list.nodes
  }

  /// Several views at the root form a VStack, but a lone spacer there is in no stack.
  package func root(of view: some View) -> Node { column(inside(axis: nil).nodes(of: view)) }

  /// Several views form a VStack, as in a scroll view.
  package func column(of view: some View) -> Node { column(inside(axis: .vertical).nodes(of: view)) }

  package func column(_ nodes: [Node]) -> Node {
    if nodes.count == 1 { return nodes[0] }
    let stack = StackAlgorithm(alignment: HorizontalAlignment.center.guide, gap: nil)
    return entering(.implicitStack).adopt(LayoutNode(stack, children: nodes))
  }

  /// Several views form a ZStack, as in an overlay. Nil if there are none.
  package func layer(of view: some View) -> Node? {
    let nodes = nodes(of: view)
    guard nodes.count > 1 else { return nodes.first }
    return entering(.implicitStack).adopt(LayoutNode(LayerAlgorithm(alignment: .center), children: nodes))
  }

  /// Appends a container around `content`.
  func contain(_ content: some View, axis: Axis?, into list: inout _NodeList, _ make: ([Node]) -> Node) {
    guard !skipsPreview(in: &list) else { return }
    let children = inside(axis: axis).nodes(of: content)
    list.nodes.append(adopt(make(children)))
  }
}
