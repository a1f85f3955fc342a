/// A view that is drawn by commands.
/// - Support: approximate
public struct Canvas<Symbols: View>: View {
  public var symbols: Symbols
  public var renderer: (inout GraphicsContext, CGSize) -> Void

  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
  ) {
    self.renderer = renderer
    self.symbols = symbols()
  }

  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) where Symbols == EmptyView {
    self.renderer = renderer
    symbols = EmptyView()
  }

  public var body: some View {
    GeometryReader { proxy in
      Resolver(node: { context in drawnNode(size: proxy.size, in: context) })
    }
  }

  private func drawnNode(size: CGSize, in context: _ViewContext) -> Node {
    var graphics = GraphicsContext(services: services(in: context))
    // Taken first, since the renderer may replace the context that it is given.
    let sheet = graphics.sheet
    renderer(&graphics, size)
    return LeafNode(
      .shape,
      paint: { frame in
        let picture = DrawItem.group(.isolate, [.shifted(sheet.items, by: frame.origin)])
        return [.group(.clip(Path(frame)), [picture])]
      })
  }

  private func services(in context: _ViewContext) -> GraphicsContext.Services {
    var tagging = context.entering(.slot(0)).inside(axis: nil)
    tagging.collectsTags = true
    return GraphicsContext.Services(
      environment: context.environment,
      symbols: tagging.nodes(of: symbols),
      text: { text, shading in context.root(of: text.foregroundStyle(shading.style)) },
      image: { image, shading in context.root(of: image.resizable().foregroundStyle(shading.style)) },
      warn: { context.warn($0) })
  }
}

/// - Support: inert
public enum ColorRenderingMode: Hashable, Sendable {
  case nonLinear, linear, extendedLinear
}

/// - Support: approximate
extension View {
  public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode) -> some View { compositingGroup() }
}
