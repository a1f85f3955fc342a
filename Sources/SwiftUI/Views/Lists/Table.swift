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

  /// The selection is kept, but is not drawn.
  private init(
    columns: [TableColumn<Value>], selection: ListSelection? = nil,
    values: @escaping @MainActor (_ViewContext) -> [Value]
  ) {
    let table = Resolver { context, list in
      let isCompact = context.environment.horizontalSizeClass == .compact
      let shown = isCompact ? Array(columns.prefix(1)) : columns
      let rows = List {
        if !isCompact { TableLine(subject: .titles, columns: shown) }
        ForEach(values(context.secondary)) { TableLine(subject: .row($0), columns: shown) }
      }
      rows.listStyle(.plain).stockArrangement(.columns(shown.count), of: "Table")._resolve(in: context, into: &list)
    }
    _resolver = AnyView(table.carrying(selection))
  }

  private init(columns: [TableColumn<Value>], selection: ListSelection? = nil, rows: some View) {
    self.init(columns: columns, selection: selection) { context in
      context.nodes(of: rows).compactMap { $0[TableRowValue.self] as? Value }
    }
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
    self.init(columns: columns(), selection: ListSelection(selection)) { _ in Array(data) }
  }

  public init(
    of type: Value.Type = Value.self, selection: Binding<Value.ID?>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>], @ViewBuilder rows: () -> some View
  ) {
    self.init(columns: columns(), selection: ListSelection(selection), rows: rows())
  }

  public init(
    _ data: some RandomAccessCollection<Value>, selection: Binding<Value.ID?>,
    sortOrder: Binding<[some SortComparator<Value>]>, @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
  ) {
    self.init(columns: columns(), selection: ListSelection(selection)) { _ in Array(data) }
  }

  public init(
    of type: Value.Type = Value.self, selection: Binding<Value.ID?>, sortOrder: Binding<[some SortComparator<Value>]>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>], @ViewBuilder rows: () -> some View
  ) {
    self.init(columns: columns(), selection: ListSelection(selection), rows: rows())
  }

  public init(
    _ data: some RandomAccessCollection<Value>, selection: Binding<Set<Value.ID>>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
  ) {
    self.init(columns: columns(), selection: ListSelection(selection)) { _ in Array(data) }
  }

  public init(
    of type: Value.Type = Value.self, selection: Binding<Set<Value.ID>>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>], @ViewBuilder rows: () -> some View
  ) {
    self.init(columns: columns(), selection: ListSelection(selection), rows: rows())
  }

  public init(
    _ data: some RandomAccessCollection<Value>, selection: Binding<Set<Value.ID>>,
    sortOrder: Binding<[some SortComparator<Value>]>, @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
  ) {
    self.init(columns: columns(), selection: ListSelection(selection)) { _ in Array(data) }
  }

  public init(
    of type: Value.Type = Value.self, selection: Binding<Set<Value.ID>>,
    sortOrder: Binding<[some SortComparator<Value>]>,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>], @ViewBuilder rows: () -> some View
  ) {
    self.init(columns: columns(), selection: ListSelection(selection), rows: rows())
  }
}
