/// The rows of one section: bare, between two borders, or on a card. Rows that are spaced apart get a card each.
struct RowBlock: View {
  /// At least one.
  let rows: [ListSection.Row]
  let selectedTags: Set<AnyHashable>?
  let environment: EnvironmentValues

  private var card: RoundedRectangle {
    RoundedRectangle(cornerRadius: environment.look.containers.lists.section.cardRadius)
  }

  var body: some View {
    let settings = environment[ListSettings.self]
    let spacing = settings.rowSpacing ?? 0
    let stack = VStack(spacing: spacing) { rowViews(kind: settings.kind, areApart: spacing > 0) }
    switch settings.kind {
    case .plain:
      stack
    case .insetGrouped:
      stack.clipShape(card)
    case .grouped:
      stack
        .overlay(alignment: .top) { border(rows[0].options.sectionTop) }
        .overlay(alignment: .bottom) { border(rows[rows.count - 1].options.sectionBottom) }
    }
  }

  private func rowViews(kind: _ListKind, areApart: Bool) -> Resolver {
    Resolver { context, list in
      for (index, row) in rows.enumerated() {
        let view = ListRow(
          content: row.node, options: row.options, separator: separator(below: index, kind: kind, areApart: areApart),
          isSelected: isSelected(row), environment: environment)
        // What surrounds a row goes with that row when others come and go.
        var rowContext = context
        rowContext.identity = row.node.identity
        if areApart, kind == .insetGrouped {
          view.clipShape(card)._resolve(in: rowContext.secondary, into: &list)
        } else {
          view._resolve(in: rowContext.secondary, into: &list)
        }
      }
    }
  }

  /// Nil in a list without a selection.
  private func isSelected(_ row: ListSection.Row) -> Bool? {
    guard let selectedTags else { return nil }
    return row.node[Tag.self].map(selectedTags.contains) ?? false
  }

  /// A separator is shared with the next row or with the section, and either side can hide it.
  private func separator(below index: Int, kind: _ListKind, areApart: Bool) -> ListRowOptions.Separator {
    let options = rows[index].options
    let isLast = index == rows.count - 1
    var separator =
      if isLast {
        options.sectionBottom.merged(over: options.bottom)
      } else {
        options.bottom.merged(over: rows[index + 1].options.top)
      }
    // In a grouped list, the edge of the block or of the row does the separator's job.
    if kind != .plain, isLast || areApart { separator.isHidden = true }
    return separator
  }

  @ViewBuilder private func border(_ separator: ListRowOptions.Separator) -> some View {
    if !separator.isHidden { separator.color(in: environment.look).frame(height: environment.separatorThickness) }
  }
}
