/// Which field has the focus. The view and steps move it, and no keyboard is drawn.
/// - Support: approximate
@propertyWrapper public struct FocusState<Value: Hashable>: DynamicProperty {
  @propertyWrapper public struct Binding {
    fileprivate let state: State<Value>
    let unfocused: Value

    public var wrappedValue: Value {
      get { state.wrappedValue }
      nonmutating set { state.wrappedValue = newValue }
    }

    public var projectedValue: Binding { self }
  }

  private var state: State<Value>
  private let unfocused: Value

  private init(unfocused: Value) {
    self.unfocused = unfocused
    state = State(wrappedValue: unfocused)
  }

  public init() where Value == Bool { self.init(unfocused: false) }
  public init<Wrapped: Hashable>() where Value == Wrapped? { self.init(unfocused: nil) }

  public var wrappedValue: Value {
    get { state.wrappedValue }
    nonmutating set { state.wrappedValue = newValue }
  }

  public var projectedValue: Binding { Binding(state: state, unfocused: unfocused) }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    state._install(in: context, field: field)
  }
}

/// - Support: approximate
@propertyWrapper public struct AccessibilityFocusState<Value: Hashable>: DynamicProperty {
  public typealias Binding = FocusState<Value>.Binding

  private var focus: FocusState<Value>

  public init() where Value == Bool { focus = FocusState() }
  public init<Wrapped: Hashable>() where Value == Wrapped? { focus = FocusState() }
  public init(for technologies: AccessibilityTechnologies) where Value == Bool { self.init() }
  public init<Wrapped: Hashable>(for technologies: AccessibilityTechnologies) where Value == Wrapped? { self.init() }

  public var wrappedValue: Value {
    get { focus.wrappedValue }
    nonmutating set { focus.wrappedValue = newValue }
  }

  public var projectedValue: Binding { focus.projectedValue }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    focus._install(in: context, field: field)
  }
}

/// - Support: inert
public struct AccessibilityTechnologies: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let voiceOver = Self(rawValue: 1 << 0)
  public static let switchControl = Self(rawValue: 1 << 1)
}

/// No gesture is ever under way, so this keeps its initial value.
/// - Support: inert
@propertyWrapper public struct GestureState<Value>: DynamicProperty {
  public let wrappedValue: Value

  public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
  public init(initialValue: Value) { wrappedValue = initialValue }
  public init(wrappedValue: Value, resetTransaction: Transaction) { self.wrappedValue = wrappedValue }
  public init(initialValue: Value, resetTransaction: Transaction) { wrappedValue = initialValue }
  public init(wrappedValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
    self.wrappedValue = wrappedValue
  }
  public init() where Value: ExpressibleByNilLiteral { wrappedValue = nil }

  public var projectedValue: GestureState<Value> { self }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {}
}

/// - Support: exact
@propertyWrapper public struct Namespace: DynamicProperty, Sendable {
  public struct ID: Hashable, Sendable {
    fileprivate var owner = StableHash()
  }

  private var id = ID()

  public init() {}
  public var wrappedValue: ID { id }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    id.owner = context.identity.state
  }
}
