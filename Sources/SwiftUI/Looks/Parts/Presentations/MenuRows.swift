struct MenuFigures: Sendable {
  struct Row: Sendable {
    var font: Font
    var color: Color
    var destructiveColor: Color
    var disabledColor: Color
    var leastHeight: CGFloat
    var insets: EdgeInsets
    var hasLeadingIcon: Bool
    var iconWidth: CGFloat
    var iconSpacing: CGFloat
    var tickFont: Font
    /// What a column of ticks adds to the leading inset.
    var tickWidth: CGFloat
    /// From the row's edge.
    var tickInset: CGFloat
    /// Nil where rows have no lines between them.
    var hairlineColor: Color?
  }

  /// What parts two sections.
  struct Break: Sendable {
    var thickness: CGFloat
    var insets: EdgeInsets
    var color: Color
  }

  var width: CGFloat
  var cornerRadius: CGFloat
  var surface: CardSurface
  var verticalPadding: CGFloat
  /// From the view that opens it.
  var gap: CGFloat
  var screenMargin: CGFloat
  var row: Row
  var sectionBreak: Break
  var header: MinorText
  var headerPadding: CGFloat
}

/// The open menu that a control is in.
struct MenuContext {
  /// Whether any of its rows can have a tick, for which all then keep room.
  var hasTicks = false
}

/// An open menu's items, with the breaks between its sections.
struct MenuRows: View {
  private enum Entry {
    case row(Node)
    case header(Node)
    case sectionBreak
  }

  private var entries: [Entry] = []

  init(_ items: AnyView, in context: _ViewContext) {
    var nodes = Self.nodes(of: items, hasTicks: false, in: context)
    // A node cannot be restyled, so the items are resolved again to make room.
    if nodes.contains(where: { $0[MenuRow.Ticks.self] != nil }) {
      nodes = Self.nodes(of: items, hasTicks: true, in: context)
    }
    var lastSection: StableHash?
    for node in nodes {
      let membership = node[SectionMembership.self]
      let isDivider = sequence(first: node, next: \.primary).contains { $0.kind == .divider }
      if isDivider || membership?.section != lastSection { addBreak() }
      lastSection = membership?.section
      if !isDivider { entries.append(membership?.role == .header ? .header(node) : .row(node)) }
    }
    if case .sectionBreak = entries.last { entries.removeLast() }
  }

  private mutating func addBreak() {
    if case .row = entries.last { entries.append(.sectionBreak) }
  }

  private static func nodes(of items: AnyView, hasTicks: Bool, in context: _ViewContext) -> [Node] {
    let figures = context.environment.look.containers.presentations.menu
    var inner = context.inside(axis: .vertical)
    inner.environment[PresentationContext.self].menu = MenuContext(hasTicks: hasTicks)
    inner.environment[StyleStack<ToggleStyleConfiguration>.self].styles = []
    inner.environment[StyleStack<MenuStyleConfiguration>.self].styles = []
    inner.environment[SectionStyle.self].decorate = { view, _ in AnyView(view.minorText(figures.header)) }
    inner.environment.setBaseStyle { (button: PrimitiveButtonStyleConfiguration) in
      MenuRow(label: AnyView(button.label), isDestructive: button.role == .destructive)
    }
    inner.environment.setBaseStyle { (toggle: ToggleStyleConfiguration) in
      MenuRow(label: AnyView(toggle.label), isTicked: toggle.isOn)
    }
    inner.environment.setBaseStyle { (label: LabelStyleConfiguration) in MenuLabel(configuration: label) }
    return inner.nodes(of: items.font(figures.row.font))
  }

  var body: some View {
    chrome { look, environment in
      let figures = look.containers.presentations.menu
      VStack(spacing: 0) {
        ForEach(entries.indices, id: \.self) { index in
          if needsHairline(above: index) { figures.row.hairlineColor?.frame(height: environment.pixelLength) }
          view(of: entries[index], figures)
        }
      }
      .padding(.vertical, figures.verticalPadding)
    }
  }

  private func needsHairline(above index: Int) -> Bool {
    guard index > 0, case .row = entries[index] else { return false }
    if case .sectionBreak = entries[index - 1] { return false }
    return true
  }

  @ViewBuilder private func view(of entry: Entry, _ figures: MenuFigures) -> some View {
    switch entry {
    case .row(let node) where node[MenuRow.Marker.self] != nil:
      Resolver([node])
    case .row(let node), .header(let node):
      Resolver([node]).frame(maxWidth: .infinity, alignment: .leading)
        .padding(.horizontal, figures.row.insets.leading)
        .padding(.vertical, figures.headerPadding)
    case .sectionBreak:
      figures.sectionBreak.color.frame(height: figures.sectionBreak.thickness).padding(figures.sectionBreak.insets)
    }
  }
}

/// A button, a toggle or a picker's option in a menu.
struct MenuRow: View {
  fileprivate enum Marker: TraitKey { typealias Value = Bool }
  fileprivate enum Ticks: TraitKey { typealias Value = Bool }

  let label: AnyView
  var isDestructive = false
  /// Nil for a row that never has a tick.
  var isTicked: Bool?

  var body: some View {
    chrome { look, environment in
      let row = look.containers.presentations.menu.row
      let hasTicks = environment[PresentationContext.self].menu?.hasTicks == true
      let activeColor = isDestructive ? row.destructiveColor : row.color
      label.frame(maxWidth: .infinity, alignment: .leading)
        .padding(.leading, hasTicks ? environment.grownWithBody(row.tickWidth) : 0)
        .padding(row.insets)
        .frame(minHeight: row.leastHeight)
        .overlay(alignment: .leading) {
          if isTicked == true { Image(systemName: "checkmark").font(row.tickFont).padding(.leading, row.tickInset) }
        }
        .foregroundStyle(environment.isEnabled ? activeColor : row.disabledColor)
        .trait(Marker.self, true)
        .wrapping { node, _ in TraitNode(Ticks.self, isTicked, child: node) }
    }
  }
}

private struct MenuLabel: View {
  let configuration: LabelStyleConfiguration

  var body: some View {
    chrome { look, environment in
      let row = look.containers.presentations.menu.row
      let icon = configuration.icon.frame(minWidth: environment.grownWithBody(row.iconWidth))
      HStack(spacing: row.iconSpacing) {
        if row.hasLeadingIcon { icon }
        configuration.title.frame(maxWidth: .infinity, alignment: .leading)
        if !row.hasLeadingIcon { icon }
      }
    }
  }
}

/// A picker's options as a section of a menu.
struct MenuOptions: View {
  let options: PickerOptions

  var body: some View {
    Section {
      options.arranged { views, selected in
        ForEach(views.indices, id: \.self) { MenuRow(label: AnyView(views[$0]), isTicked: $0 == selected) }
      }
    }
  }
}

/// The row of a menu inside another.
struct SubmenuLabel: View {
  let label: _StylePart

  var body: some View {
    chrome { look, _ in
      let row = look.containers.presentations.menu.row
      HStack(spacing: row.iconSpacing) {
        label.frame(maxWidth: .infinity, alignment: .leading)
        Image(systemName: "chevron.forward").font(row.tickFont)
      }
    }
  }
}
