/// What using a control does. It is kept on the control's node, so that a session can operate what it has drawn.
package enum ControlInput: ControlPayload {
  /// A button's action.
  case press(@MainActor () -> Void)
  /// A toggle, or the header of a disclosure group.
  case toggle(Binding<Bool>)
  /// A link's value, if it has one.
  case navigate(AnyHashable?)
  case unfinished
}

extension View {
  /// One control, whatever it is made of.
  func control(_ input: ControlInput = .unfinished) -> Resolver { trait(.control(input)) }
}
