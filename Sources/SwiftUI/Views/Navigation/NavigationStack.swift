/// Pages on top of each other. A picture shows the first.
/// - Support: approximate
public struct NavigationStack<Data, Root: View>: _Container {
  public var _resolver: AnyView

  private init(_ root: Root, depth: Int) {
    let page = NavigationPage.view(of: root)
    _resolver = AnyView(
      depth == 0 ? page : page.warning("The navigation path is not empty, but only the root is drawn."))
  }

  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath { self.init(root(), depth: 0) }

  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
    self.init(root(), depth: path.wrappedValue.count)
  }

  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {
    self.init(root(), depth: path.wrappedValue.count)
  }
}

/// The values of the pages above a stack's root.
/// - Support: approximate
public struct NavigationPath: Equatable {
  /// Paths are not saved here, so this holds nothing.
  public struct CodableRepresentation: Codable, Equatable {}

  private var values: [AnyHashable] = []

  public init() {}
  public init(_ elements: some Sequence<some Hashable>) { values = elements.map { AnyHashable($0) } }
  public init(_ codable: CodableRepresentation) {}

  public var count: Int { values.count }
  public var isEmpty: Bool { values.isEmpty }
  public var codable: CodableRepresentation? { nil }

  public mutating func append(_ value: some Hashable) { values.append(value) }
  public mutating func removeLast(_ count: Int = 1) { values.removeLast(count) }
}
