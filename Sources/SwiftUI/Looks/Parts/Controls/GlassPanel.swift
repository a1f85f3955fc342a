struct GlassFigures: Sendable {
  struct Variant: Sendable {
    var frost: FrostFigures
    var rimColor: Color
  }

  var regular: Variant
  var clear: Variant
  /// Inside the shape's edge.
  var rimWidth: CGFloat
  var tintOpacity: Double
  /// The rim's colour on a tint.
  var tintedRimColor: Color
  var shadow: SoftShadowFigures
}

/// A shape of glass, with its rim and its shadow. One node paints it all.
struct GlassPanel<Outline: Shape>: View {
  let glass: Glass
  let shape: Outline
  /// A button's, which beats the glass's own.
  var tint: AnyShapeStyle?

  var body: some View {
    chrome { _, environment in
      let grouping = environment[GlassGrouping.self]
      if glass.variant == .identity {
        EmptyView()
      } else if grouping.container == nil {
        Resolver(node: { _ in
          LeafNode(.shape, paint: { items(of: path(of: shape, in: $0, environment), in: $0, environment) })
        })
      } else {
        let member = GlassMember(grouping: grouping, variant: glass.variant) { path(of: shape, in: $0, environment) }
        Resolver(node: { node(of: member, in: $0) })
      }
    }
  }

  private func node(of member: GlassMember, in context: _ViewContext) -> Node {
    let environment = context.environment
    weak var marked: Node?
    let paint = { (_: CGRect) -> [DrawItem] in
      guard let marked, let frame = member.frame(of: marked) else { return [] }
      // A circle would cover only the middle of a union.
      let isStretched = shape is Circle && frame != marked.frame
      let outline: any Shape = isStretched ? Capsule() : shape
      let snapped = frame.snapped(toScale: environment.displayScale)
      let plain = path(of: outline, in: snapped, environment)
      let melted = plain.melted(towards: member.neighbors(of: marked), spacing: member.grouping.spacing)
      return items(of: melted, in: snapped, environment)
    }
    let leaf = context.entering(.slot(0)).adopt(LeafNode(.shape, paint: paint))
    let node = TraitNode(GlassMember.self, member, child: leaf)
    marked = node
    return node
  }

  private func path(of shape: any Shape, in frame: CGRect, _ environment: EnvironmentValues) -> Path {
    let resolved = (shape as? ContainerRelativeShape)?.resolved(in: environment) ?? shape
    return resolved.outline(at: frame, isMirrored: environment.layoutDirection == .rightToLeft).area
  }

  private func items(of path: Path, in frame: CGRect, _ environment: EnvironmentValues) -> [DrawItem] {
    let figures = environment.look.controls.glass
    let variant = glass.variant == .clear ? figures.clear : figures.regular
    let tint = tint?._brush(in: environment) ?? glass.color?._brush(in: environment)
    let rimColor = tint == nil ? variant.rimColor : figures.tintedRimColor
    // The clip takes away the outer half of the line.
    let rim = DrawItem.stroke(
      path, .color(rimColor.rgba(in: environment)), StrokeStyle(lineWidth: 2 * figures.rimWidth))

    var items = [DrawItem.fill(path, variant.frost.paint(in: environment))]
    if let tint { items.append(.fill(path, tint.paint(frame).faded(figures.tintOpacity))) }
    items.append(.group(.clip(path), [rim]))
    // Last, so that the glass does not show its own shadow.
    items += figures.shadow.items(around: path, in: environment)
    return items
  }
}
