/// Names a value in the environment.
/// - Support: exact
public protocol EnvironmentKey {
  associatedtype Value

  static var defaultValue: Value { get }
}

/// The values that views inherit.
/// - Support: exact
public struct EnvironmentValues {
  /// Writes form a chain, newest first, so that a write copies nothing.
  private class Link {
    let key: ObjectIdentifier
    let next: Link?

    init(key: ObjectIdentifier, next: Link?) {
      self.key = key
      self.next = next
    }
  }

  private final class Holder<Value>: Link {
    let value: Value

    init(_ value: Value, key: ObjectIdentifier, next: Link?) {
      self.value = value
      super.init(key: key, next: next)
    }
  }

  private var newest: Link?

  // Nearly every view reads these, so they are stored in place.
  public var dynamicTypeSize = DynamicTypeSize.large
  public var colorScheme = ColorScheme.light
  public var layoutDirection = LayoutDirection.leftToRight
  public var horizontalSizeClass: UserInterfaceSizeClass? = .compact
  public var verticalSizeClass: UserInterfaceSizeClass? = .regular
  public var legibilityWeight: LegibilityWeight? = .regular
  public var isEnabled = true
  public var displayScale: CGFloat = 2
  package var systemVersion = SystemVersion.iOS18

  public init() {}

  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { value(for: key, as: Key.Value.self) ?? Key.defaultValue }
    set { setValue(newValue, for: key) }
  }

  /// A key is always used with one type of value.
  func value<Value>(for key: Any.Type, as type: Value.Type = Value.self) -> Value? {
    var link = newest
    while let current = link {
      if current.key == ObjectIdentifier(key) { return unsafeDowncast(current, to: Holder<Value>.self).value }
      link = current.next
    }
    return nil
  }

  mutating func setValue<Value>(_ value: Value, for key: Any.Type) {
    newest = Holder(value, key: ObjectIdentifier(key), next: newest)
  }
}

/// Settings on one subject, stored in the environment under their own type.
package protocol EnvironmentGroup {
  init()
}

extension EnvironmentValues {
  package subscript<Group: EnvironmentGroup>(group: Group.Type) -> Group {
    get { value(for: group) ?? Group() }
    set { setValue(newValue, for: group) }
  }
}

/// Reads a value from the environment.
/// - Support: exact
@propertyWrapper public struct Environment<Value>: DynamicProperty {
  private let read: (EnvironmentValues) -> Value
  private var values = EnvironmentValues()

  public init(_ path: KeyPath<EnvironmentValues, Value>) { read = { $0[keyPath: path] } }
  init(reading read: @escaping (EnvironmentValues) -> Value) { self.read = read }

  public var wrappedValue: Value { read(values) }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) { values = context.environment }
}

/// - Support: exact
extension View {
  public func environment<Value>(_ path: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
    changingEnvironment { $0[keyPath: path] = value }
  }

  public func transformEnvironment<Value>(
    _ path: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
  ) -> some View {
    changingEnvironment { transform(&$0[keyPath: path]) }
  }

  package func changingEnvironment(_ change: @escaping @MainActor (inout EnvironmentValues) -> Void) -> Resolver {
    changingContext { change(&$0.environment) }
  }
}

/// A view made from the environment.
@MainActor package func readingEnvironment(
  @ViewBuilder _ content: @escaping @MainActor (EnvironmentValues) -> some View
) -> Resolver {
  Resolver { context, list in content(context.environment)._resolve(in: context, into: &list) }
}

/// A view made from all that it inherits.
@MainActor func readingContext(@ViewBuilder _ content: @escaping @MainActor (_ViewContext) -> some View) -> Resolver {
  Resolver { context, list in content(context)._resolve(in: context, into: &list) }
}

/// Declares an environment value with its default.
/// - Support: exact
@attached(accessor) @attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "ProofsheetMacros", type: "EntryMacro")
