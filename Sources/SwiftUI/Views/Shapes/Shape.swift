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
  var path: Path {
    didSet { rounding = nil }
  }
  var stroke: StrokeStyle?
  /// The corners, for as long as the path is that of a rounded rectangle.
  var rounding: Rounding?

  /// What is covered: the stroke if there is one, or else the path's inside.
  var area: Path { stroke.map(path.strokedPath) ?? path }
}

extension Shape {
  nonisolated public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }
  nonisolated public func _outline(in rect: CGRect) -> _Outline { _Outline(path: path(in: rect)) }

  @MainActor public var body: _ShapeView<Self> { fill() }

  nonisolated func rounding(at size: CGSize) -> Rounding? { _outline(in: CGRect(origin: .zero, size: size)).rounding }

  /// Shapes are mirrored in a right-to-left layout.
  nonisolated func outline(at frame: CGRect, isMirrored: Bool) -> _Outline {
    var outline = _outline(in: CGRect(origin: .zero, size: frame.size))
    var toFrame = CGAffineTransform(translationX: frame.minX, y: frame.minY)
    if isMirrored {
      toFrame.a = -1
      toFrame.tx = frame.maxX
    }
    outline.path = outline.path.applying(toFrame)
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
