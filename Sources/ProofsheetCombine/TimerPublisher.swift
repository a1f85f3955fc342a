import Foundation
import Synchronization

extension Timer {
  public final class TimerPublisher: ConnectablePublisher, _DerivedPublisher, @unchecked Sendable {
    public typealias Output = Date
    public typealias Failure = Never

    private final class Ticker {
      let ticks = PassthroughSubject<Date, Never>()
      let later = Postponements()
      var isRunning = false
    }

    /// Foundation's, for an interval of zero or less.
    private static let leastInterval: TimeInterval = 0.0001
    private static let count = Atomic(0)
    /// How many have been made so far.
    package static var madeCount: Int { count.load(ordering: .relaxed) }

    public let interval: TimeInterval
    /// Its place among all that were made, from 1.
    package let number = count.add(1, ordering: .relaxed).newValue
    private var ticker = Ticker()

    public init(interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode) {
      self.interval = interval
    }

    public var _source: AnyPublisher<Date, Never> { AnyPublisher(ticker.ticks) }

    /// The timer runs until this is cancelled, whether or not it is kept.
    public func connect() -> any Cancellable {
      if !ticker.isRunning { Self.tick(ticker, every: Swift.max(interval, Self.leastInterval)) }
      ticker.isRunning = true
      return Connection { [ticker] in
        ticker.later.cancelAll()
        ticker.isRunning = false
      }
    }

    /// From now on, the two are one timer.
    package func join(_ other: TimerPublisher) { ticker = other.ticker }

    private static func tick(_ ticker: Ticker, every interval: TimeInterval) {
      ticker.later.add(after: interval) {
        tick(ticker, every: interval)
        ticker.ticks.send(Date())
      }
    }
  }

  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode
  ) -> TimerPublisher { TimerPublisher(interval: interval, runLoop: runLoop, mode: mode) }
}

private struct Connection: Cancellable {
  let end: () -> Void

  func cancel() { end() }
}
