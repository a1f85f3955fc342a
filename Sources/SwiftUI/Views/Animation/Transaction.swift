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
package final class AnimationNote {
  package let animation: Animation?

  init(_ animation: Animation?) { self.animation = animation }
}

/// - Support: approximate
extension View {
  /// The node is there in every pass, so that identities do not depend on whether anything changed.
  private func animated(_ decide: @escaping @MainActor (_ViewContext) -> AnimationNote?) -> Resolver {
    wrapping { node, context in
      TraitNode(decide(context).map { .note($0) } ?? .value(key: ObjectIdentifier(AnimationNote.self), ()), child: node)
    }
  }

  public func animation(_ animation: Animation?, value: some Equatable) -> some View {
    animated { context in
      let old = context.host.cell(for: context.identity.state).exchange(value)
      return old != nil && old != value && !context.host.transaction.disablesAnimations ? AnimationNote(animation) : nil
    }
  }

  public func animation(_ animation: Animation?) -> some View {
    animated { $0.host.transaction.disablesAnimations ? nil : AnimationNote(animation) }
  }

  public func transaction(_ change: @escaping (inout Transaction) -> Void) -> some View {
    animated { context in
      var transaction = context.host.transaction
      change(&transaction)
      return transaction.animation == context.host.transaction.animation ? nil : AnimationNote(transaction.animation)
    }
  }
}
