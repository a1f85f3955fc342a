import Foundation

/// - Support: approximate
public protocol Subject<Output, Failure>: AnyObject, Publisher {
  func send(_ value: Output)
  func send(completion: Subscribers.Completion<Failure>)
}

extension Subject where Output == Void {
  public func send() { send(()) }
}

/// - Support: approximate
public final class PassthroughSubject<Output, Failure: Error>: Subject {
  private typealias Listener = (id: Int, send: (Output) -> Void, end: (Subscribers.Completion<Failure>) -> Void)

  /// Models send from any thread.
  private let lock = NSLock()
  private var listeners: [Listener] = []
  private var lastID = 0
  private var ending: Subscribers.Completion<Failure>?

  public init() {}

  var completion: Subscribers.Completion<Failure>? { lock.withLock { ending } }

  public func send(_ value: Output) {
    for listener in lock.withLock({ listeners }) { listener.send(value) }
  }

  public func send(completion: Subscribers.Completion<Failure>) {
    let last = lock.withLock {
      defer {
        listeners = []
        ending = ending ?? completion
      }
      return listeners
    }
    for listener in last { listener.end(completion) }
  }

  public func _subscribe(_ send: @escaping (Output) -> Void, _ end: @escaping (Subscribers.Completion<Failure>) -> Void)
    -> AnyCancellable
  {
    if let completion {
      end(completion)
      return AnyCancellable {}
    }
    let id = lock.withLock {
      lastID += 1
      listeners.append((lastID, send, end))
      return lastID
    }
    return AnyCancellable { [self] in
      // The listener is released outside the lock, since it may own other subscriptions to this subject.
      _ = lock.withLock { listeners.firstIndex { $0.id == id }.map { listeners.remove(at: $0) } }
    }
  }
}

/// - Support: approximate
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
  private let changes = PassthroughSubject<Output, Failure>()

  public var value: Output {
    didSet { changes.send(value) }
  }

  public init(_ value: Output) { self.value = value }

  public func send(_ value: Output) { self.value = value }
  public func send(completion: Subscribers.Completion<Failure>) { changes.send(completion: completion) }

  public func _subscribe(_ send: @escaping (Output) -> Void, _ end: @escaping (Subscribers.Completion<Failure>) -> Void)
    -> AnyCancellable
  {
    let subscription = changes._subscribe(send, end)
    if changes.completion == nil { send(value) }
    return subscription
  }
}

/// - Support: approximate
public final class Future<Output, Failure: Error>: _DerivedPublisher {
  public typealias Promise = (Result<Output, Failure>) -> Void

  private let outcome = CurrentValueSubject<Result<Output, Failure>?, Failure>(nil)

  public init(_ attempt: @escaping (@escaping Promise) -> Void) {
    attempt { [outcome] in if outcome.value == nil { outcome.send($0) } }
  }

  public var _source: AnyPublisher<Output, Failure> { outcome.compactMap { $0 }.first().flatMap { $0.publisher } }
}
