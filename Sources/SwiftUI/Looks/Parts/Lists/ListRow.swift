struct ListRowFigures: Sendable {
  var minimumHeight: CGFloat
  /// At the default type size and below. Above, it grows with the text up to `greatestVerticalPadding`.
  var verticalPadding: CGFloat
  var greatestVerticalPadding: CGFloat
  var snugFit: SnugFit
  /// Between the content and the marks of editing.
  var accessorySpacing: CGFloat
  var selectedColor: Color
  var separatorColor: Color
  var badgeColor: Color
  /// Of a destructive button's label.
  var destructiveColor: Color
}

/// One row of a list, with its background, its accessories and the separator below it.
struct ListRow: View {
  let content: Node
  let options: ListRowOptions
  let separator: ListRowOptions.Separator
  /// Nil in a list without a selection.
  let isSelected: Bool?
  let environment: EnvironmentValues

  var body: some View {
    let settings = environment[ListSettings.self]
    let figures = environment.look.containers.lists.row
    let isEditing = settings.isEditing
    let hasTallPart = prepare(content, isEditing: isEditing)
    let isSnug = hasTallPart && options.insets == nil && !environment.dynamicTypeSize.isAccessibilitySize
    let layout = ListRowLayout(
      insets: options.insets ?? standardInsets(figures, kind: settings.kind),
      minimumHeight: settings.minimumRowHeight ?? figures.minimumHeight, snugFit: isSnug ? figures.snugFit : nil)
    layout { line(figures, isEditing: isEditing) }
      .background { background(figures, kind: settings.kind) }
      .overlay(alignment: .bottom) {
        if !separator.isHidden { rowSeparator(separator, below: content, in: environment) }
      }
  }

  private func standardInsets(_ figures: ListRowFigures, kind: _ListKind) -> EdgeInsets {
    let grown = environment.grownWithBody(figures.verticalPadding)
    let vertical = grown.clamped(figures.verticalPadding, figures.greatestVerticalPadding)
    let horizontal = environment.rowMargin(in: kind)
    return EdgeInsets(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
  }

  @ViewBuilder private func line(_ figures: ListRowFigures, isEditing: Bool) -> some View {
    if isEditing || options.badge != nil {
      let editing = environment.look.containers.lists.editing
      HStack(spacing: figures.accessorySpacing) {
        if isEditing, let isSelected {
          editing.selectionMark(isSelected: isSelected)
        } else if isEditing, options.canBeDeleted {
          editing.deleteMark
        }
        BadgedRow(content: [content], badge: options.badge).frame(maxWidth: .infinity, alignment: .leading)
        if isEditing, options.canBeMoved { editing.grip }
      }
    } else {
      Resolver([content])
    }
  }

  @ViewBuilder private func background(_ figures: ListRowFigures, kind: _ListKind) -> some View {
    if let background = options.background {
      background.usersContent()
    } else if isSelected == true {
      figures.selectedColor
    } else {
      environment.look.containers.lists.kinds[kind].rowColor
    }
  }

  /// Gives links their chevrons, and returns whether the row has a control, a label's icon or the marks of editing.
  /// One walk does both, since every row takes it. What is in a nested scroll view is not the row's.
  private func prepare(_ node: Node, isEditing: Bool) -> Bool {
    guard !(node is ScrollNode) else { return false }
    node.carried(Disclosure.self)?.isShown = !isEditing
    var hasTallPart = isEditing || Self.isTallPart(node)
    for child in node.children {
      if prepare(child, isEditing: isEditing) { hasTallPart = true }
    }
    return hasTallPart
  }

  private static func isTallPart(_ node: Node) -> Bool {
    guard node.kind == .control else { return node.carried(ListLabelStyle.IconMark.self) != nil }
    let isLink = node.primary?.carried(Disclosure.self) != nil
    return !isLink
  }
}
