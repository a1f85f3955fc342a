@_spi(Reflection) import Swift

/// A stored property of a view.
public struct _Field {
  let owner: Any.Type
  let name: String
  fileprivate let offset: Int
  fileprivate let type: any DynamicProperty.Type
}

/// Finds a type's dynamic properties once, and then writes to them by offset. `Mirror` could only read them.
@MainActor package enum DynamicProperties {
  /// `ignoreUnknown`, which is not concurrency-safe by name. Without `classType`, nothing in a class is visited, which
  /// is as it must be: its fields are not at offsets from the reference.
  private static let structsOnly = _EachFieldOptions(rawValue: 1 << 1)
  /// Facts about types, which no run changes.
  private static var knownFields: [ObjectIdentifier: [_Field]] = [:]
  /// The runtime forgets these whenever a library is loaded, and then searches all conformances for each.
  private static var plainTypes: Set<ObjectIdentifier> = []

  /// A copy of a view, a modifier or a style whose properties are bound to the context.
  package static func installed<Owner>(in owner: Owner, context: _ViewContext) -> Owner {
    let fields = fields(of: Owner.self)
    guard !fields.isEmpty else { return owner }
    var copy = owner
    withUnsafeMutablePointer(to: &copy) { start in
      for field in fields { install(field.type, as: field, inOwnerAt: start, context: context) }
    }
    return copy
  }

  private static func install<Property: DynamicProperty>(
    _ type: Property.Type, as field: _Field, inOwnerAt start: UnsafeMutableRawPointer, context: _ViewContext
  ) {
    let property = (start + field.offset).assumingMemoryBound(to: type)
    property.pointee._install(in: context.entering(.property(offset: field.offset)), field: field)
  }

  private static func fields(of owner: Any.Type) -> [_Field] {
    if let known = knownFields[ObjectIdentifier(owner)] { return known }
    var found: [_Field] = []
    _forEachField(of: owner, options: structsOnly) { name, offset, type, kind in
      let canConform = [.struct, .enum, .class].contains(kind)
      guard canConform, !plainTypes.contains(ObjectIdentifier(type)) else { return true }
      if let type = type as? any DynamicProperty.Type {
        found.append(_Field(owner: owner, name: String(cString: name), offset: offset, type: type))
      } else {
        plainTypes.insert(ObjectIdentifier(type))
      }
      return true
    }
    knownFields[ObjectIdentifier(owner)] = found
    return found
  }
}
