import Foundation

/// A model. Views need no notice of its changes, since every action is followed by another pass.
/// - Support: approximate
public protocol ObservableObject: AnyObject {
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
  where ObjectWillChangePublisher.Failure == Never

  var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  public var objectWillChange: ObservableObjectPublisher { .of(self) }
}

extension ObservableObject {
  fileprivate func announceChange() { (objectWillChange as? ObservableObjectPublisher)?.send() }
}

/// - Support: approximate
public final class ObservableObjectPublisher: _DerivedPublisher {
  public typealias Output = Void
  public typealias Failure = Never

  private static let lock = NSLock()
  /// An extension cannot add storage to a model, so its publisher is kept here.
  nonisolated(unsafe) private static var known: [ObjectIdentifier: ObservableObjectPublisher] = [:]
  nonisolated(unsafe) private static var sweepCount = 64

  private let subject = PassthroughSubject<Void, Never>()
  private weak var owner: AnyObject?

  public init() {}
  public func send() { subject.send() }
  public var _source: AnyPublisher<Void, Never> { AnyPublisher(subject) }

  fileprivate static func of(_ owner: AnyObject) -> ObservableObjectPublisher {
    lock.withLock {
      if let publisher = known[ObjectIdentifier(owner)], publisher.owner === owner { return publisher }
      if known.count >= sweepCount {
        known = known.filter { $0.value.owner != nil }
        sweepCount = 64 + 2 * known.count
      }
      let publisher = ObservableObjectPublisher()
      (publisher.owner, known[ObjectIdentifier(owner)]) = (owner, publisher)
      return publisher
    }
  }
}

/// A model's property that publishes each value just before it takes it.
/// - Support: approximate
@propertyWrapper public struct Published<Value> {
  final class Storage {
    var value: Value
    let changes = PassthroughSubject<Value, Never>()
    var feeds: [AnyCancellable] = []

    init(_ value: Value) { self.value = value }

    func set(_ new: Value) {
      changes.send(new)
      value = new
    }
  }

  public struct Publisher: _DerivedPublisher {
    public typealias Output = Value
    public typealias Failure = Never
    let storage: Storage

    public var _source: AnyPublisher<Value, Never> { storage.changes.prepend(storage.value) }
  }

  private let storage: Storage

  public init(wrappedValue: Value) { storage = Storage(wrappedValue) }
  public init(initialValue: Value) { storage = Storage(initialValue) }

  @available(*, unavailable, message: "@Published is only available on properties of classes")
  public var wrappedValue: Value {
    get { storage.value }
    set { storage.set(newValue) }
  }

  /// The setter is there for `assign(to: &$value)`.
  public var projectedValue: Publisher {
    get { Publisher(storage: storage) }
    set {}
  }

  public static subscript<Owner: AnyObject>(_enclosingInstance owner: Owner,
    wrapped wrapped: ReferenceWritableKeyPath<Owner, Value>,
    storage path: ReferenceWritableKeyPath<Owner, Published<Value>>
  ) -> Value {
    get { owner[keyPath: path].storage.value }
    set {
      (owner as? any ObservableObject)?.announceChange()
      owner[keyPath: path].storage.set(newValue)
    }
  }
}
