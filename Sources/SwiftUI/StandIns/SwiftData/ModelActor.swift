/// - Support: approximate
public protocol ModelActor: Actor {
  nonisolated var modelContainer: ModelContainer { get }
}

extension ModelActor {
  public var modelContext: ModelContext { modelContainer.mainContext }
}

/// - Support: inert
public protocol ModelExecutor: Sendable {
  var modelContext: ModelContext { get }
}

/// - Support: inert
public final class DefaultSerialModelExecutor: ModelExecutor {
  public let modelContext: ModelContext

  public init(modelContext: ModelContext) { self.modelContext = modelContext }
}
