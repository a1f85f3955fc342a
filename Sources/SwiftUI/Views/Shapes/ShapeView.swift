/// A shape with its fills and strokes, back to front.
public struct _ShapeView<Content: Shape>: _PrimitiveView {
  /// One fill or stroke.
  private struct Coat {
    /// Makes the outline of a border, which lies inside the shape.
    var inset: ((Content) -> any Shape)?
    var style: any ShapeStyle
    var stroke: StrokeStyle?
    var isEvenOdd = false

    func item(of shape: Content, in frame: CGRect, environment: EnvironmentValues) -> DrawItem {
      let shape = inset?(shape) ?? shape
      let resolved = (shape as? ContainerRelativeShape)?.resolved(in: environment) ?? shape
      let outline = resolved.outline(at: frame, isMirrored: environment.layoutDirection == .rightToLeft)
      let brush = style._brush(in: environment)
      let paint = brush.paint(frame)
      var item: DrawItem =
        if let stroke = stroke ?? outline.stroke {
          .stroke(outline.path, paint, stroke)
        } else {
          .fill(outline.path, paint, evenOdd: isEvenOdd)
        }
      for shadow in brush.shadows { item = .group(shadow, [item]) }
      return item
    }
  }

  private let shape: Content
  private var coats: [Coat] = []

  init(shape: Content) { self.shape = shape }

  private func adding(_ coat: Coat) -> Self {
    var result = self
    result.coats.append(coat)
    return result
  }

  public func fill<Style: ShapeStyle>(_ content: Style = .foreground, style: FillStyle = FillStyle()) -> Self {
    adding(Coat(style: content, isEvenOdd: style.isEOFilled))
  }

  public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> Self {
    adding(Coat(style: content, stroke: style))
  }

  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> Self {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth))
  }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    guard context.session.animator != nil else { return list.nodes.append(node(of: shape, in: context)) }
    context.resolve(animating: shape.animatableData, reach: .shape, into: &list) { data, list in
      list.nodes.append(node(of: shape.with(animatableData: data), in: context))
    }
  }

  private func node(of shape: Content, in context: _ViewContext) -> Node {
    let environment = context.environment
    let coats = coats
    let node = LeafNode(.shape, size: shape.sizeThatFits) { frame in
      coats.map { $0.item(of: shape, in: frame, environment: environment) }
    }
    if !context.isChrome { node.rounding = shape.rounding }
    return context.adopt(node)
  }
}

extension _ShapeView where Content: InsettableShape {
  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = .foreground, style: StrokeStyle, antialiased: Bool = true
  ) -> Self {
    adding(Coat(inset: { $0.inset(by: style.lineWidth / 2) }, style: content, stroke: style))
  }

  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> Self {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
  }
}
