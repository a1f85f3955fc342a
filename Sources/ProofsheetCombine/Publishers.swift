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
