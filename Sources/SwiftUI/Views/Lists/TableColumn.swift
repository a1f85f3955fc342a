/// One column of a table.
/// - Support: approximate
@MainActor @preconcurrency public struct TableColumn<RowValue> {
  let title: Text
  let cell: (RowValue) -> AnyView
  private(set) var minimumWidth: CGFloat?
  private(set) var maximumWidth: CGFloat?

  init(title: Text, cell: @escaping (RowValue) -> some View) {
    self.title = title
    self.cell = { AnyView(cell($0)) }
  }

  public func width(_ width: CGFloat? = nil) -> Self { self.width(min: width, max: width) }

  public func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> Self {
    var column = self
    column.minimumWidth = min
    column.maximumWidth = max
    return column
  }
}

extension TableColumn {
  public init<Compared>(
    _ title: LocalizedStringKey, value: KeyPath<RowValue, Compared>, comparator: some SortComparator<Compared>,
    @ViewBuilder content: @escaping (RowValue) -> some View
  ) {
    self.init(title: Text(title), cell: content)
  }

  public init(_ title: LocalizedStringKey, value: KeyPath<RowValue, String>) {
    self.init(title: Text(title)) { Text($0[keyPath: value]) }
  }

  public init(_ title: LocalizedStringKey, @ViewBuilder content: @escaping (RowValue) -> some View) {
    self.init(title: Text(title), cell: content)
  }

  public init(
    _ title: LocalizedStringKey, value: KeyPath<RowValue, some Comparable>,
    @ViewBuilder content: @escaping (RowValue) -> some View
  ) {
    self.init(title: Text(title), cell: content)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: KeyPath<RowValue, String>) {
    self.init(title: Text(title)) { Text($0[keyPath: value]) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: @escaping (RowValue) -> some View) {
    self.init(title: Text(title), cell: content)
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, value: KeyPath<RowValue, some Comparable>,
    @ViewBuilder content: @escaping (RowValue) -> some View
  ) {
    self.init(title: Text(title), cell: content)
  }
}

/// - Support: approximate
@MainActor @preconcurrency @resultBuilder public struct TableColumnBuilder<RowValue> {
  public typealias Columns = [TableColumn<RowValue>]

  public static func buildExpression(_ column: TableColumn<RowValue>) -> Columns { [column] }
  public static func buildBlock(_ columns: Columns...) -> Columns { columns.flatMap { $0 } }
  public static func buildIf(_ columns: Columns?) -> Columns { columns ?? [] }
  public static func buildEither(first: Columns) -> Columns { first }
  public static func buildEither(second: Columns) -> Columns { second }
}
