/// A shape whose type is hidden.
/// - Support: exact
public struct AnyShape: Shape {
  private let base: any Shape
  private var change: @Sendable (inout _Outline, CGRect) -> Void = { _, _ in }

  public init(_ shape: some Shape) { base = shape }
  init(_ shape: some Shape, change: @escaping @Sendable (inout _Outline, CGRect) -> Void) {
    base = shape
    self.change = change
  }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }

  public func path(in rect: CGRect) -> Path { _outline(in: rect).area }

  public func _outline(in rect: CGRect) -> _Outline {
    var outline = base._outline(in: rect)
    change(&outline, rect)
    return outline
  }
}

/// A shape whose outline is changed by two numbers, which a film blends along with the shape's own.
private struct ChangedShape<Base: Shape>: Shape {
  typealias Numbers = AnimatablePair<CGFloat, CGFloat>

  var base: Base
  var numbers: Numbers
  let change: @Sendable (inout _Outline, Numbers) -> Void

  var animatableData: AnimatablePair<Base.AnimatableData, Numbers> {
    get { AnimatablePair(base.animatableData, numbers) }
    set {
      base.animatableData = newValue.first
      numbers = newValue.second
    }
  }

  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
  func path(in rect: CGRect) -> Path { _outline(in: rect).area }

  func _outline(in rect: CGRect) -> _Outline {
    var outline = base._outline(in: rect)
    change(&outline, numbers)
    return outline
  }
}

extension Shape {
  nonisolated public func stroke(style: StrokeStyle) -> some Shape {
    ChangedShape(base: self, numbers: AnimatablePair(style.lineWidth, style.dashPhase)) { outline, numbers in
      outline.stroke = style
      outline.stroke?.lineWidth = numbers.first
      outline.stroke?.dashPhase = numbers.second
    }
  }
  nonisolated public func stroke(lineWidth: CGFloat = 1) -> some Shape {
    stroke(style: StrokeStyle(lineWidth: lineWidth))
  }

  nonisolated public func trim(from start: CGFloat = 0, to end: CGFloat = 1) -> some Shape {
    ChangedShape(base: self, numbers: AnimatablePair(start, end)) { outline, ends in
      outline.path = outline.path.trimmedPath(from: ends.first, to: ends.second)
    }
  }

  nonisolated public func transform(_ transform: CGAffineTransform) -> some Shape {
    transformed(transform, anchor: .zero)
  }
  nonisolated public func offset(x: CGFloat = 0, y: CGFloat = 0) -> OffsetShape<Self> {
    offset(CGSize(width: x, height: y))
  }
  nonisolated public func offset(_ offset: CGSize) -> OffsetShape<Self> { OffsetShape(shape: self, offset: offset) }
  nonisolated public func offset(_ offset: CGPoint) -> OffsetShape<Self> { self.offset(x: offset.x, y: offset.y) }
  nonisolated public func scale(_ factor: CGFloat, anchor: UnitPoint = .center) -> some Shape {
    scale(x: factor, y: factor, anchor: anchor)
  }

  nonisolated public func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some Shape {
    transformed(CGAffineTransform(scaleX: x, y: y), anchor: anchor)
  }

  nonisolated public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> RotatedShape<Self> {
    RotatedShape(shape: self, angle: angle, anchor: anchor)
  }

  nonisolated public func size(width: CGFloat, height: CGFloat) -> some Shape {
    size(CGSize(width: width, height: height))
  }

  nonisolated public func size(_ size: CGSize) -> some Shape {
    AnyShape(Rectangle()) { outline, rect in outline = _outline(in: CGRect(origin: rect.origin, size: size)) }
  }

  nonisolated func transformed(_ transform: CGAffineTransform, anchor: UnitPoint) -> AnyShape {
    AnyShape(self) { outline, rect in outline.path = outline.path.applying(transform.around(anchor.point(in: rect))) }
  }
}
