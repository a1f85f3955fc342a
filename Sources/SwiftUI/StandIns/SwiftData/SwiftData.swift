// There is no store: models are ordinary objects, and every query is empty.

/// The command makes each `@Model` class conform.
/// - Support: placeholder
public protocol PersistentModel: AnyObject, Observable, Hashable, Identifiable {}

extension PersistentModel {
  public static func == (a: Self, b: Self) -> Bool { a === b }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// - Support: placeholder
public struct Schema {
  public init(_ types: [any PersistentModel.Type]) {}
}

/// - Support: placeholder
public struct ModelConfiguration {
  public init(
    _ name: String? = nil, schema: Schema? = nil, isStoredInMemoryOnly: Bool = false, allowsSave: Bool = true
  ) {}
  public init(for types: any PersistentModel.Type..., isStoredInMemoryOnly: Bool = false) {}
}

/// - Support: placeholder
public final class ModelContainer: Sendable {
  public let mainContext = ModelContext()

  public init(for types: any PersistentModel.Type..., configurations: ModelConfiguration...) throws {}
  public init(for schema: Schema, configurations: [ModelConfiguration] = []) throws {}
  public init(for schema: Schema, configurations: ModelConfiguration...) throws {}
}

/// - Support: placeholder
public struct FetchDescriptor<Model: PersistentModel> {
  public var predicate: Predicate<Model>?
  public var sortBy: [SortDescriptor<Model>]
  public var fetchLimit: Int?

  public init(predicate: Predicate<Model>? = nil, sortBy: [SortDescriptor<Model>] = []) {
    self.predicate = predicate
    self.sortBy = sortBy
  }
}

/// - Support: placeholder
public final class ModelContext: Sendable {
  init() {}
  public init(_ container: ModelContainer) {}

  public var hasChanges: Bool { false }
  public func insert(_ model: some PersistentModel) {}
  public func delete(_ model: some PersistentModel) {}
  public func delete(model: (some PersistentModel).Type) throws {}
  public func save() throws {}
  public func fetch<Model>(_ descriptor: FetchDescriptor<Model>) throws -> [Model] { [] }
  public func fetchCount<Model>(_ descriptor: FetchDescriptor<Model>) throws -> Int { 0 }
}

/// - Support: placeholder
@propertyWrapper public struct Query<Model: PersistentModel>: DynamicProperty {
  public var wrappedValue: [Model] { [] }

  public init(filter: Predicate<Model>? = nil, sort: [SortDescriptor<Model>] = [], animation: Animation? = nil) {}
  public init(
    filter: Predicate<Model>? = nil, sort: KeyPath<Model, some Comparable>, order: SortOrder = .forward,
    animation: Animation? = nil
  ) {}
  public init(_ descriptor: FetchDescriptor<Model>, animation: Animation? = nil) {}

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    context.warn("'@Query' finds nothing, because there is no SwiftData store.")
  }
}

extension EnvironmentValues {
  public var modelContext: ModelContext {
    get { ModelContext() }
    set {}
  }
}

/// - Support: inert
extension View {
  public func modelContainer(_ container: ModelContainer) -> some View { self }
  public func modelContainer(for type: any PersistentModel.Type, inMemory: Bool = false) -> some View { self }
  public func modelContainer(for types: [any PersistentModel.Type], inMemory: Bool = false) -> some View { self }
  public func modelContext(_ context: ModelContext) -> some View { self }
}
