@_spi(Reflection) import Swift

/// A view's property that the host fills in before the body runs.
/// - Support: exact
public protocol DynamicProperty {
  mutating func update()
  /// Only Proofsheet's own properties implement this.
  @MainActor mutating func _install(in context: _ViewContext, field: _Field)
}

extension DynamicProperty {
  public mutating func update() {}

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    self = DynamicProperties.installed(in: self, context: context)
    update()
  }
}

/// A stored property of a view.
public struct _Field {
  let owner: Any.Type
  let name: String
  fileprivate let offset: Int
  fileprivate let type: any DynamicProperty.Type
}

/// Finds a type's dynamic properties once, and then writes to them by offset.
@MainActor enum DynamicProperties {
  private static var fields: [ObjectIdentifier: [_Field]] = [:]

  static func installed<Owner>(in owner: Owner, context: _ViewContext) -> Owner {
    let fields = fields(of: Owner.self)
    guard !fields.isEmpty else { return owner }
    var copy = owner
    withUnsafeMutablePointer(to: &copy) { start in
      for field in fields {
        var own = context
        own.identity.state = own.identity.state.mixed(-1_000_000 - field.offset)
        @MainActor func install<Property: DynamicProperty>(_ type: Property.Type) {
          (UnsafeMutableRawPointer(start) + field.offset).assumingMemoryBound(to: type).pointee._install(
            in: own, field: field)
        }
        install(field.type)
      }
    }
    return copy
  }

  private static func fields(of owner: Any.Type) -> [_Field] {
    if let known = fields[ObjectIdentifier(owner)] { return known }
    var found: [_Field] = []
    // The option is `ignoreUnknown`, which is not concurrency-safe by name. This visits nothing in a class, whose fields are not at these offsets.
    _forEachField(of: owner, options: _EachFieldOptions(rawValue: 1 << 1)) { name, offset, type, _ in
      if let type = type as? any DynamicProperty.Type {
        found.append(_Field(owner: owner, name: String(cString: name), offset: offset, type: type))
      }
      return true
    }
    fields[ObjectIdentifier(owner)] = found
    return found
  }
}
