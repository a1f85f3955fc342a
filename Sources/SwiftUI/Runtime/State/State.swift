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
    let cell = context.stateCell
    if cell.value == nil {
      cell.value = StateCell.Held(value: initial)
      cell.field = field
      cell.depth = context.depth
      context.noteState()
      if Value.self is AnyClass { context.session.hasObjectInState = true }
    }
    self.cell = cell
  }
}

extension State where Value: ExpressibleByNilLiteral {
  public init() { self.init(wrappedValue: nil) }
}

extension State: @unchecked Sendable where Value: Sendable {}
