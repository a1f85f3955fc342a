/// - Support: exact
extension View {
  /// Runs `observe` after each placement. Its cell is where it remembers what it saw.
  func observing(_ observe: @escaping @MainActor (Node, StateCell, Session) -> Void) -> Resolver {
    wrapping { node, context in
      let session = context.session
      let identity = context.identity.state
      let observer = Observer { observe($0, session.cell(for: identity), session) }
      return TraitNode(Observer.self, observer, child: node)
    }
  }

  /// Calls `action` with the old value, if any, and the new one whenever they differ.
  func observingChanges<Value: Equatable>(
    initially: Bool = true, of value: @escaping @MainActor (Node) -> Value,
    action: @escaping (Value, Value) -> Void
  ) -> Resolver {
    observing { node, memory, session in
      let new = value(node)
      let old = memory.exchange(new)
      let isDue = old.map { $0 != new } ?? initially
      if isDue { session.act(at: node.source) { action(old ?? new, new) } }
    }
  }

  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    observingChanges(of: { _ in true }) { _, _ in action?() }
  }

  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
  ) -> some View {
    observingChanges(initially: initial, of: { _ in value }, action: action)
  }

  public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some View {
    onChange(of: value) { _, new in action(new) }
  }

  /// - Support: inert
  public func task(
    priority: TaskPriority = .userInitiated, @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    warning("'.task' does not run, so the picture shows the view as it is before the task.")
  }

  /// - Support: inert
  public func task(
    id value: some Equatable, priority: TaskPriority = .userInitiated,
    @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    task(priority: priority, action)
  }
}
