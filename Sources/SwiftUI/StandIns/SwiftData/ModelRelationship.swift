@_spi(Reflection) import Swift

/// A stored property of a model that holds other models.
struct ModelRelationship {
  let target: any PersistentModel.Type
  let isToMany: Bool
  let get: (any PersistentModel) -> [any PersistentModel]
  let set: (any PersistentModel, [any PersistentModel]) -> Void

  /// `classType` and `ignoreUnknown`, which are not concurrency-safe by name.
  private static var classFields: _EachFieldOptions { _EachFieldOptions(rawValue: 0b11) }

  /// The command makes every property of a model a strong one, whose storage is then simply its value.
  static func all(of type: any PersistentModel.Type) -> [ModelRelationship] {
    var found: [ModelRelationship] = []
    _forEachField(of: type, options: classFields) { _, offset, fieldType, _ in
      if let reference = fieldType as? any _ModelReference.Type { found.append(Self(holding: reference, at: offset)) }
      return true
    }
    return found
  }

  private init<Value: _ModelReference>(holding: Value.Type, at offset: Int) {
    func withStorage<Result>(of model: AnyObject, _ body: (inout Value) -> Result) -> Result {
      defer { withExtendedLifetime(model) {} }
      let address = Unmanaged.passUnretained(model).toOpaque() + offset
      return body(&address.assumingMemoryBound(to: Value.self).pointee)
    }
    target = Value._target
    isToMany = Value._isToMany
    get = { model in withStorage(of: model) { $0._models } }
    set = { model, others in withStorage(of: model) { $0 = Value._holding(others) ?? $0 } }
  }
}
