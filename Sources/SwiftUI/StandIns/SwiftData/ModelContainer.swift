// Every store is in memory and takes any model, so schemas, files and migrations change nothing.

/// - Support: inert
public struct Schema: Sendable {
  public struct Version: Hashable, Sendable {
    public let major, minor, patch: Int

    public init(_ major: Int, _ minor: Int, _ patch: Int) {
      self.major = major
      self.minor = minor
      self.patch = patch
    }
  }

  public init(_ types: [any PersistentModel.Type]) {}
  public init(_ types: [any PersistentModel.Type], version: Version) {}
  public init(_ types: any PersistentModel.Type...) {}
  public init(versionedSchema: any VersionedSchema.Type) {}
}

/// - Support: inert
public protocol VersionedSchema {}

/// - Support: inert
public protocol SchemaMigrationPlan {}

/// - Support: inert
public struct ModelConfiguration: Sendable {
  public struct GroupContainer: Sendable {
    public static let automatic = Self()
    public static let none = Self()
    public static func identifier(_ name: String) -> Self { Self() }
  }

  public struct CloudKitDatabase: Sendable {
    public static let automatic = Self()
    public static let none = Self()
    public static func `private`(_ name: String) -> Self { Self() }
  }

  public init(
    _ name: String? = nil, schema: Schema? = nil, isStoredInMemoryOnly: Bool = false, allowsSave: Bool = true
  ) {}
  @_disfavoredOverload public init(for types: any PersistentModel.Type..., isStoredInMemoryOnly: Bool = false) {}

  @_disfavoredOverload public init(
    _ name: String? = nil, schema: Schema? = nil, url: URL? = nil, isStoredInMemoryOnly: Bool = false,
    allowsSave: Bool = true, groupContainer: GroupContainer = .automatic,
    cloudKitDatabase: CloudKitDatabase = .automatic
  ) {}
}

/// - Support: approximate
public final class ModelContainer: Sendable, Equatable {
  public let mainContext: ModelContext

  init(mainContext: ModelContext) { self.mainContext = mainContext }

  public init(for schema: Schema, configurations: [ModelConfiguration] = []) throws {
    mainContext = ModelContext(store: ModelStore())
  }

  public init(for types: any PersistentModel.Type..., configurations: ModelConfiguration...) throws {
    mainContext = ModelContext(store: ModelStore())
  }

  public init(for schema: Schema, configurations: ModelConfiguration...) throws {
    mainContext = ModelContext(store: ModelStore())
  }

  public convenience init(
    for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)?, configurations: [ModelConfiguration]
  ) throws {
    try self.init(for: schema, configurations: configurations)
  }

  public convenience init(
    for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)?, configurations: ModelConfiguration...
  ) throws {
    try self.init(for: schema, configurations: configurations)
  }

  public convenience init(
    for types: any PersistentModel.Type..., migrationPlan: (any SchemaMigrationPlan.Type)?,
    configurations: ModelConfiguration...
  ) throws {
    try self.init(for: Schema(types), configurations: configurations)
  }

  public static func == (a: ModelContainer, b: ModelContainer) -> Bool { a.mainContext == b.mainContext }
}
