import Foundation
import Synchronization

/// The ids of this process's children, in a table that a signal handler can read without a lock or an allocation.
enum RunningChildren {
  /// Far more than there are cores. A child that finds no place still runs, and is only missed by `killAll`.
  private static let capacity = 1_024
  private static let freeSlot: pid_t = 0

  nonisolated(unsafe) private static let slots: UnsafeMutableBufferPointer<pid_t> = {
    let slots = UnsafeMutableBufferPointer<pid_t>.allocate(capacity: capacity)
    slots.initialize(repeating: freeSlot)
    return slots
  }()
  private static let lock = Mutex(())

  /// Lists the child that `start` starts.
  static func add(_ start: () throws -> pid_t) rethrows -> pid_t {
    try whileNoneStarts {
      let id = try start()
      if let slot = slots.firstIndex(of: freeSlot) { slots[slot] = id }
      return id
    }
  }

  static func remove(_ id: pid_t) {
    lock.withLock { _ in
      if let slot = slots.firstIndex(of: id) { slots[slot] = freeSlot }
    }
  }

  static func whileNoneStarts<Value: Sendable>(_ work: () throws -> Value) rethrows -> Value {
    try lock.withLock { _ in try work() }
  }

  /// Makes an interruption of this process end its children too.
  static func killAllOnSignals() {
    // A handler must not be the first to ask for the table, which would allocate it.
    _ = slots
    // A parent that starts this process from a dispatch queue hands down a mask that blocks every signal.
    var none = sigset_t()
    sigemptyset(&none)
    sigprocmask(SIG_SETMASK, &none, nil)
    signal(SIGPIPE, SIG_IGN)
    for number in [SIGINT, SIGTERM, SIGHUP] {
      signal(number) { number in
        RunningChildren.killAll()
        signal(number, SIG_DFL)
        raise(number)
      }
    }
  }

  private static func killAll() {
    for id in slots where id != freeSlot { kill(id, SIGKILL) }
  }
}
