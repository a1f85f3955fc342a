struct TabBarFigures: Sendable {
  var height: CGFloat
  /// Where the vertical size class is compact.
  var compactHeight: CGFloat
  /// Unless the width is regular. With more tabs than this, the last item stands for all that do not fit.
  var mostItems: Int
}

/// An item for each tab. There must be at least one.
struct TabBar: View {
  let tabs: ResolvedTabs

  var body: some View {
    chrome { look, environment in
      let page = tabs.nodes[tabs.selectedIndex]
      let appearance = BarRequests(in: page, size: environment[DeviceSettings.self].containerSize)[.tabBar]
      if appearance.visibility != .hidden {
        row(look.containers.bars.tabBar, in: environment)
          .background { BarBackdrop(edge: .bottom, appearance: appearance, content: page) }
          .changingEnvironment { $0.enterBar(appearance) }
      }
    }
  }

  private func row(_ figures: TabBarFigures, in environment: EnvironmentValues) -> some View {
    let isShort = environment.verticalSizeClass == .compact
    let isWide = environment.horizontalSizeClass == .regular
    let isInline = isShort || isWide
    let overflows = !isWide && tabs.nodes.count > figures.mostItems
    let shownCount = overflows ? figures.mostItems - 1 : tabs.nodes.count
    return HStack(spacing: 0) {
      ForEach(0..<shownCount) { index in
        let tab = tabs.nodes[index]
        TabBarItem(
          label: tab[TabLabel.self].usersContent(), badge: ListRowOptions(of: tab).badge,
          isSelected: index == tabs.selectedIndex, isInline: isInline)
      }
      if overflows {
        TabBarItem(
          label: SystemTabLabel.more, badge: nil, isSelected: tabs.selectedIndex >= shownCount, isInline: isInline)
      }
    }
    .frame(height: isShort ? figures.compactHeight : figures.height)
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
