/// - Support: exact
extension View {
  private func layer(_ content: some View, alignment: Alignment, isBehind: Bool) -> Resolver {
    wrapping { primary, context in
      let inner = context.secondary
      let layer = inner.layer(of: content) ?? inner.adopt(LayoutNode(LayerAlgorithm(alignment: .center), children: []))
      return LayoutNode(SecondaryLayer(alignment: alignment, isBehind: isBehind), children: [primary, layer])
    }
  }

  public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
    layer(content(), alignment: alignment, isBehind: false)
  }

  @_disfavoredOverload public func overlay(_ content: some View, alignment: Alignment = .center) -> some View {
    layer(content, alignment: alignment, isBehind: false)
  }

  public func overlay(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    layer(Rectangle().fill(style).ignoresSafeArea(edges: edges), alignment: .center, isBehind: false)
  }

  public func overlay(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View {
    layer(shape.fill(style, style: fillStyle), alignment: .center, isBehind: false)
  }

  public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
    layer(content(), alignment: alignment, isBehind: true)
  }

  @_disfavoredOverload public func background(_ content: some View, alignment: Alignment = .center) -> some View {
    layer(content, alignment: alignment, isBehind: true)
  }

  public func background(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    layer(Rectangle().fill(style).ignoresSafeArea(edges: edges), alignment: .center, isBehind: true)
  }

  public func background(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle())
    -> some View
  {
    layer(shape.fill(style, style: fillStyle), alignment: .center, isBehind: true)
  }

  public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    background(BackgroundStyle(), ignoresSafeAreaEdges: edges)
  }

  public func background(in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View {
    background(BackgroundStyle(), in: shape, fillStyle: fillStyle)
  }

  public func border(_ style: some ShapeStyle, width: CGFloat = 1) -> some View {
    layer(Rectangle().strokeBorder(style, lineWidth: width), alignment: .center, isBehind: false)
  }
}
