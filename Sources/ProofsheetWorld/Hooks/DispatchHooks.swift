import Foundation

// Queues, groups, semaphores and blocks are libdispatch's pointers, and times are its `dispatch_time_t`.

package typealias DispatchPointer = UnsafeRawPointer

private enum Real {
  typealias Submit = @convention(c) (DispatchPointer, DispatchPointer) -> Void
  typealias SubmitInGroup = @convention(c) (DispatchPointer, DispatchPointer, DispatchPointer) -> Void
  typealias Wait = @convention(c) (DispatchPointer, UInt64) -> Int
  typealias Use = @convention(c) (DispatchPointer) -> Void

  static let async: Submit = original("dispatch_async")
  static let barrierAsync: Submit = original("dispatch_barrier_async")
  static let sync: Submit = original("dispatch_sync")
  static let barrierSync: Submit = original("dispatch_barrier_sync")
  static let after: @convention(c) (UInt64, DispatchPointer, DispatchPointer) -> Void = original("dispatch_after")
  static let groupAsync: SubmitInGroup = original("dispatch_group_async")
  static let groupNotify: SubmitInGroup = original("dispatch_group_notify")
  static let groupEnter: Use = original("dispatch_group_enter")
  static let groupLeave: Use = original("dispatch_group_leave")
  static let groupWait: Wait = original("dispatch_group_wait")
  static let semaphoreWait: Wait = original("dispatch_semaphore_wait")
  static let assertNotOn: Use = original("dispatch_assert_queue_not")
  static let retain: Use = original("dispatch_retain")
  static let release: Use = original("dispatch_release")

  static var mainQueue: DispatchPointer { DispatchPointer(originalAddress("_dispatch_main_q")) }
}

/// Keeps a queue or a group alive.
private final class Retained {
  let pointer: DispatchPointer

  init(_ pointer: DispatchPointer) {
    self.pointer = pointer
    Real.retain(pointer)
  }

  deinit { Real.release(pointer) }
}

/// A block and its queue, to be run on the world's thread.
private struct Submission {
  typealias Block = @convention(block) () -> Void

  /// Those whose blocks are running. Only the thread of the current world reaches it.
  nonisolated(unsafe) private static var enteredQueues: [DispatchPointer] = []

  private let queue: Retained
  private let block: Block

  /// The block must be one that may escape, and so is on the heap.
  init(_ block: DispatchPointer, to queue: DispatchPointer) {
    self.queue = Retained(queue)
    self.block = unsafeBitCast(block, to: Block.self)
  }

  func run() {
    withExtendedLifetime(block) { Self.run(unsafeBitCast(block, to: DispatchPointer.self), on: queue.pointer) }
  }

  /// Entering the queue keeps real threads out of it, and lets the block see that it is there.
  static func run(_ block: DispatchPointer, on queue: DispatchPointer, entering enter: Real.Submit = Real.barrierSync) {
    guard queue != Real.mainQueue, !enteredQueues.contains(queue) else { return unsafeBitCast(block, to: Block.self)() }
    enteredQueues.append(queue)
    enter(queue, block)
    enteredQueues.removeLast()
  }
}

extension World {
  private static let noWait: UInt64 = 0

  /// A negative time counts from 1970, and any other from when the device was turned on.
  fileprivate func delay(until time: UInt64) -> Duration {
    let nanoseconds = Int64(bitPattern: time)
    if time == DispatchTime.distantFuture.rawValue { return Duration(clampingSeconds: .infinity) }
    return nanoseconds < 0 ? .nanoseconds(nanoseconds.magnitude) - timeSince1970 : .nanoseconds(nanoseconds) - uptime
  }

  fileprivate func submit(_ block: DispatchPointer, to queue: DispatchPointer, after delay: Duration = .zero) {
    agenda.schedule(after: delay, on: queue, Submission(block, to: queue).run)
  }

  fileprivate func isOpen(_ gate: DispatchPointer, _ wait: Real.Wait) -> Bool { wait(gate, Self.noWait) == 0 }

  /// What would open the gate has no thread but this one, so it runs meanwhile.
  fileprivate func wait(at gate: DispatchPointer, until time: UInt64, _ wait: Real.Wait) -> Int {
    guard time != Self.noWait else { return wait(gate, time) }
    let deadline = agenda.elapsed + delay(until: time)
    repeat {
      if isOpen(gate, wait) { return 0 }
    } while agenda.runNext(dueBy: deadline)
    return wait(gate, time == DispatchTime.distantFuture.rawValue ? time : Self.noWait)
  }
}

@_cdecl("dispatch_async") package func virtualAsync(_ queue: DispatchPointer, _ block: DispatchPointer) {
  guard let world = World.current else { return Real.async(queue, block) }
  world.submit(block, to: queue)
}

@_cdecl("dispatch_barrier_async") package func virtualBarrierAsync(_ queue: DispatchPointer, _ block: DispatchPointer) {
  guard let world = World.current else { return Real.barrierAsync(queue, block) }
  world.submit(block, to: queue)
}

@_cdecl("dispatch_after") package func virtualAfter(_ time: UInt64, _ queue: DispatchPointer, _ block: DispatchPointer)
{
  guard let world = World.current else { return Real.after(time, queue, block) }
  world.submit(block, to: queue, after: world.delay(until: time))
}

@_cdecl("dispatch_sync") package func virtualSync(_ queue: DispatchPointer, _ block: DispatchPointer) {
  guard let world = World.current else { return Real.sync(queue, block) }
  world.agenda.flush(queue)
  Submission.run(block, on: queue, entering: Real.sync)
}

@_cdecl("dispatch_barrier_sync") package func virtualBarrierSync(_ queue: DispatchPointer, _ block: DispatchPointer) {
  guard let world = World.current else { return Real.barrierSync(queue, block) }
  world.agenda.flush(queue)
  Submission.run(block, on: queue)
}

@_cdecl("dispatch_group_async")
package func virtualGroupAsync(_ group: DispatchPointer, _ queue: DispatchPointer, _ block: DispatchPointer) {
  guard let world = World.current else { return Real.groupAsync(group, queue, block) }
  let submission = Submission(block, to: queue)
  // An entered group keeps itself alive.
  Real.groupEnter(group)
  world.agenda.schedule(on: queue) {
    submission.run()
    Real.groupLeave(group)
  }
}

@_cdecl("dispatch_group_notify")
package func virtualGroupNotify(_ group: DispatchPointer, _ queue: DispatchPointer, _ block: DispatchPointer) {
  guard let world = World.current else { return Real.groupNotify(group, queue, block) }
  let group = Retained(group)
  world.agenda.schedule(
    when: { [unowned world] in world.isOpen(group.pointer, Real.groupWait) }, Submission(block, to: queue).run)
}

@_cdecl("dispatch_group_wait") package func virtualGroupWait(_ group: DispatchPointer, _ time: UInt64) -> Int {
  World.current?.wait(at: group, until: time, Real.groupWait) ?? Real.groupWait(group, time)
}

@_cdecl("dispatch_semaphore_wait") package func virtualSemaphoreWait(_ semaphore: DispatchPointer, _ time: UInt64)
  -> Int
{
  World.current?.wait(at: semaphore, until: time, Real.semaphoreWait) ?? Real.semaphoreWait(semaphore, time)
}

/// In a world, background work is on the main thread too.
@_cdecl("dispatch_assert_queue_not") package func virtualAssertNotOn(_ queue: DispatchPointer) {
  if World.current == nil { Real.assertNotOn(queue) }
}
