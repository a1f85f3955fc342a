/// A value that views share by key. No picture may depend on an earlier one, so it is kept in memory, or in defaults that
/// are emptied for each cell.
private struct KeyedValue<Value> {
  /// Stands in for the cell in a model, where nothing installs the property.
  private final class Local {
    var value: Value?
  }

  private let key: String
  private let initial: Value
  private let local = Local()
  private let entry: DefaultsEntry?
  private var cell: StateCell?

  init(_ key: String, initial: Value, entry: DefaultsEntry? = nil) {
    self.entry = entry
    self.key = key
    self.initial = initial
  }

  var value: Value {
    get {
      if let entry { return entry.read(Value.self) ?? initial }
      return (cell?.value as? StateCell.Held<Value>)?.value ?? local.value ?? initial
    }
    nonmutating set {
      entry?.write(newValue)
      if let cell {
        cell.set(StateCell.Held(value: newValue))
      } else {
        local.value = .some(newValue)
      }
    }
  }

  var binding: Binding<Value> { Binding(get: { value }, set: { value = $0 }) }

  @MainActor mutating func install(in context: _ViewContext, field: _Field) {
    let cell = context.session.cell(for: StableHash(key.utf8))
    cell.field = field
    cell.depth = min(cell.depth, context.depth)
    cell.isPermanent = true
    self.cell = cell
    context.session.watchedDefaults[key] = entry?.watch()
  }
}

/// - Support: approximate
@propertyWrapper public struct AppStorage<Value>: DynamicProperty {
  private var stored: KeyedValue<Value>

  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) {
    let entry = UserDefaults.areScratch ? DefaultsEntry(store: store ?? .standard, key: key) : nil
    stored = KeyedValue("app." + key, initial: wrappedValue, entry: entry)
  }
  public init(_ key: String, store: UserDefaults? = nil) where Value: ExpressibleByNilLiteral {
    self.init(wrappedValue: nil, key, store: store)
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
