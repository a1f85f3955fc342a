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
      Resolver(node: { context in
        var tagging = context.entering(.slot(0)).inside(axis: nil)
        tagging.collectsTags = true
        let services = GraphicsContext.Services(
          environment: context.environment, symbols: tagging.nodes(of: symbols),
          text: { context.root(of: $0.foregroundStyle($1.style)) },
          image: { context.root(of: $0.resizable().foregroundStyle($1.style)) },
          warn: { context.warn($0) })
        var graphics = GraphicsContext(services: services)
        let sheet = graphics.sheet
        renderer(&graphics, proxy.size)
        return LeafNode(
          .shape, paint: { [.group(.clip(Path($0)), [.group(.isolate, [.shifted(sheet.items, by: $0.origin)])])] })
      })
    }
  }
}

/// - Support: approximate
public enum ColorRenderingMode: Hashable, Sendable {
  case nonLinear, linear, extendedLinear
}

/// - Support: approximate
extension View {
  public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode) -> some View { compositingGroup() }
}
