/// - Support: exact
public struct FetchDescriptor<Model: PersistentModel> {
  public var predicate: Predicate<Model>?
  public var sortBy: [SortDescriptor<Model>]
  public var fetchLimit: Int?
  public var fetchOffset: Int?
  public var includePendingChanges = true
  public var propertiesToFetch: [PartialKeyPath<Model>] = []
  public var relationshipKeyPathsForPrefetching: [PartialKeyPath<Model>] = []

  public init(predicate: Predicate<Model>? = nil, sortBy: [SortDescriptor<Model>] = []) {
    self.predicate = predicate
    self.sortBy = sortBy
  }
}

/// All contexts of a container see each change at once, saved or not.
/// - Support: approximate
public final class ModelContext: Sendable, Equatable {
  let store: ModelStore

  init(store: ModelStore) { self.store = store }
  public init(_ container: ModelContainer) { store = container.mainContext.store }

  public static func == (a: ModelContext, b: ModelContext) -> Bool { a.store === b.store }

  public var container: ModelContainer { ModelContainer(mainContext: self) }
  public var hasChanges: Bool { false }
  public var autosaveEnabled: Bool {
    get { true }
    set {}
  }

  public func insert(_ model: some PersistentModel) { store.insert(model) }
  public func delete(_ model: some PersistentModel) { store.delete(model) }
  public func delete(model: (some PersistentModel).Type) throws { try delete(model: model, where: nil) }

  public func delete<Model: PersistentModel>(
    model: Model.Type, where predicate: Predicate<Model>?, includeSubclasses: Bool = true
  ) throws {
    for model in try fetch(FetchDescriptor(predicate: predicate)) { delete(model) }
  }

  public func save() throws { store.followRelationships() }
  public func processPendingChanges() { store.followRelationships() }
  public func rollback() { RunningApp.current.warn("'rollback' undoes nothing.") }
  public func transaction(block: () throws -> Void) throws { try block() }

  public func fetch<Model>(_ descriptor: FetchDescriptor<Model>) throws -> [Model] {
    let matching = try store.models.compactMap { $0 as? Model }.filter {
      try descriptor.predicate?.evaluate($0) ?? true
    }
    let sorted = matching.sorted { a, b in
      descriptor.sortBy.lazy.map { $0.compareAsStore(a, b) }.first { $0 != .orderedSame } == .orderedAscending
    }
    return Array(sorted.dropFirst(max(0, descriptor.fetchOffset ?? 0)).prefix(max(0, descriptor.fetchLimit ?? .max)))
  }

  public func fetchCount<Model>(_ descriptor: FetchDescriptor<Model>) throws -> Int { try fetch(descriptor).count }

  public func fetchIdentifiers<Model>(_ descriptor: FetchDescriptor<Model>) throws -> [PersistentIdentifier] {
    try fetch(descriptor).map(\.persistentModelID)
  }

  public func registeredModel<Model: PersistentModel>(for identifier: PersistentIdentifier) -> Model? {
    store.models.first { ObjectIdentifier($0) == identifier } as? Model
  }
}

extension SortDescriptor {
  /// On iOS, strings are in the Finder's order, in which case does not count and numbers do.
  fileprivate func compareAsStore(_ a: Compared, _ b: Compared) -> ComparisonResult {
    guard let keyPath, let first = a[keyPath: keyPath] as? String, let second = b[keyPath: keyPath] as? String else {
      return compare(a, b)
    }
    return order == .forward ? first.localizedStandardCompare(second) : second.localizedStandardCompare(first)
  }
}

extension String.StandardComparator {
  /// Linux has only the lexical order. A SwiftData fetch sorts strings by the locale all the same.
  public static var localizedStandard: Self { .lexical }
  public static var localized: Self { .lexical }
}
