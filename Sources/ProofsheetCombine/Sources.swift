/// - Support: approximate
public struct Just<Output>: _DerivedPublisher {
  public typealias Failure = Never
  public let output: Output

  public init(_ output: Output) { self.output = output }
  public var _source: AnyPublisher<Output, Never> { [output].publisher }
}

/// - Support: approximate
public struct Empty<Output, Failure: Error>: _DerivedPublisher {
  public let completeImmediately: Bool

  public init(
    completeImmediately: Bool = true, outputType: Output.Type = Output.self, failureType: Failure.Type = Failure.self
  ) { self.completeImmediately = completeImmediately }
  public var _source: AnyPublisher<Output, Failure> {
    completeImmediately ? [Output]().publisher.setFailureType(to: Failure.self) : .silent
  }
}

/// - Support: approximate
public struct Fail<Output, Failure: Error>: _DerivedPublisher {
  public let error: Failure

  public init(error: Failure) { self.error = error }
  public init(outputType: Output.Type, failure: Failure) { error = failure }
  public var _source: AnyPublisher<Output, Failure> { Result.failure(error).publisher }
}

/// - Support: approximate
public struct Deferred<Inner: Publisher>: _DerivedPublisher {
  public typealias Output = Inner.Output
  public typealias Failure = Inner.Failure
  public let createPublisher: () -> Inner

  public init(createPublisher: @escaping () -> Inner) { self.createPublisher = createPublisher }
  public var _source: AnyPublisher<Output, Failure> { AnyPublisher(createPublisher()) }
}

extension Sequence {
  public var publisher: AnyPublisher<Element, Never> {
    AnyPublisher { send, end in
      for element in self { send(element) }
      end(.finished)
      return AnyCancellable {}
    }
  }
}

extension Result {
  public var publisher: AnyPublisher<Success, Failure> {
    AnyPublisher { send, end in
      switch self {
      case .success(let value):
        send(value)
        end(.finished)
      case .failure(let error): end(.failure(error))
      }
      return AnyCancellable {}
    }
  }
}

/// - Support: approximate
public protocol ConnectablePublisher<Output, Failure>: Publisher {
  func connect() -> any Cancellable
}

extension ConnectablePublisher {
  public func autoconnect() -> Publishers.Autoconnect<Self> { Publishers.Autoconnect(upstream: self) }
}

extension Publishers {
  public struct Autoconnect<Upstream: ConnectablePublisher>: _DerivedPublisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure
    private final class Subscriptions {
      var count = 0
    }

    public let upstream: Upstream
    private let subscriptions = Subscriptions()

    fileprivate init(upstream: Upstream) { self.upstream = upstream }

    /// The upstream is connected for as long as there is a subscriber.
    public var _source: AnyPublisher<Output, Failure> {
      AnyPublisher { send, end in
        let subscription = upstream._subscribe(send, end)
        let connection = upstream.connect()
        subscriptions.count += 1
        return AnyCancellable {
          subscription.cancel()
          subscriptions.count -= 1
          if subscriptions.count == 0 { connection.cancel() }
        }
      }
    }
  }
}
