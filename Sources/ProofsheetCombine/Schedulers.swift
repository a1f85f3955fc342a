import Foundation

/// Work that is handed to a scheduler never runs, so that a picture does not depend on timing.
/// - Support: inert
public protocol Scheduler {}

extension RunLoop: Scheduler {}
extension DispatchQueue: Scheduler {}
extension OperationQueue: Scheduler {}

// swift-format-ignore: TypeNamesShouldBeCapitalized
public struct _SchedulerStride: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
  public init(floatLiteral value: Double) {}
  public init(integerLiteral value: Int) {}
  public init(_ seconds: TimeInterval) {}

  public static func seconds(_ count: Double) -> Self { 0 }
  public static func seconds(_ count: Int) -> Self { 0 }
  public static func milliseconds(_ count: Int) -> Self { 0 }
  public static func microseconds(_ count: Int) -> Self { 0 }
  public static func nanoseconds(_ count: Int) -> Self { 0 }
}

extension Publisher {
  public func receive(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> { .silent }
  public func subscribe(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> { .silent }
  public func debounce(for time: _SchedulerStride, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    .silent
  }
  public func throttle(for time: _SchedulerStride, scheduler: some Scheduler, latest: Bool) -> AnyPublisher<
    Output, Failure
  > { .silent }
  public func delay(for time: _SchedulerStride, tolerance: _SchedulerStride? = nil, scheduler: some Scheduler)
    -> AnyPublisher<Output, Failure>
  { .silent }
  public func timeout(_ time: _SchedulerStride, scheduler: some Scheduler, customError: (() -> Failure)? = nil)
    -> AnyPublisher<Output, Failure>
  { AnyPublisher(self) }
}
