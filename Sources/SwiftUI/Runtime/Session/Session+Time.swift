import ProofsheetWorld

extension Session {
  /// The virtual time since the session began.
  package var elapsed: Duration { agenda.elapsed }
  /// When a task, a block or a timer is next due.
  package var nextWorkTime: Duration? { app.run { agenda.nextDue } }
  package var hasHadWork: Bool { agenda.hasHadWork }
  /// Whether a view changes as time passes, with no work to tell of it.
  package var showsClock: Bool { app.showsClock }
  /// Whether the view may have kept something of the size at which it first appeared.
  package var mayRememberFirstSize: Bool { hasStateInGeometry || app.hasReadScreenSize }

  /// Runs the work that is due until a time. Another pass must follow if `hasChanged`.
  package func runWork(until time: Duration) { working { agenda.run(until: time) } }

  /// Lets as much time pass as an operation needs. Nil if it does not end within the longest wait.
  func finish<Value>(_ operation: @escaping @MainActor () async throws -> Value) -> Result<Value, any Error>? {
    var result: Result<Value, any Error>?
    Task {
      do { result = .success(try await operation()) } catch { result = .failure(error) }
    }
    let deadline = elapsed + .seconds(Limits.wait)
    working { while result == nil, agenda.runNext(dueBy: deadline) {} }
    return result
  }

  private func working(_ body: () -> Void) {
    let onWork = app.options.onWork
    var last: SourceSpot??
    agenda.onWork = { origin in
      if last != .some(origin) { onWork(true, origin?.line) }
      last = .some(origin)
    }
    app.run(body)
    agenda.onWork = { _ in }
    if last != nil { onWork(false, nil) }
  }
}
