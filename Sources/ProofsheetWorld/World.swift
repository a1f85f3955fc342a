import Foundation
import ProofsheetSupport
import Synchronization

/// The time, the chance and the region that one run of a view lives in, and the work that it has put off.
///
/// While a world is current, the functions in `Hooks` answer from it in place of the system. That holds only on the thread
/// that runs it, so the rest of a process, such as other tests, is left alone.
package final class World {
  /// As in Apple's own pictures: 9:41 in the morning. The day is Monday, 9 June 2025.
  package static let defaultStart = Date(timeIntervalSince1970: 1_749_462_060)

  private static let activeThread = Atomic<pthread_t>(0)
  /// Only `activeThread` reads or writes this.
  nonisolated(unsafe) private static var active: World?

  package static var current: World? { activeThread.load(ordering: .relaxed) == pthread_self() ? active : nil }

  package let agenda = Agenda()
  package var region = Region.standard
  let start: Date
  private var chance = StableHash()

  package init(start: Date) { self.start = start }

  /// Makes this the current world for the length of `body`. Calls may nest.
  @MainActor package func run<Result>(_ body: () throws -> Result) rethrows -> Result {
    VirtualExecutors.install()
    let outer = Self.active
    Self.active = self
    let outerThread = Self.activeThread.exchange(pthread_self(), ordering: .relaxed)
    defer {
      Self.activeThread.store(outerThread, ordering: .relaxed)
      Self.active = outer
    }
    return try body()
  }

  package var hasDrawnRandomBits: Bool { chance != StableHash() }

  /// Every world gives the same sequence.
  func nextRandomBits() -> UInt64 {
    chance = chance.mixed(1)
    return chance.value
  }
}

extension Duration {
  package var seconds: Double { self / .seconds(1) }

  /// Rounded to nanoseconds, so that sums of decimal fractions meet. Anything over a century counts as one.
  package init(clampingSeconds seconds: Double) {
    let century = 3.15e9
    let bounded = seconds.isNaN ? 0 : seconds.clamped(0, century)
    self = .nanoseconds(Int64((bounded * 1e9).rounded()))
  }
}
