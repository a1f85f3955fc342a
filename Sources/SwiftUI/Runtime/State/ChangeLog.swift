import Observation

/// What has changed since the last pass began.
@MainActor final class ChangeLog {
  /// A property that is observed along with the user's. Changing it is the only way to end an observation.
  private final class Release: Observable, Sendable {
    private let registrar = ObservationRegistrar()
    private var value: Int { 0 }

    func join() { registrar.access(self, keyPath: \.value) }
    func send() { registrar.withMutation(of: self, keyPath: \.value) {} }
  }

  /// The depth of the outermost view whose body would run again on iOS. Nil if nothing has changed.
  private(set) var depth: Int?
  private(set) var transaction = Transaction()
  /// Nil until a body has read a model. Most views read none, and are spared its cost.
  private var release: Release?
  /// How often the changes have been taken. The first observation cannot be ended, so a late one is told by this.
  private var generation = 0

  deinit { release?.send() }

  var hasReadModel: Bool { release != nil }

  func note(depth: Int) {
    self.depth = min(depth, self.depth ?? depth)
    let current = Transaction.current
    if current.animation != nil || current.disablesAnimations { transaction = current }
  }

  /// Returns the changes so far, and begins anew.
  func take() -> (depth: Int?, transaction: Transaction) {
    let taken = (depth, transaction)
    release?.send()
    generation += 1
    depth = nil
    transaction = Transaction()
    return taken
  }

  /// From now on, notes the first change to an observable model that `body` reads. Which view read it is not known.
  func observing<Result>(_ body: () -> Result) -> Result {
    // The second argument is evaluated only if something was read.
    withObservationTracking(
      {
        release?.join()
        return body()
      }, onChange: makeObserver())
  }

  private func makeObserver() -> @Sendable () -> Void {
    release = release ?? Release()
    let thread = pthread_self()
    return { [weak self, generation] in
      guard pthread_equal(thread, pthread_self()) != 0 else { return }
      MainActor.assumeIsolated {
        if self?.generation == generation { self?.note(depth: 0) }
      }
    }
  }
}
