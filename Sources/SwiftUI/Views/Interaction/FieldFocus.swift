/// Tells a view's focus state that a step has begun or ended typing in a field.
struct FieldFocus: EnvironmentGroup {
  var gain: (() -> Void)?
  var lose: (() -> Void)?
}

/// - Support: approximate
extension View {
  public func focused(_ condition: FocusState<Bool>.Binding) -> some View { focused(condition, equals: true) }

  public func focused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
    let focus = FieldFocus(
      gain: { binding.wrappedValue = value },
      // An action may have moved the focus on already.
      lose: { if binding.wrappedValue == value { binding.wrappedValue = binding.unfocused } })
    return changingEnvironment { $0[FieldFocus.self] = focus }
  }
}
