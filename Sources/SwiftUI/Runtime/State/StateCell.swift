/// One value that outlives a pass.
final class StateCell {
  var value: Any?
  /// The number of the last pass that asked for this cell.
  var lastPass: Int
  /// The property that it belongs to, for messages.
  var field: _Field?
  /// That of the outermost view whose body depends on it.
  var depth = Int.max
  /// Whether it stays when no view asks for it.
  var isPermanent = false
  /// Called when its view has left the tree.
  var onDrop: (() -> Void)?
  /// Whether an action has run because the value changed.
  var hasActed = false
  /// Whether the value was put back after an action, whose effects on models were not.
  var isOutdated = false
  /// Its place among its session's cells.
  let number: Int
  private let onChange: (StateCell) -> Void

  /// A change from another thread reaches no pass.
  @MainActor init(session: Session, pass: Int, number: Int) {
    lastPass = pass
    self.number = number
    let thread = pthread_self()
    onChange = { [weak session] cell in
      nonisolated(unsafe) let cell = cell
      if pthread_equal(thread, pthread_self()) != 0 { MainActor.assumeIsolated { session?.stateChanged(cell) } }
    }
  }

  var name: (owner: String, property: String)? {
    guard let field else { return nil }
    let ownerWithoutGenerics = "\(field.owner)".prefix { $0 != "<" }
    let wrappedName = field.name.drop { $0 == "_" }
    return (String(ownerWithoutGenerics), String(wrappedName))
  }

  func set(_ new: Any) {
    value = new
    onChange(self)
  }

  func announceChange() { onChange(self) }

  func restore(_ old: Any?) {
    value = old
    isOutdated = hasActed
    hasActed = false
  }

  /// Stores `new`, and returns what was there before.
  func exchange<Value>(_ new: Value) -> Value? {
    defer { value = Held(value: new) }
    return (value as? Held<Value>)?.value
  }

  /// Keeps an optional value's nil apart from an empty cell.
  struct Held<Value> {
    var value: Value
  }
}
