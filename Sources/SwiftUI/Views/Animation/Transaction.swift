/// The animation that goes with a change of state.
/// - Support: exact
public struct Transaction: Sendable {
  @TaskLocal static var current = Transaction()

  public var animation: Animation?
  public var disablesAnimations = false

  public var isContinuous = false
  private var values = Values()

  /// A transaction is copied, never shared.
  private struct Values: @unchecked Sendable {
    var byKey: [ObjectIdentifier: Any] = [:]
  }

  public init() {}
  public init(animation: Animation?) { self.animation = animation }

  public subscript<Key: TransactionKey>(key: Key.Type) -> Key.Value {
    get { values.byKey[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? key.defaultValue }
    set { values.byKey[ObjectIdentifier(key)] = newValue }
  }
}

/// - Support: exact
public protocol TransactionKey {
  associatedtype Value

  static var defaultValue: Value { get }
}

/// - Support: exact
public func withTransaction<Result, Value>(
  _ path: WritableKeyPath<Transaction, Value>, _ value: Value, _ body: () throws -> Result
) rethrows -> Result {
  var transaction = Transaction()
  transaction[keyPath: path] = value
  return try withTransaction(transaction, body)
}

/// - Support: exact
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
  try Transaction.$current.withValue(transaction, operation: body)
}

/// - Support: exact
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
  try withTransaction(Transaction(animation: animation), body)
}

/// - Support: inert
public enum AnimationCompletionCriteria: Hashable, Sendable {
  case logicallyComplete, removed
}

/// With either criterion, the completion runs when the animation has come to rest.
/// - Support: approximate
public func withAnimation<Result>(
  _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
  _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
  nonisolated(unsafe) let completion = completion
  defer { DispatchQueue.main.asyncAfter(deadline: .now() + (animation?.duration ?? 0)) { completion() } }
  return try withAnimation(animation, body)
}
