import Dispatch
@_spi(ExperimentalCustomExecutors) @_spi(ExperimentalScheduling) import _Concurrency

/// Hands the jobs of tasks and actors to the current world. Without one, they run as they always did.
enum VirtualExecutors: ExecutorFactory {
  static let mainExecutor: any MainExecutor = VirtualMainExecutor(original: MainActor.executor)
  static let defaultExecutor: any TaskExecutor = VirtualTaskExecutor(original: Task.defaultExecutor)

  private static let installation: Void = {
    // Both must know the originals before either is replaced.
    _ = (mainExecutor, defaultExecutor)
    _createExecutors(factory: Self.self)
  }()

  static func install() { installation }
}

private protocol VirtualExecutor: SchedulingExecutor {
  func run(_ job: UnownedJob)
  func enqueueForReal(_ job: UnownedJob)
}

extension VirtualExecutor {
  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    guard let world = World.current else { return enqueueForReal(job) }
    world.agenda.schedule { self.run(job) }
  }

  func enqueue<C: Clock>(_ job: consuming ExecutorJob, at instant: C.Instant, tolerance: C.Duration?, clock: C) {
    enqueue(job, after: clock.now.duration(to: instant), tolerance: tolerance, clock: clock)
  }

  /// Only the system's two clocks come here, and both count in `Duration`.
  func enqueue<C: Clock>(_ job: consuming ExecutorJob, after delay: C.Duration, tolerance: C.Duration?, clock: C) {
    let job = UnownedJob(job)
    let delay = Duration(clampingSeconds: (delay as? Duration ?? .zero).seconds)
    guard let world = World.current else {
      return DispatchQueue.global().asyncAfter(deadline: .now() + delay.seconds) { self.enqueueForReal(job) }
    }
    world.agenda.schedule(after: delay) { self.run(job) }
  }
}

private final class VirtualMainExecutor: MainExecutor, VirtualExecutor {
  private let original: any MainExecutor

  init(original: any MainExecutor) { self.original = original }

  func run(_ job: UnownedJob) { job.runSynchronously(on: asUnownedSerialExecutor()) }
  func enqueueForReal(_ job: UnownedJob) { DispatchQueue.main.async { self.run(job) } }
  func run() throws { try original.run() }
  func stop() { original.stop() }
  func checkIsolated() { original.checkIsolated() }
  func isIsolatingCurrentContext() -> Bool? { World.current == nil ? original.isIsolatingCurrentContext() : true }
}

private final class VirtualTaskExecutor: TaskExecutor, VirtualExecutor {
  private let original: any TaskExecutor

  init(original: any TaskExecutor) { self.original = original }

  func run(_ job: UnownedJob) { job.runSynchronously(on: asUnownedTaskExecutor()) }
  func enqueueForReal(_ job: UnownedJob) { original.enqueue(job) }
}
