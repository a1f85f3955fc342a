/// - Support: approximate
public struct PrimitiveButtonStyleConfiguration {
  public typealias Label = _StylePart

  public let role: ButtonRole?
  public let label: Label
  let action: @MainActor () -> Void

  @MainActor @preconcurrency public func trigger() { action() }
}

/// - Support: approximate
public struct ButtonStyleConfiguration {
  public typealias Label = _StylePart

  public let role: ButtonRole?
  public let label: Label
  public let isPressed = false
}

/// - Support: approximate
@MainActor @preconcurrency public protocol PrimitiveButtonStyle {
  associatedtype Body: View
  typealias Configuration = PrimitiveButtonStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
@MainActor @preconcurrency public protocol ButtonStyle {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
extension View {
  public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
    pushingStyle(style) { $0.bodyForItsPlace($1) }
  }

  public func buttonStyle(_ style: some ButtonStyle) -> some View {
    pushingStyle(style) { (style, button: PrimitiveButtonStyleConfiguration) in
      let configuration = ButtonStyleConfiguration(role: button.role, label: button.label)
      return _StylePart(style.makeBody(configuration: configuration), groupedAlong: .horizontal)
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
    chrome { _, _ in configuration.label.dimmedWhenDisabled() }
  }
}

/// - Support: approximate
public struct BorderedButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    BorderedButton(configuration: configuration, isProminent: false)
  }
}

/// - Support: approximate
public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    BorderedButton(configuration: configuration, isProminent: true)
  }
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle { public static var automatic: Self { Self() } }
extension PrimitiveButtonStyle where Self == BorderlessButtonStyle { public static var borderless: Self { Self() } }
extension PrimitiveButtonStyle where Self == PlainButtonStyle { public static var plain: Self { Self() } }
extension PrimitiveButtonStyle where Self == BorderedButtonStyle { public static var bordered: Self { Self() } }
extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
  public static var borderedProminent: Self { Self() }
}
