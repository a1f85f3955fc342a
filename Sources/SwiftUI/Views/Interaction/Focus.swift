/// - Support: inert
public struct FocusInteractions: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let activate = Self(rawValue: 1 << 0)
  public static let edit = Self(rawValue: 1 << 1)
  public static let automatic: Self = [.activate, .edit]
}

/// - Support: inert
public protocol FocusedValueKey {
  associatedtype Value
}

/// Nothing has the focus, so there are none.
/// - Support: inert
public struct FocusedValues {
  public subscript<Key: FocusedValueKey>(key: Key.Type) -> Key.Value? {
    get { nil }
    set {}
  }
}

/// - Support: inert
@propertyWrapper public struct FocusedValue<Value> {
  public init(_ path: KeyPath<FocusedValues, Value?>) {}
  public var wrappedValue: Value? { nil }
}

/// - Support: inert
@propertyWrapper public struct FocusedBinding<Value> {
  public init(_ path: KeyPath<FocusedValues, Binding<Value>?>) {}
  public var projectedValue: Binding<Value?> { .constant(nil) }

  public var wrappedValue: Value? {
    get { nil }
    nonmutating set {}
  }
}

/// - Support: inert
extension View {
  public func defaultFocus<Value>(_ binding: FocusState<Value>.Binding, _ value: Value) -> some View { self }
  public func focusable(_ isFocusable: Bool = true, interactions: FocusInteractions = .automatic) -> some View { self }
  public func focusEffectDisabled(_ isDisabled: Bool = true) -> some View { self }
  public func focusedValue<Value>(_ path: WritableKeyPath<FocusedValues, Value?>, _ value: Value?) -> some View { self }
  public func focusedSceneValue<Value>(_ path: WritableKeyPath<FocusedValues, Value?>, _ value: Value?) -> some View {
    self
  }
}
