// Foundation's own on Linux cannot be made from a format or a key.

/// - Support: placeholder
public final class NSPredicate: Sendable {
  public init(format: String, _ arguments: Any...) {}
  public init(value: Bool) {}

  /// Nothing matches.
  public func evaluate(with object: Any?) -> Bool {
    RunningApp.current.warn("'NSPredicate' is not evaluated, and gives false.")
    return false
  }
}

/// - Support: placeholder
public final class NSSortDescriptor: Sendable {
  public init(key: String?, ascending: Bool) {}
  public init<Root, Value>(keyPath: KeyPath<Root, Value>, ascending: Bool) {}
}
