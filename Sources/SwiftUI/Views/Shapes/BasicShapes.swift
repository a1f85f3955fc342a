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
    guard let side = [proposal.width, proposal.height].compactMap(\.self).min() else {
      return proposal.replacingUnspecifiedDimensions()
    }
    return CGSize(width: side, height: side)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape { InsetOutline(self, by: amount) }
}

/// - Support: exact
public struct Capsule: InsettableShape {
  public var style: RoundedCornerStyle

  public init(style: RoundedCornerStyle = .continuous) { self.style = style }
  public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerRadius: .infinity, style: style) }

  public func _outline(in rect: CGRect) -> _Outline {
    _Outline(path: path(in: rect), rounding: Rounding(rect, radius: .infinity, style: style))
  }

  public func inset(by amount: CGFloat) -> some InsettableShape { InsetOutline(self, by: amount) }
}

/// - Support: exact
public struct RoundedRectangle: InsettableShape {
  public var cornerSize: CGSize
  public var style: RoundedCornerStyle
  private let names = LengthNames(takenBy: ["RoundedRectangle", "rect", "cornerRadius"])

  public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    self.cornerSize = cornerSize
    self.style = style
  }

  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  public var animatableData: CGSize.AnimatableData {
    get { cornerSize.animatableData }
    set { cornerSize.animatableData = newValue }
  }

  public func path(in rect: CGRect) -> Path {
    guard cornerSize.width == cornerSize.height else {
      return Path(roundedRect: rect, cornerSize: cornerSize, style: style)
    }
    return Path(roundedRect: rect, cornerRadius: cornerSize.width, style: style)
  }

  public func _outline(in rect: CGRect) -> _Outline {
    let rounding = Rounding(rect, radius: cornerSize.width, style: style, names: names)
    return _Outline(path: path(in: rect), rounding: cornerSize.width == cornerSize.height ? rounding : nil)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape {
    InsetOutline(amount: amount) { total in
      let reduced = CGSize(width: cornerSize.width - total, height: cornerSize.height - total)
      return RoundedRectangle(cornerSize: reduced, style: style)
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

  fileprivate func reduced(by amount: CGFloat) -> Self {
    Self(
      topLeading: topLeading - amount, bottomLeading: bottomLeading - amount, bottomTrailing: bottomTrailing - amount,
      topTrailing: topTrailing - amount)
  }
}

/// - Support: exact
public struct UnevenRoundedRectangle: InsettableShape {
  private let radii: RectangleCornerRadii
  public var style: RoundedCornerStyle
  private let names = LengthNames(takenBy: ["UnevenRoundedRectangle", "rect", "RectangleCornerRadii"])

  public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    radii = cornerRadii
    self.style = style
  }

  public init(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0,
    style: RoundedCornerStyle = .continuous
  ) {
    radii = RectangleCornerRadii(
      topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius, bottomTrailing: bottomTrailingRadius,
      topTrailing: topTrailingRadius)
    self.style = style
  }

  public var cornerRadii: RectangleCornerRadii { radii }

  public func path(in rect: CGRect) -> Path { _outline(in: rect).path }

  public func _outline(in rect: CGRect) -> _Outline {
    let clockwise = [radii.topLeading, radii.topTrailing, radii.bottomTrailing, radii.bottomLeading]
    let rounding = Rounding(rect, radii: clockwise, style: style, names: names)
    return _Outline(path: rounding.path, rounding: rounding)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape {
    InsetOutline(amount: amount) { total in UnevenRoundedRectangle(cornerRadii: radii.reduced(by: total), style: style)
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
  func _outline(in rect: CGRect) -> _Outline { reduced(amount)._outline(in: rect.inset(by: EdgeInsets(amount))) }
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
