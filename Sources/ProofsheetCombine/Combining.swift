extension Publisher {
  /// Sends the values of the publishers that `transform` makes. It finishes once this one and all of those have, and fails
  /// with the first that fails. Without `keepsEarlier`, each new publisher ends the one before.
  private func flattened<Inner: Publisher>(keepsEarlier: Bool, _ transform: @escaping (Output) -> Inner)
    -> AnyPublisher<Inner.Output, Failure> where Inner.Failure == Failure
  {
    AnyPublisher { send, end in
      let outerID = 0
      var inner = [AnyCancellable]()
      var running = Set([outerID])
      var lastID = outerID
      func close(_ id: Int, _ completion: Subscribers.Completion<Failure>) {
        running.remove(id)
        if case .finished = completion, !running.isEmpty { return }
        end(completion)
      }
      let outer = _subscribe(
        { value in
          if !keepsEarlier {
            inner = []
            running = [outerID]
          }
          lastID += 1
          running.insert(lastID)
          let subscription = transform(value)._subscribe(send) { [lastID] in close(lastID, $0) }
          inner.append(subscription)
        }, { close(outerID, $0) })
      return AnyCancellable {
        outer.cancel()
        inner = []
      }
    }
  }

  public func flatMap<Inner: Publisher>(_ transform: @escaping (Output) -> Inner) -> AnyPublisher<Inner.Output, Failure>
  where Inner.Failure == Failure { flattened(keepsEarlier: true, transform) }

  @_disfavoredOverload public func flatMap<Inner: Publisher>(_ transform: @escaping (Output) -> Inner) -> AnyPublisher<
    Inner.Output, Inner.Failure
  > where Failure == Never { setFailureType(to: Inner.Failure.self).flattened(keepsEarlier: true, transform) }

  public func switchToLatest() -> AnyPublisher<Output.Output, Failure>
  where Output: Publisher, Output.Failure == Failure { flattened(keepsEarlier: false) { $0 } }

  public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
    Publishers.MergeMany([AnyPublisher(self), AnyPublisher(other)])
  }

  /// The values of both, each in its own half of a pair.
  private func sides<Other>(_ other: some Publisher<Other, Failure>) -> AnyPublisher<(Output?, Other?), Failure> {
    map { (Output?.some($0), Other?.none) }.merge(with: other.map { (Output?.none, Other?.some($0)) })
  }

  public func combineLatest<B>(_ b: some Publisher<B, Failure>) -> AnyPublisher<(Output, B), Failure> {
    sides(b)
      .scan((Output?.none, B?.none)) { latest, new in (new.0 ?? latest.0, new.1 ?? latest.1) }
      .compactMap { first, second in
        guard let first, let second else { return nil }
        return (first, second)
      }
  }

  public func combineLatest<B, C>(_ b: some Publisher<B, Failure>, _ c: some Publisher<C, Failure>) -> AnyPublisher<
    (Output, B, C), Failure
  > { combineLatest(b).combineLatest(c).map { ($0.0, $0.1, $1) } }

  public func combineLatest<B, C, D>(
    _ b: some Publisher<B, Failure>, _ c: some Publisher<C, Failure>, _ d: some Publisher<D, Failure>
  ) -> AnyPublisher<(Output, B, C, D), Failure> { combineLatest(b, c).combineLatest(d).map { ($0.0, $0.1, $0.2, $1) } }

  public func combineLatest<B, New>(_ b: some Publisher<B, Failure>, _ transform: @escaping (Output, B) -> New)
    -> AnyPublisher<New, Failure>
  { combineLatest(b).map { transform($0, $1) } }

  public func zip<B>(_ b: some Publisher<B, Failure>) -> AnyPublisher<(Output, B), Failure> {
    AnyPublisher { send, end in
      var first = [Output]()
      var second = [B]()
      return sides(b)._subscribe(
        { pair in
          if let value = pair.0 { first.append(value) }
          if let value = pair.1 { second.append(value) }
          if !first.isEmpty, !second.isEmpty { send((first.removeFirst(), second.removeFirst())) }
        }, end)
    }
  }
}
