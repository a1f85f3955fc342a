/// Without a container it finds nothing, as on iOS.
/// - Support: approximate
@propertyWrapper public struct Query<Model: PersistentModel>: DynamicProperty {
  private let descriptor: FetchDescriptor<Model>
  public private(set) var wrappedValue: [Model] = []

  public init(_ descriptor: FetchDescriptor<Model>, animation: Animation? = nil) { self.descriptor = descriptor }

  public init(filter: Predicate<Model>? = nil, sort: [SortDescriptor<Model>] = [], animation: Animation? = nil) {
    self.init(FetchDescriptor(predicate: filter, sortBy: sort))
  }

  public init(
    filter: Predicate<Model>? = nil, sort: KeyPath<Model, some Comparable>, order: SortOrder = .forward,
    animation: Animation? = nil
  ) {
    self.init(filter: filter, sort: [SortDescriptor(sort.assumedSendable, order: order)])
  }

  public init(
    filter: Predicate<Model>? = nil, sort: KeyPath<Model, (some Comparable)?>, order: SortOrder = .forward,
    animation: Animation? = nil
  ) {
    self.init(filter: filter, sort: [SortDescriptor(sort.assumedSendable, order: order)])
  }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    do {
      wrappedValue = try context.environment[ModelSettings.self].context?.fetch(descriptor) ?? []
    } catch {
      context.warn("A query finds nothing, because its filter fails: \(error)")
    }
  }
}

extension KeyPath {
  /// A query is only ever used on the main thread.
  fileprivate var assumedSendable: any KeyPath<Root, Value> & Sendable {
    unsafeBitCast(self, to: (any KeyPath<Root, Value> & Sendable).self)
  }
}

private struct ModelSettings: EnvironmentGroup {
  var context: ModelContext?
}

extension EnvironmentValues {
  public var modelContext: ModelContext {
    get { self[ModelSettings.self].context ?? ModelContext(store: ModelStore()) }
    set { self[ModelSettings.self].context = newValue }
  }
}

/// - Support: approximate
extension View {
  public func modelContext(_ context: ModelContext) -> some View {
    changingEnvironment { environment in
      // A view may be handed a model, and read its relationships without a query.
      context.store.followRelationships()
      environment.modelContext = context
    }
  }

  public func modelContainer(_ container: ModelContainer) -> some View {
    readingContext { modelContext($0.lasting(container: container).mainContext) }
  }

  public func modelContainer(for type: any PersistentModel.Type, inMemory: Bool = false) -> some View {
    modelContainer(for: [type])
  }

  public func modelContainer(for types: [any PersistentModel.Type], inMemory: Bool = false) -> some View {
    modelContainer(for: types, isAutosaveEnabled: true)
  }

  @_disfavoredOverload public func modelContainer(
    for type: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false,
    onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some View {
    modelContainer(for: [type], onSetup: onSetup)
  }

  @_disfavoredOverload public func modelContainer(
    for types: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false,
    onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some View {
    readingContext { context in
      modelContext(context.containerCell.container(onSetup: onSetup).mainContext)
    }
  }
}

extension _ViewContext {
  fileprivate var containerCell: StateCell { entering(.wrapper(depth: depth)).entering(.property(offset: 0)).stateCell }

  /// A body that makes a container runs in every pass here. Its new, empty one must not replace the one that was filled.
  fileprivate func lasting(container: ModelContainer) -> ModelContainer {
    let cell = containerCell
    let mayBeMeant = session.hasChanged(outside: depth) && !container.mainContext.store.isEmpty
    if !mayBeMeant, let kept = cell.value as? ModelContainer { return kept }
    cell.value = container
    return container
  }
}

extension StateCell {
  fileprivate func container(onSetup: (Result<ModelContainer, any Error>) -> Void) -> ModelContainer {
    if let kept = value as? ModelContainer { return kept }
    let container = ModelContainer(mainContext: ModelContext(store: ModelStore()))
    value = container
    onSetup(.success(container))
    return container
  }
}
