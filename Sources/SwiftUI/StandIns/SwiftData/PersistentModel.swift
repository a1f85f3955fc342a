/// The command makes each `@Model` class conform, to this and to `_ModelReference`.
/// - Support: approximate
public protocol PersistentModel: AnyObject, Observable, Hashable, Identifiable {}

/// - Support: approximate
public typealias PersistentIdentifier = ObjectIdentifier

extension PersistentModel {
  public static func == (a: Self, b: Self) -> Bool { a === b }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  public var persistentModelID: PersistentIdentifier { ObjectIdentifier(self) }
  public var modelContext: ModelContext? { ModelStore.holding(self).map(ModelContext.init(store:)) }
  public var hasChanges: Bool { false }

  public static var _target: any PersistentModel.Type { Self.self }
  public static var _isToMany: Bool { false }
  public var _models: [any PersistentModel] { [self] }
  public static func _holding(_ models: [any PersistentModel]) -> Self? { models.first as? Self }
}

/// A model, or an array or an optional of models: the type of one end of a relationship.
public protocol _ModelReference {
  static var _target: any PersistentModel.Type { get }
  static var _isToMany: Bool { get }
  var _models: [any PersistentModel] { get }
  /// Nil if the type must hold a model, and there is none.
  static func _holding(_ models: [any PersistentModel]) -> Self?
}

extension Array: _ModelReference where Element: PersistentModel {
  public static var _target: any PersistentModel.Type { Element.self }
  public static var _isToMany: Bool { true }
  public var _models: [any PersistentModel] { self }
  public static func _holding(_ models: [any PersistentModel]) -> Self? { models.compactMap { $0 as? Element } }
}

extension Optional: _ModelReference where Wrapped: _ModelReference {
  public static var _target: any PersistentModel.Type { Wrapped._target }
  public static var _isToMany: Bool { Wrapped._isToMany }
  public var _models: [any PersistentModel] { self?._models ?? [] }
  public static func _holding(_ models: [any PersistentModel]) -> Self? { .some(Wrapped._holding(models)) }
}
