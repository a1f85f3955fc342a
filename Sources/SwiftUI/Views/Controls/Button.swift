/// - Support: approximate
public enum ButtonRole: Hashable, Sendable {
  case destructive, cancel, confirm, close
}

/// A control that runs an action. A picture shows it at rest.
/// - Support: approximate
public struct Button<Label: View>: _Container {
  public var _resolver: AnyView

  public init(role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    let label = _StylePart(label(), groupedAlong: .horizontal)
    _resolver = AnyView(
      Button<_StylePart>(PrimitiveButtonStyleConfiguration(role: role, label: label, action: action)).control(
        .press(action)))
  }

  public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    self.init(role: nil, action: action, label: label)
  }
}

extension Button where Label == _StylePart {
  public init(_ configuration: PrimitiveButtonStyleConfiguration) {
    _resolver = AnyView(styled(configuration) { _ in BorderlessButtonStyle().makeBody(configuration: configuration) })
  }
}

extension Button where Label == Text {
  public init(_ title: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }
}

extension Button where Label == SwiftUI.Label<Text, Image> {
  public init(
    _ title: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
  }
}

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
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }

  public func buttonStyle(_ style: some ButtonStyle) -> some View {
    pushingStyle(style) { (style, button: PrimitiveButtonStyleConfiguration) in
      _StylePart(
        style.makeBody(configuration: ButtonStyleConfiguration(role: button.role, label: button.label)),
        groupedAlong: .horizontal)
    }
  }
}

extension Button where Label == SwiftUI.Label<Text, Image> {
  /// The label is the system's for the role.
  public init(role: ButtonRole, action: @escaping @MainActor () -> Void) {
    let (title, symbol): (LocalizedStringKey, String) =
      switch role {
      case .destructive: ("Delete", "trash")
      case .cancel: ("Cancel", "xmark")
      case .confirm: ("Done", "checkmark")
      case .close: ("Close", "xmark")
      }
    self.init(title, systemImage: symbol, role: role, action: action)
  }
}
