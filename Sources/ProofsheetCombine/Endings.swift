// The operators that act on how a publisher ends.

extension Publisher {
  /// Goes on with the publisher that `next` makes of this one's end.
  private func continued<NewFailure>(
    _ next: @escaping (Subscribers.Completion<Failure>) -> AnyPublisher<Output, NewFailure>
  ) -> AnyPublisher<Output, NewFailure> {
    AnyPublisher { send, end in
      var second: AnyCancellable?
      let first = _subscribe(send) { second = next($0)._subscribe(send, end) }
      return AnyCancellable {
        first.cancel()
        second?.cancel()
      }
    }
  }

  public func `catch`<Next: Publisher>(_ handler: @escaping (Failure) -> Next) -> AnyPublisher<Output, Next.Failure>
  where Next.Output == Output {
    continued { if case .failure(let error) = $0 { AnyPublisher(handler(error)) } else { Empty()._source } }
  }

  public func append(_ next: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
    continued { if case .failure(let error) = $0 { Fail(error: error)._source } else { AnyPublisher(next) } }
  }

  public func prepend(_ values: Output...) -> AnyPublisher<Output, Failure> {
    values.publisher.setFailureType(to: Failure.self).append(self)
  }
  public func mapError<New: Error>(_ transform: @escaping (Failure) -> New) -> AnyPublisher<Output, New> {
    self.catch { Fail<Output, New>(error: transform($0)) }
  }
  public func replaceError(with value: Output) -> AnyPublisher<Output, Never> { self.catch { _ in Just(value) } }
  public func retry(_ count: Int) -> AnyPublisher<Output, Failure> {
    count > 0 ? self.catch { _ in retry(count - 1) } : AnyPublisher(self)
  }

  public func setFailureType<New: Error>(to type: New.Type) -> AnyPublisher<Output, New> where Failure == Never {
    AnyPublisher { send, end in _subscribe(send) { _ in end(.finished) } }
  }

}
