import Foundation

/// Work for any scheduler goes to the main queue, which in a preview runs in virtual time.
/// - Support: approximate
public protocol Scheduler {}

extension RunLoop: Scheduler {}
extension DispatchQueue: Scheduler {}
extension OperationQueue: Scheduler {}

// swift-format-ignore: TypeNamesShouldBeCapitalized
public struct _SchedulerStride: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
  fileprivate let seconds: TimeInterval

  public init(floatLiteral value: Double) { seconds = value }
  public init(integerLiteral value: Int) { seconds = Double(value) }
  public init(_ seconds: TimeInterval) { self.seconds = seconds }

  public static func seconds(_ count: Double) -> Self { Self(count) }
  public static func seconds(_ count: Int) -> Self { Self(Double(count)) }
  public static func milliseconds(_ count: Int) -> Self { Self(Double(count) / 1e3) }
  public static func microseconds(_ count: Int) -> Self { Self(Double(count) / 1e6) }
  public static func nanoseconds(_ count: Int) -> Self { Self(Double(count) / 1e9) }
}

/// The work that one subscription has put off.
final class Postponements: @unchecked Sendable {
  private var generation = 0

  func add(after seconds: TimeInterval, _ work: @escaping () -> Void) {
    nonisolated(unsafe) let work = work
    let generation = generation
    DispatchQueue.main.asyncAfter(deadline: .now() + seconds) { if self.generation == generation { work() } }
  }

  func cancelAll() { generation += 1 }
}

extension Publisher {
  private typealias Relay = AnyPublisher<Output, Failure>

  /// A publisher whose postponed work ends with its subscription.
  private func postponing(
    _ subscribe: @escaping (Postponements, @escaping Relay.Send, @escaping Relay.End) -> AnyCancellable
  )
    -> Relay
  {
    Relay { send, end in
      let later = Postponements()
      let subscription = subscribe(later, send, end)
      return AnyCancellable {
        later.cancelAll()
        subscription.cancel()
      }
    }
  }

  public func receive(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    delay(for: 0, scheduler: scheduler)
  }

  public func subscribe(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    postponing { later, send, end in
      var subscription: AnyCancellable?
      later.add(after: 0) { subscription = _subscribe(send, end) }
      return AnyCancellable { subscription?.cancel() }
    }
  }

  public func delay(for time: _SchedulerStride, tolerance: _SchedulerStride? = nil, scheduler: some Scheduler)
    -> AnyPublisher<Output, Failure>
  {
    postponing { later, send, end in
      _subscribe(
        { value in later.add(after: time.seconds) { send(value) } },
        { completion in later.add(after: time.seconds) { end(completion) } })
    }
  }

  /// As in Combine, the end does not wait for a value that is held back.
  public func debounce(for time: _SchedulerStride, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    postponing { later, send, end in
      _subscribe(
        { value in
          later.cancelAll()
          later.add(after: time.seconds) { send(value) }
        },
        { completion in later.add(after: 0) { end(completion) } })
    }
  }

  public func throttle(for time: _SchedulerStride, scheduler: some Scheduler, latest: Bool) -> AnyPublisher<
    Output, Failure
  > {
    postponing { later, send, end in
      var held: Output?
      var isResting = false
      func release() {
        guard let value = held.take() else { return isResting = false }
        later.add(after: time.seconds, release)
        send(value)
      }
      return _subscribe(
        { value in
          if latest || held == nil { held = .some(value) }
          guard !isResting else { return }
          isResting = true
          later.add(after: 0, release)
        },
        { completion in
          later.add(after: 0) {
            if let value = held.take() { send(value) }
            end(completion)
          }
        })
    }
  }

  public func timeout(_ time: _SchedulerStride, scheduler: some Scheduler, customError: (() -> Failure)? = nil)
    -> AnyPublisher<Output, Failure>
  {
    postponing { later, send, end in
      func restart() {
        later.cancelAll()
        later.add(after: time.seconds) { end(customError.map { .failure($0()) } ?? .finished) }
      }
      restart()
      return _subscribe(
        { value in
          restart()
          send(value)
        }, end)
    }
  }
}

extension Publisher where Failure == Never {
  public var values: AsyncStream<Output> {
    AsyncStream { continuation in
      nonisolated(unsafe) let subscription = _subscribe(
        { value in
          nonisolated(unsafe) let value = value
          continuation.yield(value)
        }, { _ in continuation.finish() })
      continuation.onTermination = { _ in subscription.cancel() }
    }
  }
}
