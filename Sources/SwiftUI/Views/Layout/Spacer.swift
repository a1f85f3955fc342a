/// Room that grows along its stack's axis.
/// - Support: exact
public struct Spacer: _PrimitiveView {
  public var minLength: CGFloat?
  private let lengthNames = LengthNames(takenBy: ["Spacer"])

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
    node.lengthNames = lengthNames
    node.edges = .spacer(along: axis)
    list.nodes.append(context.adopt(node))
  }
}
