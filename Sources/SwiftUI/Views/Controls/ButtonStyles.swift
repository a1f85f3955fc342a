/// - Support: approximate
public struct ButtonBorderShape: Equatable, Sendable {
  let radius: CGFloat?

  public static let automatic = Self(radius: nil)
  public static let roundedRectangle = Self(radius: 7)
  public static let capsule = Self(radius: .infinity)
  public static let circle = Self(radius: .greatestFiniteMagnitude)
  public static func roundedRectangle(radius: CGFloat) -> Self { Self(radius: radius) }
}

extension ButtonBorderShape: EnvironmentGroup {
  package init() { radius = nil }
}

/// - Support: approximate
extension View {
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
    changingEnvironment { $0[ButtonBorderShape.self] = shape }
  }

  /// A control's own colour, which gives way to a foreground style set around it.
  func defaultForeground(_ style: some ShapeStyle) -> Resolver {
    changingEnvironment { environment in
      guard !environment.isEnabled || environment[InheritedStyles.self].foreground == nil else { return }
      environment[InheritedStyles.self].foreground = .init(
        [environment.isEnabled ? style : SystemColor.tertiaryLabel], outer: nil)
    }
  }
}

extension PrimitiveButtonStyleConfiguration {
  fileprivate var tint: AnyShapeStyle { role == .destructive ? AnyShapeStyle(Color.red) : AnyShapeStyle(.tint) }

  /// The paddings are UIButton.Configuration's.
  @MainActor fileprivate func bordered(
    foreground: some ShapeStyle, fill: @escaping (EnvironmentValues) -> AnyShapeStyle
  ) -> some View {
    readingEnvironment { environment in
      let isSmall = [.mini, .small].contains(environment.controlSize)
      let isLarge = [.large, .extraLarge].contains(environment.controlSize)
      let (across, down, radius): (CGFloat, CGFloat, CGFloat) =
        isSmall ? (10, 5, .infinity) : isLarge ? (20, 15, 12) : (12, 7, 7)
      let border = environment[ButtonBorderShape.self]
      label.font(environment.font ?? (isSmall ? .subheadline : .body)).multilineTextAlignment(.center)
        .defaultForeground(foreground)
        .padding(.horizontal, border == .circle ? down : across).padding(.vertical, down)
        .background(
          environment.isEnabled ? fill(environment) : AnyShapeStyle(SystemColor.tertiaryFill),
          in: border == .circle ? AnyShape(Circle()) : AnyShape(RoundedRectangle(cornerRadius: border.radius ?? radius))
        )
    }
  }
}

/// - Support: approximate
public struct DefaultButtonStyle: PrimitiveButtonStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    BorderlessButtonStyle().makeBody(configuration: configuration)
  }
}

/// - Support: approximate
public struct BorderlessButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.label.multilineTextAlignment(.center).defaultForeground(configuration.tint)
  }
}

/// - Support: approximate
public struct PlainButtonStyle: PrimitiveButtonStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    readingEnvironment { configuration.label.opacity($0.isEnabled ? 1 : 0.5) }
  }
}

/// - Support: approximate
public struct BorderedButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.bordered(foreground: configuration.tint) {
      $0[InheritedStyles.self].tint == nil
        ? AnyShapeStyle(SystemColor.secondaryFill) : AnyShapeStyle(.tint.opacity(0.18))
    }
  }
}

/// - Support: approximate
public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    configuration.bordered(foreground: Color.white) { _ in configuration.tint }
  }
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle { public static var automatic: Self { Self() } }
extension PrimitiveButtonStyle where Self == BorderlessButtonStyle { public static var borderless: Self { Self() } }
extension PrimitiveButtonStyle where Self == PlainButtonStyle { public static var plain: Self { Self() } }
extension PrimitiveButtonStyle where Self == BorderedButtonStyle { public static var bordered: Self { Self() } }
extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
  public static var borderedProminent: Self { Self() }
}
