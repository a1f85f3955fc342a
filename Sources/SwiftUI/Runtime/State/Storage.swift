/// A value that views share by key. It is kept in memory, so that no picture depends on an earlier one.
private struct KeyedValue<Value> {
  /// Stands in for the cell in a model, where nothing installs the property.
  private final class Local {
    var value: Value?
  }

  private let key: String
  private let initial: Value
  private let local = Local()
  private var cell: StateCell?

  init(_ key: String, initial: Value) {
    self.key = key
    self.initial = initial
  }

  var value: Value {
    get { (cell?.value as? StateCell.Held<Value>)?.value ?? local.value ?? initial }
    nonmutating set {
      if let cell {
        cell.set(StateCell.Held(value: newValue))
      } else {
        local.value = .some(newValue)
      }
    }
  }

  var binding: Binding<Value> { Binding(get: { value }, set: { value = $0 }) }

  @MainActor mutating func install(in context: _ViewContext, field: _Field) {
    cell = context.session.cell(for: StableHash(key.utf8))
    cell?.field = field
  }
}

/// - Support: approximate
@propertyWrapper public struct AppStorage<Value>: DynamicProperty {
  private var stored: KeyedValue<Value>

  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) {
    stored = KeyedValue("app." + key, initial: wrappedValue)
  }
  public init(_ key: String, store: UserDefaults? = nil) where Value: ExpressibleByNilLiteral {
    self.init(wrappedValue: nil, key)
  }

  public var wrappedValue: Value {
    get { stored.value }
    nonmutating set { stored.value = newValue }
  }

  public var projectedValue: Binding<Value> { stored.binding }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    stored.install(in: context, field: field)
  }
}

/// - Support: exact
@propertyWrapper public struct SceneStorage<Value>: DynamicProperty {
  private var stored: KeyedValue<Value>

  public init(wrappedValue: Value, _ key: String) { stored = KeyedValue("scene." + key, initial: wrappedValue) }
  public init(_ key: String) where Value: ExpressibleByNilLiteral { self.init(wrappedValue: nil, key) }

  public var wrappedValue: Value {
    get { stored.value }
    nonmutating set { stored.value = newValue }
  }

  public var projectedValue: Binding<Value> { stored.binding }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    stored.install(in: context, field: field)
  }
}

/// - Support: inert
extension View {
  public func defaultAppStorage(_ store: UserDefaults) -> some View { self }
}
