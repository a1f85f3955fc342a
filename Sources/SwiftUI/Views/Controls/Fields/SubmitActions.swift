/// What the step `submit` runs. Each is all the actions around a field, the innermost first.
struct SubmitActions: EnvironmentGroup {
  var ofText: (() -> Void)?
  var ofSearch: (() -> Void)?
}

private func joining(_ inner: @escaping () -> Void, _ outer: (() -> Void)?) -> () -> Void {
  {
    inner()
    outer?()
  }
}

/// - Support: exact
extension View {
  public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
    changingEnvironment { environment in
      var actions = environment[SubmitActions.self]
      if triggers.contains(.text) { actions.ofText = joining(action, actions.ofText) }
      if triggers.contains(.search) { actions.ofSearch = joining(action, actions.ofSearch) }
      environment[SubmitActions.self] = actions
    }
  }

  public func submitScope(_ isBlocking: Bool = true) -> some View {
    changingEnvironment { if isBlocking { $0[SubmitActions.self] = SubmitActions() } }
  }
}
