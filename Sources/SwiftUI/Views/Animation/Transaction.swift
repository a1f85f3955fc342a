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

/// Sets the animation of everything inside its node, for the pass in which it is found.
package struct AnimationOverride: TraitKey {
  package typealias Value = Self

  package let animation: Animation?

  init(_ animation: Animation?) { self.animation = animation }
}

/// - Support: approximate
extension View {
  private func animated(_ decide: @escaping @MainActor (_ViewContext) -> AnimationOverride?) -> Resolver {
    wrapping { node, context in
      TraitNode(AnimationOverride.self, decide(context), child: node)
    }
  }

  public func animation(_ animation: Animation?, value: some Equatable) -> some View {
    animated { context in
      let old = context.stateCell.exchange(value)
      return old != nil && old != value && !context.session.transaction.disablesAnimations
        ? AnimationOverride(animation) : nil
    }
  }

  public func animation(_ animation: Animation?) -> some View {
    animated { $0.session.transaction.disablesAnimations ? nil : AnimationOverride(animation) }
  }

  public func transaction(_ change: @escaping (inout Transaction) -> Void) -> some View {
    animated { context in
      var transaction = context.session.transaction
      change(&transaction)
      return transaction.animation == context.session.transaction.animation
        ? nil : AnimationOverride(transaction.animation)
    }
  }
}
