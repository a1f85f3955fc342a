import Synchronization

/// What Apple's API reads where it is given no context: `UIImage(named:)`, `NSLocalizedString`, `UIScreen.main`.
///
/// `current` is the one global of a run, and it is set only while `run` is under way. It is not task-local, because
/// users' code also calls such API from queues and threads of its own.
package final class RunningApp: @unchecked Sendable {
  /// What an app gathers as it runs. Only the main thread reaches it.
  private final class Memory {
    var defaultModels: [ObjectIdentifier: AnyObject] = [:]
    var declaredPreview: PreviewDeclaration?
  }

  /// Outside a session there are no resources, and nobody to report to.
  private static let scoped = Mutex(RunningApp(resources: nil, text: nil, report: { _ in }))
  static var current: RunningApp { scoped.withLock { $0 } }

  /// The device's values, as they are before any view changes them.
  let environment: EnvironmentValues
  let text: (any TextMeasuring)?
  package let resources: (any ResourceProviding)?
  package let report: (Warning) -> Void
  private let memory: Memory

  package init(resources: (any ResourceProviding)?, text: (any TextMeasuring)?, report: @escaping (Warning) -> Void) {
    self.resources = resources
    self.text = text
    self.report = report
    environment = EnvironmentValues()
    memory = Memory()
  }

  private init(_ app: RunningApp, environment: EnvironmentValues) {
    resources = app.resources
    text = app.text
    report = app.report
    memory = app.memory
    self.environment = environment
  }

  /// The same app on a device with other values.
  func on(_ environment: EnvironmentValues) -> RunningApp { RunningApp(self, environment: environment) }

  /// Makes this the current app for the length of `body`. Calls may nest.
  @MainActor package func run<Result>(_ body: () throws -> Result) rethrows -> Result {
    let outer = Self.current
    Self.scoped.withLock { $0 = self }
    defer { Self.scoped.withLock { $0 = outer } }
    return try body()
  }

  /// Reports a gap that has no line of its own.
  func warn(_ message: String) { report(Warning(message)) }

  /// The resources of the bundle at a path, or of the main one.
  func resources(ofBundle path: String?) -> (any ResourceProviding)? {
    path.flatMap { resources?.bundle(at: $0) } ?? resources
  }

  /// Made once for each session. Nil off the main thread.
  func defaultModel(of type: any _DefaultModel.Type) -> AnyObject? {
    guard Thread.isMainThread else { return nil }
    let key = ObjectIdentifier(type)
    if memory.defaultModels[key] == nil {
      nonisolated(unsafe) let type = type
      MainActor.assumeIsolated {
        // Making one model may ask for another, so the dictionary must not be open meanwhile.
        let model = type._makeDefault()
        memory.defaultModels[key] = model
      }
    }
    return memory.defaultModels[key]
  }

  /// Calls a compiled `#Preview`, and returns what it declared. Nil if its declaration was left out.
  @MainActor package func preview(declaredBy entryPoint: () -> Void) -> PreviewDeclaration? {
    run(entryPoint)
    return memory.declaredPreview.take()
  }

  @MainActor func declare(_ preview: PreviewDeclaration) { memory.declaredPreview = preview }
}
