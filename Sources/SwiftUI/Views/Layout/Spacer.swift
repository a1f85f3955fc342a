/// Room that grows along its stack's axis.
/// - Support: exact
public struct Spacer: _PrimitiveView {
  public var minLength: CGFloat?

  public init(minLength: CGFloat? = nil) { self.minLength = minLength }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    let axis = context.stackAxis
    let least = minLength ?? ViewSpacing.standardGap
    let node = LeafNode(
      .spacer,
      size: { offer in
        CGSize(
          width: axis == .vertical ? 0 : max(offer.width ?? 0, least),
          height: axis == .horizontal ? 0 : max(offer.height ?? 0, least))
      })
    node.edges = .spacer(along: axis)
    list.nodes.append(context.adopt(node))
  }
}

/// A hairline across its stack.
/// - Support: exact
public struct Divider: _PrimitiveView {
  public init() {}

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    let environment = context.environment
    let axis = context.stackAxis ?? .vertical
    let thickness = environment.dynamicTypeSize.isAccessibilitySize ? 1 : environment.pixelLength
    let color = SystemColor.separator.rgba(in: environment)
    let node = LeafNode(
      .divider, size: { CGSize(along: axis, thickness, across: $0[axis.other] ?? 10) },
      paint: { [.fill(Path($0), .color(color))] })
    list.nodes.append(context.adopt(node))
  }
}
