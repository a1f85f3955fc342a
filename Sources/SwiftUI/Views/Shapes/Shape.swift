/// An outline that fits a rectangle. As a view, it is filled with the foreground style.
/// - Support: exact
@preconcurrency nonisolated public protocol Shape: Sendable, Animatable, View {
  nonisolated func path(in rect: CGRect) -> Path
  nonisolated func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
  /// Only Proofsheet's own shapes implement this.
  nonisolated func _outline(in rect: CGRect) -> _Outline
}

/// A path, and the stroke that a shape like `stroke(lineWidth:)` stands for.
public struct _Outline {
  var path: Path
  var stroke: StrokeStyle?
}

extension Shape {
  nonisolated public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }
  nonisolated public func _outline(in rect: CGRect) -> _Outline { _Outline(path: path(in: rect)) }

  @MainActor public var body: _ShapeView<Self> { fill() }

  /// Shapes are mirrored in a right-to-left layout.
  nonisolated func outline(at frame: CGRect, isMirrored: Bool) -> _Outline {
    var outline = _outline(in: CGRect(origin: .zero, size: frame.size))
    outline.path = outline.path.applying(
      CGAffineTransform(
        a: isMirrored ? -1 : 1, b: 0, c: 0, d: 1, tx: isMirrored ? frame.maxX : frame.minX, ty: frame.minY))
    return outline
  }
}

@MainActor extension Shape {
  @preconcurrency public func fill<Style: ShapeStyle>(_ content: Style = .foreground, style: FillStyle = FillStyle())
    -> _ShapeView<Self>
  {
    _ShapeView(shape: self).fill(content, style: style)
  }

  @preconcurrency public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true)
    -> _ShapeView<Self>
  {
    _ShapeView(shape: self).stroke(content, style: style)
  }

  @preconcurrency public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true)
    -> _ShapeView<Self>
  {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth))
  }
}

/// A shape that can be shrunk, so that a border stays inside it.
/// - Support: exact
@preconcurrency nonisolated public protocol InsettableShape: Shape {
  associatedtype InsetShape: InsettableShape

  nonisolated func inset(by amount: CGFloat) -> InsetShape
}

@MainActor extension InsettableShape {
  @preconcurrency public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = .foreground, style: StrokeStyle, antialiased: Bool = true
  ) -> _ShapeView<Self> {
    _ShapeView(shape: self).strokeBorder(content, style: style)
  }

  @preconcurrency public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> _ShapeView<Self> {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
  }
}

/// A shape with its fills and strokes, back to front.
public struct _ShapeView<Content: Shape>: _PrimitiveView {
  private struct Coat {
    var shape: any Shape
    var style: any ShapeStyle
    var stroke: StrokeStyle?
    var isEvenOdd = false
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
    adding(Coat(shape: shape, style: content, isEvenOdd: style.isEOFilled))
  }

  public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> Self {
    adding(Coat(shape: shape, style: content, stroke: style))
  }

  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> Self {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth))
  }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    let environment = context.environment
    let shape = shape
    let coats = coats
    let node = LeafNode(.shape, size: shape.sizeThatFits) { frame in
      coats.map { coat in
        let shape = (coat.shape as? ContainerRelativeShape)?.resolved(in: environment) ?? coat.shape
        let outline = shape.outline(at: frame, isMirrored: environment.layoutDirection == .rightToLeft)
        let brush = coat.style._brush(in: environment)
        let paint = brush.paint(frame)
        let item: DrawItem =
          (coat.stroke ?? outline.stroke).map { .stroke(outline.path, paint, $0) }
          ?? .fill(outline.path, paint, evenOdd: coat.isEvenOdd)
        return brush.shadows.reduce(item) { .group($1, [$0]) }
      }
    }
    list.nodes.append(context.adopt(node))
  }
}

extension _ShapeView where Content: InsettableShape {
  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = .foreground, style: StrokeStyle, antialiased: Bool = true
  ) -> Self {
    adding(Coat(shape: shape.inset(by: style.lineWidth / 2), style: content, stroke: style))
  }

  public func strokeBorder<Style: ShapeStyle>(
    _ content: Style = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> Self {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
  }
}
