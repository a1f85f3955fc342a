struct TabBarFigures: Sendable {
  var height: CGFloat
  /// Where the vertical size class is compact.
  var compactHeight: CGFloat
  /// Unless the width is regular. With more tabs than this, the last item stands for all that do not fit.
  var mostItems: Int
  /// Nil for a bar that spans the foot of the screen.
  var floating: FloatingTabBarFigures?
}

/// What one item of a tab bar stands for.
struct TabBarEntry {
  let label: AnyView
  var badge: Text?
  let isSelected: Bool
  var isSearch = false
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
      let appearance = appearance(figures)
      items(figures, in: environment)
        .background { BarBackdrop(edge: .bottom, appearance: appearance, content: tabs.nodes[tabs.selectedIndex]) }
        .changingEnvironment { $0.enterBar(appearance) }
        .requesting { bars, _ in bars.holdsTabBar = true }
    }
  }

  /// A floating bar takes no background and no colour scheme.
  private func appearance(_ figures: TabBarFigures) -> BarRequests.Appearance {
    let asked = requests[.tabBar]
    guard figures.floating != nil else { return asked }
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
        label: AnyView(tab[TabLabel.self].usersContent()), badge: ListRowOptions(of: tab).badge,
        isSelected: index == tabs.selectedIndex, isSearch: index == tabs.searchIndex)
    }
    guard all.count > limit else { return all }
    let shown = all.prefix(limit - 1)
    return shown + [TabBarEntry(label: AnyView(SystemTabLabel.more), isSelected: tabs.selectedIndex >= shown.count)]
  }
}

/// The label of a tab for which the user gave none.
struct SystemTabLabel: View {
  static var more: Self { Self(title: "More", symbol: "ellipsis") }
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
