/// What the user handed to a control, for a style to arrange. It is content, even inside chrome.
public struct _StylePart: _PrimitiveView {
  private let view: any View

  init(_ view: some View) { self.view = view }

  /// Several views stay together as one.
  init(_ view: some View, groupedAlong axis: Axis) {
    self.view = Resolver { context, list in
      let nodes = context.inside(axis: axis).nodes(of: view)
      guard nodes.count > 1 else { return list.nodes.append(contentsOf: nodes) }
      let guide = axis == .horizontal ? VerticalAlignment.center.guide : HorizontalAlignment.leading.guide
      let stack = LayoutNode(StackAlgorithm(alignment: guide, gap: nil), children: nodes)
      list.nodes.append(context.entering(.implicitStack).adopt(stack))
    }
  }

  /// Nil for a part that was left out.
  static func optional<Part: View>(_ view: Part) -> _StylePart? { Part.self == EmptyView.self ? nil : _StylePart(view) }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    var inner = context
    inner.isChrome = false
    view._resolve(in: inner, into: &list)
  }
}
