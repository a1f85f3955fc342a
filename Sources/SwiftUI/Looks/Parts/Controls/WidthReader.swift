/// A geometry reader for a control whose parts lie at shares of its width. Unlike a user's, it lets a sweep skip widths.
struct WidthReader<Content: View>: _PrimitiveView {
  @ViewBuilder let content: (CGFloat) -> Content

  func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    let inner = context.inside(axis: nil)
    let node = DeferredNode(alignment: .topLeading, reading: .linear) { inner.nodes(of: content($0.frame.width)) }
    list.nodes.append(context.adopt(node))
  }
}
