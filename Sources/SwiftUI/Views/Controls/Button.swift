/// - Support: approximate
public enum ButtonRole: Hashable, Sendable {
  case destructive, cancel, confirm, close
}

/// A control that runs an action. A picture shows it at rest.
/// - Support: approximate
public struct Button<Label: View>: _Container {
  public var _resolver: AnyView

  public init(role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    self.init(input: .press(action), role: role, label: label(), action: action)
  }

  /// For a control that looks like a button and takes its styles, such as a link. A style's `trigger()` runs `action`.
  init(input: ControlInput, role: ButtonRole? = nil, label: Label, action: @escaping @MainActor () -> Void) {
    let label = _StylePart(label, groupedAlong: .horizontal)
    let configuration = PrimitiveButtonStyleConfiguration(role: role, label: label, action: action)
    _resolver = AnyView(
      Button<_StylePart>(configuration).control(input).stepTarget { StepTarget(button: input, action: action, in: $0) })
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

  /// The label is the system's for the role.
  public init(role: ButtonRole, action: @escaping @MainActor () -> Void) {
    switch role {
    case .destructive: self.init(._system("Delete"), systemImage: "trash", role: role, action: action)
    case .cancel: self.init(._system("Cancel"), systemImage: "xmark", role: role, action: action)
    case .confirm: self.init(._system("Done"), systemImage: "checkmark", role: role, action: action)
    case .close: self.init(._system("Close"), systemImage: "xmark", role: role, action: action)
    }
  }
}

extension StepTarget {
  fileprivate init(button input: ControlInput, action: @escaping Action, in context: _ViewContext) {
    switch input {
    case .navigate, .link: self.init(.link, tap: action)
    case .menu: self.init(.menu, tap: action)
    case .share: self.init(.button, tap: { context.warn("The system's share sheet is not drawn.") })
    default: self.init(.button, tap: action)
    }
  }
}
