extension Binding {
  fileprivate init<Object>(_ object: Object, _ path: ReferenceWritableKeyPath<Object, Value>) {
    self.init(get: { object[keyPath: path] }, set: { object[keyPath: path] = $0 })
  }
}

/// A model that is owned elsewhere.
/// - Support: approximate
@propertyWrapper public struct ObservedObject<ObjectType: ObservableObject>: DynamicProperty {
  @dynamicMemberLookup public struct Wrapper {
    fileprivate let object: ObjectType

    public subscript<Member>(dynamicMember path: ReferenceWritableKeyPath<ObjectType, Member>) -> Binding<Member> {
      Binding(object, path)
    }
  }

  public var wrappedValue: ObjectType

  public init(wrappedValue: ObjectType) { self.wrappedValue = wrappedValue }
  public init(initialValue: ObjectType) { wrappedValue = initialValue }

  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    wrappedValue = context.lasting(wrappedValue)
    context.watch(wrappedValue)
  }
}

/// A model that a view owns. It is made once for each cell of a sheet.
/// - Support: exact
@propertyWrapper public struct StateObject<ObjectType: ObservableObject>: DynamicProperty {
  private let make: () -> ObjectType
  private var object: ObjectType?

  public init(wrappedValue make: @autoclosure @escaping () -> ObjectType) { self.make = make }

  public var wrappedValue: ObjectType { object ?? make() }
  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    let cell = context.stateCell
    let object = cell.value as? ObjectType ?? make()
    cell.value = object
    self.object = object
    context.watch(object)
    context.noteState()
  }
}

/// A model that an ancestor supplies.
/// - Support: exact
@propertyWrapper public struct EnvironmentObject<ObjectType: ObservableObject>: DynamicProperty {
  private var object: ObjectType?
  private var owner: Any.Type?

  public init() {}

  public var wrappedValue: ObjectType {
    object ?? missingModel(readBy: owner, modifier: "environmentObject") as ObjectType
  }

  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    object = context.environment.object()
    owner = field.owner
    if let object { context.watch(object) }
  }
}

/// Makes bindings to the properties of an observable model.
/// - Support: exact
@propertyWrapper @dynamicMemberLookup public struct Bindable<Value: AnyObject> {
  public var wrappedValue: Value

  public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
  public init(_ wrappedValue: Value) { self.wrappedValue = wrappedValue }
  public init(projectedValue: Bindable<Value>) { self = projectedValue }

  public var projectedValue: Bindable<Value> { self }

  public subscript<Member>(dynamicMember path: ReferenceWritableKeyPath<Value, Member>) -> Binding<Member> {
    Binding(wrappedValue, path)
  }
}
