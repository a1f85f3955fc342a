extension GraphicsContext {
  public struct ResolvedText {
    fileprivate let make: (Shading) -> Node
    public var shading = Shading.foreground

    public func measure(in size: CGSize) -> CGSize { make(shading).size(for: ProposedViewSize(size)) }
    public func firstBaseline(in size: CGSize) -> CGFloat {
      make(shading).dimensions(for: ProposedViewSize(size))[.firstTextBaseline]
    }
    public func lastBaseline(in size: CGSize) -> CGFloat {
      make(shading).dimensions(for: ProposedViewSize(size))[.lastTextBaseline]
    }
  }

  public struct ResolvedImage {
    fileprivate let make: (Shading) -> Node
    public var shading: Shading?

    public var size: CGSize { make(.foreground).size(for: .unspecified) }
  }

  public struct ResolvedSymbol {
    fileprivate let node: Node

    public var size: CGSize { node.size(for: .unspecified) }
  }

  public func resolve(_ text: Text) -> ResolvedText { ResolvedText { services.text(text, $0) } }
  public func resolve(_ image: Image) -> ResolvedImage { ResolvedImage { services.image(image, $0) } }
  public func resolve(_ shading: Shading) -> Shading { shading }

  public func resolveSymbol(id: some Hashable) -> ResolvedSymbol? {
    services.symbols.first { $0[Tag.self] == AnyHashable(id) }.map { ResolvedSymbol(node: $0) }
  }

  public func draw(_ text: Text, in rect: CGRect) { draw(resolve(text), in: rect) }
  public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(text), at: point, anchor: anchor)
  }
  public func draw(_ text: ResolvedText, in rect: CGRect) { draw(node: text.make(text.shading), in: rect) }
  public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(node: text.make(text.shading), at: point, anchor: anchor)
  }

  public func draw(_ image: Image, in rect: CGRect, style: FillStyle = FillStyle()) { draw(resolve(image), in: rect) }
  public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(image), at: point, anchor: anchor)
  }
  public func draw(_ image: ResolvedImage, in rect: CGRect, style: FillStyle = FillStyle()) {
    draw(node: image.make(image.shading ?? .foreground), in: rect)
  }
  public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(node: image.make(image.shading ?? .foreground), at: point, anchor: anchor)
  }

  public func draw(_ symbol: ResolvedSymbol, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(node: symbol.node, at: point, anchor: anchor)
  }

  public func draw(_ symbol: ResolvedSymbol, in rect: CGRect) {
    let size = symbol.size
    guard size.width > 0, size.height > 0 else { return }
    var stretched = self
    stretched.translateBy(x: rect.minX, y: rect.minY)
    stretched.scaleBy(x: rect.width / size.width, y: rect.height / size.height)
    stretched.draw(symbol, at: .zero, anchor: .topLeading)
  }

  private func draw(node: Node, in rect: CGRect) {
    draw(node: node, from: rect.origin, proposal: ProposedViewSize(rect.size))
  }

  private func draw(node: Node, at point: CGPoint, anchor: UnitPoint) {
    let size = node.size(for: .unspecified)
    let origin = CGPoint(x: point.x - size.width * anchor.x, y: point.y - size.height * anchor.y)
    draw(node: node, from: origin, proposal: .unspecified)
  }

  private func draw(node: Node, from origin: CGPoint, proposal: ProposedViewSize) {
    var pen = Pen(scale: environment.displayScale)
    node.place(at: origin, proposal: proposal, safeArea: SafeArea())
    node.draw(with: &pen)
    add(pen.items)
  }
}
