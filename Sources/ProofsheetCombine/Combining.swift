extension Publisher {
  private func flattened<Inner: Publisher>(keepsEarlier: Bool, _ transform: @escaping (Output) -> Inner)
    -> AnyPublisher<Inner.Output, Failure> where Inner.Failure == Failure
  {
    AnyPublisher { send, end in
      var inner = [AnyCancellable]()
      var running = Set([0])
      var lastID = 0
      func close(_ id: Int, _ completion: Subscribers.Completion<Failure>) {
        running.remove(id)
        if case .finished = completion, !running.isEmpty { return }
        end(completion)
      }
      let outer = _subscribe(
        { value in
          if !keepsEarlier {
            inner = []
            running = [0]
          }
          lastID += 1
          running.insert(lastID)
          let subscription = transform(value)._subscribe(send) { [lastID] in close(lastID, $0) }
          inner.append(subscription)
        }, { close(0, $0) })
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
    sides(b).scan((Output?.none, B?.none)) { ($1.0 ?? $0.0, $1.1 ?? $0.1) }.compactMap { pair in
      guard let a = pair.0, let b = pair.1 else { return nil }
      return (a, b)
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

// swift-format-ignore: AlwaysUseLowerCamelCase
/// These are types in Combine. Functions are called in the same way.
/// - Support: approximate
public enum Publishers {
  public static func MergeMany<Each: Publisher>(_ all: some Sequence<Each>) -> AnyPublisher<Each.Output, Each.Failure> {
    all.publisher.setFailureType(to: Each.Failure.self).flatMap { $0 }
  }
  public static func MergeMany<Each: Publisher>(_ all: Each...) -> AnyPublisher<Each.Output, Each.Failure> {
    MergeMany(all)
  }
  public static func Merge<A, Failure>(_ a: some Publisher<A, Failure>, _ b: some Publisher<A, Failure>)
    -> AnyPublisher<A, Failure>
  { a.merge(with: b) }
  public static func Zip<A, B, Failure>(_ a: some Publisher<A, Failure>, _ b: some Publisher<B, Failure>)
    -> AnyPublisher<(A, B), Failure>
  { a.zip(b) }
  public static func CombineLatest<A, B, Failure>(_ a: some Publisher<A, Failure>, _ b: some Publisher<B, Failure>)
    -> AnyPublisher<(A, B), Failure>
  { a.combineLatest(b) }
  public static func CombineLatest3<A, B, C, Failure>(
    _ a: some Publisher<A, Failure>, _ b: some Publisher<B, Failure>, _ c: some Publisher<C, Failure>
  ) -> AnyPublisher<(A, B, C), Failure> { a.combineLatest(b, c) }
  public static func CombineLatest4<A, B, C, D, Failure>(
    _ a: some Publisher<A, Failure>, _ b: some Publisher<B, Failure>, _ c: some Publisher<C, Failure>,
    _ d: some Publisher<D, Failure>
  ) -> AnyPublisher<(A, B, C, D), Failure> { a.combineLatest(b, c, d) }
}
