/// - Support: exact
public struct Rectangle: InsettableShape {
  public init() {}
  public func path(in rect: CGRect) -> Path { Path(rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetOutline(self, by: amount) }
}

/// - Support: exact
public struct Ellipse: InsettableShape {
  public init() {}
  public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetOutline(self, by: amount) }
}

/// - Support: exact
public struct Circle: InsettableShape {
  public init() {}

  public func path(in rect: CGRect) -> Path {
    Path(ellipseIn: CGRect(center: rect.center, size: sizeThatFits(ProposedViewSize(rect.size))))
  }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    let side = [proposal.width, proposal.height].compactMap(\.self).min() ?? 10
    return CGSize(width: side, height: side)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape { InsetOutline(self, by: amount) }
}

/// - Support: exact
public struct Capsule: InsettableShape {
  public var style: RoundedCornerStyle

  public init(style: RoundedCornerStyle = .continuous) { self.style = style }
  public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerRadius: .infinity, style: style) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetOutline(self, by: amount) }
}

/// - Support: exact
public struct RoundedRectangle: InsettableShape {
  public var cornerSize: CGSize
  public var style: RoundedCornerStyle

  public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    self.cornerSize = cornerSize
    self.style = style
  }

  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  public func path(in rect: CGRect) -> Path {
    cornerSize.width == cornerSize.height
      ? Path(roundedRect: rect, cornerRadius: cornerSize.width, style: style)
      : Path(roundedRect: rect, cornerSize: cornerSize, style: style)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape {
    InsetOutline(amount: amount) {
      RoundedRectangle(cornerSize: CGSize(width: cornerSize.width - $0, height: cornerSize.height - $0), style: style)
    }
  }
}

/// - Support: exact
public struct RectangleCornerRadii: Equatable, Sendable {
  public var topLeading, bottomLeading, bottomTrailing, topTrailing: CGFloat

  public init(
    topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0, topTrailing: CGFloat = 0
  ) {
    self.topLeading = topLeading
    self.bottomLeading = bottomLeading
    self.bottomTrailing = bottomTrailing
    self.topTrailing = topTrailing
  }
}

/// - Support: exact
public struct UnevenRoundedRectangle: InsettableShape {
  private var radii: [CGFloat]
  public var style: RoundedCornerStyle

  public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    radii = [cornerRadii.topLeading, cornerRadii.topTrailing, cornerRadii.bottomTrailing, cornerRadii.bottomLeading]
    self.style = style
  }

  public init(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0,
    style: RoundedCornerStyle = .continuous
  ) {
    radii = [topLeadingRadius, topTrailingRadius, bottomTrailingRadius, bottomLeadingRadius]
    self.style = style
  }

  public var cornerRadii: RectangleCornerRadii {
    RectangleCornerRadii(topLeading: radii[0], bottomLeading: radii[3], bottomTrailing: radii[2], topTrailing: radii[1])
  }

  public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, radii: radii, style: style) }

  public func inset(by amount: CGFloat) -> some InsettableShape {
    InsetOutline(amount: amount) { total in
      var shape = self
      shape.radii = radii.map { $0 - total }
      return shape
    }
  }
}

extension Path: Shape {
  nonisolated public init(
    roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous
  ) {
    self = UnevenRoundedRectangle(cornerRadii: cornerRadii, style: style).path(in: rect)
  }

  nonisolated public func path(in rect: CGRect) -> Path { self }
}

private struct InsetOutline: InsettableShape {
  var amount: CGFloat
  /// The shape with its corners reduced by an inset.
  var reduced: @Sendable (CGFloat) -> any Shape

  func path(in rect: CGRect) -> Path { reduced(amount).path(in: rect.inset(by: EdgeInsets(amount))) }
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { reduced(0).sizeThatFits(proposal) }
  func inset(by more: CGFloat) -> InsetOutline { InsetOutline(amount: amount + more, reduced: reduced) }
}

extension InsetOutline {
  init(_ shape: some Shape, by amount: CGFloat) { self.init(amount: amount) { _ in shape } }
}

extension Shape where Self == Rectangle {
  public static var rect: Self { Self() }
}

extension Shape where Self == Circle {
  public static var circle: Self { Self() }
}

extension Shape where Self == Ellipse {
  public static var ellipse: Self { Self() }
}

extension Shape where Self == Capsule {
  public static var capsule: Self { Self() }
  public static func capsule(style: RoundedCornerStyle) -> Self { Self(style: style) }
}

extension Shape where Self == RoundedRectangle {
  public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerRadius: cornerRadius, style: style)
  }
  public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerSize: cornerSize, style: style)
  }
}

extension Shape where Self == UnevenRoundedRectangle {
  public static func rect(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerRadii: cornerRadii, style: style)
  }

  public static func rect(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0,
    style: RoundedCornerStyle = .continuous
  ) -> Self {
    Self(
      topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
      bottomTrailingRadius: bottomTrailingRadius,
      topTrailingRadius: topTrailingRadius, style: style)
  }
}
