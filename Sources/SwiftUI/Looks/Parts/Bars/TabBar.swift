struct TabBarFigures: Sendable {
  var height: CGFloat
  /// Where the vertical size class is compact.
  var compactHeight: CGFloat
  /// Unless the width is regular. With more tabs than this, the last item stands for all that do not fit.
  var mostItems: Int
  /// Nil for a bar that spans the foot of the screen.
  var floating: FloatingTabBarFigures?
  /// On an iPad at regular width, this takes the place of all the above.
  var top: TopTabBarFigures
}

/// What one item of a tab bar stands for.
struct TabBarEntry {
  let label: AnyView
  var badge: Text?
  let isSelected: Bool
  var isSearch = false
  /// Nil for the item that stands for the tabs which do not fit.
  var select: (@MainActor () -> Void)?

  /// As on iOS, only the label's first image and first text count, however they are arranged. Empty if it has none.
  @MainActor func firstPart(_ kind: Element.Kind, font: Font, in context: _ViewContext) -> [Node] {
    func matches(in node: Node) -> [Node] { node.kind == kind ? [node] : node.children.flatMap(matches) }
    let all = context.nodes(of: label.font(font)).flatMap(matches)
    return Array(all.prefix(1))
  }
}

extension View {
  func tapping(_ entry: TabBarEntry) -> some View {
    stepTarget { _ in entry.select.map { StepTarget(.tab, tap: $0) } }.named(by: entry.label)
  }
}

/// An item for each tab.
struct TabBar: View {
  let tabs: ResolvedTabs
  /// The selected page's.
  let requests: BarRequests

  var isShown: Bool { !tabs.nodes.isEmpty && requests[.tabBar].visibility != .hidden }

  var body: some View {
    chrome { look, environment in
      let figures = look.containers.bars.tabBar
      let isAtTop = environment.hasTabBarAtTop
      let appearance = appearance(isFloating: isAtTop || figures.floating != nil)
      bar(figures, appearance, in: environment)
        .changingEnvironment { $0.enterBar(appearance) }
        .requesting { bars, _ in bars.heldTabBarEdge = isAtTop ? .top : .bottom }
    }
  }

  @ViewBuilder private func bar(
    _ figures: TabBarFigures, _ appearance: BarRequests.Appearance, in environment: EnvironmentValues
  ) -> some View {
    let page = tabs.nodes[tabs.selectedIndex]
    if environment.hasTabBarAtTop {
      TopTabBar(
        entries: entries(atMost: tabs.nodes.count), hasSidebarButton: environment[TabSettings.self].adaptsToSidebar,
        appearance: appearance, content: page)
    } else {
      items(figures, in: environment).background { BarBackdrop(edge: .bottom, appearance: appearance, content: page) }
    }
  }

  /// A floating bar takes no background and no colour scheme.
  private func appearance(isFloating: Bool) -> BarRequests.Appearance {
    let asked = requests[.tabBar]
    guard isFloating else { return asked }
    return BarRequests.Appearance(edgeEffect: asked.edgeEffect, hidesEdgeEffect: asked.hidesEdgeEffect)
  }

  @ViewBuilder private func items(_ figures: TabBarFigures, in environment: EnvironmentValues) -> some View {
    let isShort = environment.verticalSizeClass == .compact
    let isWide = environment.horizontalSizeClass == .regular
    let isInline = isShort || isWide
    let height = isShort ? figures.compactHeight : figures.height
    let entries = entries(atMost: isWide ? tabs.nodes.count : figures.mostItems)
    if let floating = figures.floating {
      FloatingTabBar(
        entries: entries, search: requests.tabBarSearch, height: height, isInline: isInline, figures: floating)
    } else {
      HStack(spacing: 0) {
        ForEach(entries.indices, id: \.self) { TabBarItem(entry: entries[$0], form: isInline ? .inline : .stacked) }
      }
      .frame(height: height)
    }
  }

  private func entries(atMost limit: Int) -> [TabBarEntry] {
    let all = tabs.nodes.enumerated().map { index, tab in
      TabBarEntry(
        label: AnyView(tab[TabLabel.self]?.usersContent()), badge: ListRowOptions(of: tab).badge,
        isSelected: index == tabs.selectedIndex, isSearch: index == tabs.searchIndex, select: { tabs.select(index) })
    }
    guard all.count > limit else { return all }
    let shown = all.prefix(limit - 1)
    return shown + [TabBarEntry(label: AnyView(SystemTabLabel.more), isSelected: tabs.selectedIndex >= shown.count)]
  }
}

/// The label of a tab for which the user gave none.
struct SystemTabLabel: View {
  static var more: Self { Self(title: ._system("More"), symbol: "ellipsis") }
  static var search: Self { Self(title: "Search", symbol: "magnifyingglass") }

  let title: LocalizedStringKey
  let symbol: String

  var body: some View {
    Label {
      chrome { _, _ in Text(title) }
    } icon: {
      chrome { _, _ in Image(systemName: symbol) }
    }
  }
}
