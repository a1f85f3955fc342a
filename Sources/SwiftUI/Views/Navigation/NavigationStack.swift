/// Pages on top of each other. A picture shows the top one.
/// - Support: approximate
public struct NavigationStack<Data, Root: View>: _Container {
  public var _resolver: AnyView

  private init(_ root: Root, path: Binding<[AnyHashable]>) {
    _resolver = AnyView(Navigator.stack(of: root, path: path).trait(StackPath.self, path))
  }

  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
    _resolver = AnyView(Navigator.stack(of: root()))
  }

  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
    self.init(root(), path: path.values)
  }

  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {
    let values = Binding<[AnyHashable]>(
      get: { path.wrappedValue.map { AnyHashable($0) } },
      set: { values in path.wrappedValue = Data(values.compactMap { $0.base as? Data.Element }) })
    self.init(root(), path: values)
  }
}

/// A stack's path, whatever its type. A value that the path cannot hold is left out of it.
enum StackPath: TraitKey {
  typealias Value = Binding<[AnyHashable]>
}

/// The values of the pages above a stack's root.
/// - Support: approximate
public struct NavigationPath: Equatable {
  /// Paths are not saved here, so this holds nothing.
  public struct CodableRepresentation: Codable, Equatable {}

  fileprivate var values: [AnyHashable] = []

  public init() {}
  public init(_ elements: some Sequence<some Hashable>) { values = elements.map { AnyHashable($0) } }
  public init(_ codable: CodableRepresentation) {}

  public var count: Int { values.count }
  public var isEmpty: Bool { values.isEmpty }
  public var codable: CodableRepresentation? { nil }

  public mutating func append(_ value: some Hashable) { values.append(value) }
  public mutating func removeLast(_ count: Int = 1) { values.removeLast(count) }
}
