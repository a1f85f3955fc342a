import Foundation

/// - Support: approximate
public protocol TopLevelDecoder {
  associatedtype Input

  func decode<Value: Decodable>(_ type: Value.Type, from input: Input) throws -> Value
}

extension JSONDecoder: TopLevelDecoder {}
extension PropertyListDecoder: TopLevelDecoder {}

extension Publisher {
  /// Runs `step` on each value. Every subscription has its own copy of `state`.
  private func relay<Memory, New>(_ state: Memory, _ step: @escaping (inout Memory, Output) -> New?) -> AnyPublisher<
    New, Failure
  > {
    AnyPublisher { send, end in
      var state = state
      return _subscribe({ if let new = step(&state, $0) { send(new) } }, end)
    }
  }

  public func compactMap<New>(_ transform: @escaping (Output) -> New?) -> AnyPublisher<New, Failure> {
    relay(()) { transform($1) }
  }
  public func map<New>(_ transform: @escaping (Output) -> New) -> AnyPublisher<New, Failure> {
    compactMap { .some(transform($0)) }
  }
  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    compactMap { isIncluded($0) ? .some($0) : .none }
  }
  public func replaceNil<Wrapped>(with value: Wrapped) -> AnyPublisher<Wrapped, Failure> where Output == Wrapped? {
    map { $0 ?? value }
  }

  public func tryMap<New>(_ transform: @escaping (Output) throws -> New) -> AnyPublisher<New, any Error> {
    mapError { $0 as any Error }.flatMap { value in Result { try transform(value) }.publisher }
  }

  public func decode<Value: Decodable, Decoder: TopLevelDecoder>(type: Value.Type, decoder: Decoder) -> AnyPublisher<
    Value, any Error
  > where Output == Decoder.Input { tryMap { try decoder.decode(type, from: $0) } }

  public func scan<New>(_ initial: New, _ next: @escaping (New, Output) -> New) -> AnyPublisher<New, Failure> {
    relay(initial) { total, value in
      total = next(total, value)
      return .some(total)
    }
  }

  public func removeDuplicates(by areSame: @escaping (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
    relay(Output?.none) { last, value in
      if let last, areSame(last, value) { return .none }
      last = .some(value)
      return last
    }
  }

  public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable { removeDuplicates(by: ==) }

  public func drop(while isDropped: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    relay(false) { hasBegun, value in
      hasBegun = hasBegun || !isDropped(value)
      return hasBegun ? .some(value) : .none
    }
  }

  public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
    relay(0) { seen, value in
      seen += 1
      return seen > count ? .some(value) : .none
    }
  }

  public func prefix(_ count: Int) -> AnyPublisher<Output, Failure> {
    AnyPublisher { send, end in
      var seen = 0
      return _subscribe(
        { value in
          seen += 1
          if seen <= count { send(value) }
          if seen >= count { end(.finished) }
        }, end)
    }
  }

  public func first() -> AnyPublisher<Output, Failure> { prefix(1) }
  public func first(where isWanted: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    filter(isWanted).first()
  }

  public func reduce<New>(_ initial: New, _ next: @escaping (New, Output) -> New) -> AnyPublisher<New, Failure> {
    AnyPublisher { send, end in
      var total = initial
      return _subscribe(
        { total = next(total, $0) },
        { completion in
          if case .finished = completion { send(total) }
          end(completion)
        })
    }
  }

  public func collect() -> AnyPublisher<[Output], Failure> { reduce([]) { $0 + [$1] } }
  public func last() -> AnyPublisher<Output, Failure> { collect().compactMap { $0.last } }

  public func handleEvents(
    receiveSubscription: ((any Cancellable) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
    receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil, receiveCancel: (() -> Void)? = nil
  ) -> AnyPublisher<Output, Failure> {
    AnyPublisher { send, end in
      receiveSubscription?(AnyCancellable {})
      var isOver = false
      let subscription = _subscribe(
        { value in
          receiveOutput?(value)
          send(value)
        },
        { completion in
          isOver = true
          receiveCompletion?(completion)
          end(completion)
        })
      return AnyCancellable {
        if !isOver { receiveCancel?() }
        subscription.cancel()
      }
    }
  }

  /// Each subscriber still gets a subscription of its own.
  public func share() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }
  public func print(_ prefix: String = "") -> AnyPublisher<Output, Failure> { AnyPublisher(self) }
}
