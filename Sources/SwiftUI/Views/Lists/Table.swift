/// One column of a table.
/// - Support: approximate
@MainActor @preconcurrency public struct TableColumn<RowValue> {
  let title: Text
  let cell: (RowValue) -> AnyView
  var widths: (least: CGFloat?, most: CGFloat?)

  init(title: Text, cell: @escaping (RowValue) -> some View) {
    self.title = title
    self.cell = { AnyView(cell($0)) }
  }

  public func width(_ width: CGFloat? = nil) -> Self { self.width(min: width, max: width) }

  public func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> Self {
    var column = self
    column.widths = (min, max)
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

private enum TableRowValue: TraitKey {
  typealias Value = any Identifiable
}

/// Stands for its value among a table's rows.
/// - Support: approximate
public struct TableRow<Value: Identifiable>: _PrimitiveView {
  let value: Value

  public init(_ value: Value) { self.value = value }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    Spacer().trait(TableRowValue.self, value)._resolve(in: context, into: &list)
  }
}

/// Rows and columns. At compact width only the first column shows, without its title.
/// - Support: approximate
public struct Table<Value: Identifiable>: _Container {
  public var _resolver: AnyView

  private init(columns: [TableColumn<Value>], values: @escaping @MainActor (_ViewContext) -> [Value]) {
    _resolver = AnyView(
      Resolver { context, list in
        let isCompact = context.environment.horizontalSizeClass == .compact
        let shown = isCompact ? Array(columns.prefix(1)) : columns
        let rows = List {
          if !isCompact { Self.line(shown) { AnyView($0.title.font(.headline)) } }
          ForEach(values(context.secondary)) { value in Self.line(shown) { $0.cell(value) } }
        }
        rows.listStyle(.plain)._resolve(in: context, into: &list)
      })
  }

  private static func line(_ columns: [TableColumn<Value>], cell: @escaping (TableColumn<Value>) -> AnyView)
    -> some View
  {
    HStack(spacing: 16) {
      ForEach(columns.indices, id: \.self) { index in
        let widths = columns[index].widths
        HStack { cell(columns[index]) }.frame(
          minWidth: widths.least ?? 0, maxWidth: widths.most ?? .infinity, alignment: .leading)
      }
    }
  }

  private init(columns: [TableColumn<Value>], rows: some View) {
    self.init(columns: columns) { $0.nodes(of: rows).compactMap { $0[TableRowValue.self] as? Value } }
  }
}

extension Table {
  public init(
    _ data: some RandomAccessCollection<Value>, @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
  ) {
    self.init(columns: columns()) { _ in Array(data) }
  }

  public init(
    of type: Value.Type = Value.self, @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>],
    @ViewBuilder rows: () -> some View
  ) {
    self.init(columns: columns(), rows: rows())
  }

  public init(
    _ data: some RandomAccessCollection<Value>, sortOrder: Binding<[some SortComparator<Value>]>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
  ) {
    self.init(columns: columns()) { _ in Array(data) }
  }

  public init(
    of type: Value.Type = Value.self, sortOrder: Binding<[some SortComparator<Value>]>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>], @ViewBuilder rows: () -> some View
  ) {
    self.init(columns: columns(), rows: rows())
  }

  public init(
    _ data: some RandomAccessCollection<Value>, selection: Binding<Value.ID?>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
  ) {
    self.init(columns: columns()) { _ in Array(data) }
  }

  public init(
    of type: Value.Type = Value.self, selection: Binding<Value.ID?>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>], @ViewBuilder rows: () -> some View
  ) {
    self.init(columns: columns(), rows: rows())
  }

  public init(
    _ data: some RandomAccessCollection<Value>, selection: Binding<Value.ID?>,
    sortOrder: Binding<[some SortComparator<Value>]>, @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
  ) {
    self.init(columns: columns()) { _ in Array(data) }
  }

  public init(
    of type: Value.Type = Value.self, selection: Binding<Value.ID?>, sortOrder: Binding<[some SortComparator<Value>]>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>], @ViewBuilder rows: () -> some View
  ) {
    self.init(columns: columns(), rows: rows())
  }

  public init(
    _ data: some RandomAccessCollection<Value>, selection: Binding<Set<Value.ID>>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
  ) {
    self.init(columns: columns()) { _ in Array(data) }
  }

  public init(
    of type: Value.Type = Value.self, selection: Binding<Set<Value.ID>>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>], @ViewBuilder rows: () -> some View
  ) {
    self.init(columns: columns(), rows: rows())
  }

  public init(
    _ data: some RandomAccessCollection<Value>, selection: Binding<Set<Value.ID>>,
    sortOrder: Binding<[some SortComparator<Value>]>, @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
  ) {
    self.init(columns: columns()) { _ in Array(data) }
  }

  public init(
    of type: Value.Type = Value.self, selection: Binding<Set<Value.ID>>,
    sortOrder: Binding<[some SortComparator<Value>]>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>], @ViewBuilder rows: () -> some View
  ) {
    self.init(columns: columns(), rows: rows())
  }
}
