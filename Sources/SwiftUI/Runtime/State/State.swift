/// One value that outlives a pass.
final class StateCell {
  var value: Any?
  var lastPass = 0
  var field: _Field?
  private let onChange: ((StateCell) -> Void)?

  /// A change from another thread, as from a user's task, reaches no pass.
  @MainActor init(host: ViewHost) {
    let thread = pthread_self()
    onChange = { [weak host] cell in
      nonisolated(unsafe) let cell = cell
      if pthread_equal(thread, pthread_self()) != 0 { MainActor.assumeIsolated { host?.stateChanged(cell) } }
    }
  }

  var name: (owner: String, property: String)? {
    field.map { (String("\($0.owner)".prefix { $0 != "<" }), String($0.name.drop { $0 == "_" })) }
  }

  func set(_ new: Any) {
    value = new
    onChange?(self)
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

/// A value that a view owns. Every cell of a sheet starts from the initial one.
/// - Support: exact
@propertyWrapper public struct State<Value>: DynamicProperty {
  private var initial: Value
  private var cell: StateCell?

  public init(wrappedValue: Value) { initial = wrappedValue }
  public init(initialValue: Value) { initial = initialValue }

  public var wrappedValue: Value {
    get { (cell?.value as? StateCell.Held<Value>)?.value ?? initial }
    nonmutating set { cell?.set(StateCell.Held(value: newValue)) }
  }

  public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    let cell = context.host.cell(for: context.identity.state)
    if cell.value == nil {
      cell.value = StateCell.Held(value: initial)
      cell.field = field
    }
    self.cell = cell
  }
}

extension State where Value: ExpressibleByNilLiteral {
  public init() { self.init(wrappedValue: nil) }
}

extension State: @unchecked Sendable where Value: Sendable {}
