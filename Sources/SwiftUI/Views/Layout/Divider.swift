/// A hairline across its stack.
/// - Support: exact
public struct Divider: _PrimitiveView {
  public init() {}

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    let environment = context.environment
    let axis = context.stackAxis ?? .vertical
    let divider = environment.look.basics.divider
    let thickness = divider.thickness(in: environment)
    let color = divider.color.rgba(in: environment)
    let node = LeafNode(
      .divider,
      size: { offer in CGSize(along: axis, thickness, across: offer.replacingUnspecifiedDimensions()[axis.other]) },
      paint: { frame in [.fill(Path(frame), .color(color))] })
    list.nodes.append(context.adopt(node))
  }
}
