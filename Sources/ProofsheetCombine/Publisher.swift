/// A source of values over time.
/// - Support: approximate
public protocol Publisher<Output, Failure> {
  associatedtype Output
  associatedtype Failure: Error

  /// Only Proofsheet's own publishers implement this.
  func _subscribe(_ send: @escaping (Output) -> Void, _ end: @escaping (Subscribers.Completion<Failure>) -> Void)
    -> AnyCancellable
}

/// - Support: approximate
public enum Subscribers {
  public enum Completion<Failure: Error> {
    case finished
    case failure(Failure)
  }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}

/// - Support: approximate
public protocol Cancellable {
  func cancel()
}

extension Cancellable {
  public func store(in set: inout Set<AnyCancellable>) { set.insert(AnyCancellable(self)) }
  public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) {
    collection.append(AnyCancellable(self))
  }
}

/// Cancels when it is released.
/// - Support: approximate
public final class AnyCancellable: Cancellable, Hashable {
  private var action: (() -> Void)?

  public init(_ cancel: @escaping () -> Void) { action = cancel }
  public init(_ other: some Cancellable) { action = other.cancel }
  deinit { cancel() }

  public func cancel() {
    let action = action
    self.action = nil
    action?()
  }

  public static func == (a: AnyCancellable, b: AnyCancellable) -> Bool { a === b }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// Every operator returns this, which keeps users' builds quick.
/// - Support: approximate
public struct AnyPublisher<Output, Failure: Error>: Publisher {
  typealias Send = (Output) -> Void
  typealias End = (Subscribers.Completion<Failure>) -> Void

  private let start: (@escaping Send, @escaping End) -> AnyCancellable

  init(start: @escaping (@escaping Send, @escaping End) -> AnyCancellable) { self.start = start }
  public init(_ publisher: some Publisher<Output, Failure>) { start = publisher._subscribe }

  package static var silent: Self { Self { _, _ in AnyCancellable {} } }

  /// Nothing gets through after the end, so that operators need not see to that.
  public func _subscribe(_ send: @escaping (Output) -> Void, _ end: @escaping (Subscribers.Completion<Failure>) -> Void)
    -> AnyCancellable
  {
    var isOver = false
    return start(
      { if !isOver { send($0) } },
      { completion in
        guard !isOver else { return }
        isOver = true
        end(completion)
      })
  }
}

/// A publisher that is defined by another, as a view is by its body.
public protocol _DerivedPublisher: Publisher {
  var _source: AnyPublisher<Output, Failure> { get }
}

extension _DerivedPublisher {
  public func _subscribe(_ send: @escaping (Output) -> Void, _ end: @escaping (Subscribers.Completion<Failure>) -> Void)
    -> AnyCancellable
  { _source._subscribe(send, end) }
}

extension Publisher {
  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }

  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable { _subscribe(receiveValue, receiveCompletion) }

  public func subscribe(_ subject: some Subject<Output, Failure>) -> AnyCancellable {
    _subscribe(subject.send(_:), subject.send(completion:))
  }
}

extension Publisher where Failure == Never {
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable { _subscribe(receiveValue) { _ in } }

  public func assign<Root>(to path: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
    sink { object[keyPath: path] = $0 }
  }

  public func assign(to published: inout Published<Output>.Publisher) {
    let storage = published.storage
    sink { [weak storage] in storage?.set($0) }.store(in: &storage.feeds)
  }
}
