/// The place in `UserDefaults` of an `@AppStorage` value.
struct DefaultsEntry {
  let store: UserDefaults
  let key: String

  /// Nil if there is none of that type.
  func read<Value>(_ type: Value.Type) -> Value? {
    guard let object = store.object(forKey: key) else { return nil }
    let value: Any? =
      switch type {
      case let optional as any OptionalValue.Type: optional.readWrapped(from: self)
      case is Bool.Type: store.bool(forKey: key)
      case is Int.Type: store.integer(forKey: key)
      case is Double.Type: store.double(forKey: key)
      case is URL.Type: (object as? String).flatMap { URL(string: $0) }
      case let representable as any RawRepresentable.Type: readRaw(representable)
      default: object
      }
    return value.flatMap { $0 as? Value }
  }

  private func readRaw<Value: RawRepresentable>(_ type: Value.Type) -> Any? {
    read(Value.RawValue.self).flatMap(Value.init(rawValue:))
  }

  func write<Value>(_ value: Value) {
    // A cast looks through an optional, so that goes first.
    if let optional = value as? any OptionalValue, Value.self is any OptionalValue.Type {
      return optional.writeWrapped(to: self)
    }
    switch value {
    case let address as URL: store.set(address.absoluteString, forKey: key)
    case let representable as any RawRepresentable: store.set(representable.rawValue, forKey: key)
    default: store.set(value, forKey: key)
    }
  }

  /// Returns a test of whether the value has changed since now.
  func watch() -> () -> Bool {
    let seen = fingerprint
    return { fingerprint != seen }
  }

  private var fingerprint: AnyHashable? { store.object(forKey: key) as? AnyHashable }
}

private protocol OptionalValue {
  static func readWrapped(from entry: DefaultsEntry) -> Any?
  func writeWrapped(to entry: DefaultsEntry)
}

extension Optional: OptionalValue {
  fileprivate static func readWrapped(from entry: DefaultsEntry) -> Any? { entry.read(Wrapped.self) }

  fileprivate func writeWrapped(to entry: DefaultsEntry) {
    if let self { entry.write(self) } else { entry.store.removeObject(forKey: entry.key) }
  }
}
