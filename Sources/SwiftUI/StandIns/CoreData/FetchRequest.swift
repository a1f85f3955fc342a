/// - Support: placeholder
public struct FetchedResults<Result: NSFetchRequestResult>: RandomAccessCollection {
  fileprivate var objects: [Result] = []

  public var startIndex: Int { 0 }
  public var endIndex: Int { objects.count }
  public subscript(position: Int) -> Result { objects[position] }

  public var nsPredicate: NSPredicate? {
    get { nil }
    nonmutating set {}
  }
}

/// Finds the objects that the preview made in the environment's context.
/// - Support: placeholder
@propertyWrapper public struct FetchRequest<Result: NSFetchRequestResult>: DynamicProperty {
  private let request: NSFetchRequest<Result>
  public private(set) var wrappedValue = FetchedResults<Result>()

  public init(fetchRequest: NSFetchRequest<Result>, animation: Animation? = nil) { request = fetchRequest }

  public init(
    entity: NSEntityDescription? = nil, sortDescriptors: [NSSortDescriptor], predicate: NSPredicate? = nil,
    animation: Animation? = nil
  ) {
    request = NSFetchRequest()
    request.sortDescriptors = sortDescriptors
    request.predicate = predicate
  }

  @_disfavoredOverload
  public init(sortDescriptors: [SortDescriptor<Result>], predicate: NSPredicate? = nil, animation: Animation? = nil) {
    self.init(
      sortDescriptors: sortDescriptors.map { _ in NSSortDescriptor(key: nil, ascending: true) }, predicate: predicate)
  }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    wrappedValue.objects = (try? context.environment.managedObjectContext.fetch(request)) ?? []
    if wrappedValue.isEmpty { context.warn("'@FetchRequest' finds nothing, because there is no Core Data store.") }
  }
}

extension EnvironmentValues {
  private struct Store: EnvironmentGroup {
    var context = NSManagedObjectContext()
  }

  public var managedObjectContext: NSManagedObjectContext {
    get { self[Store.self].context }
    set { self[Store.self].context = newValue }
  }
}
