struct PageFigures: Sendable {
  var backgroundColor: Color
  /// Of each column but the last, unless the column asks for a width.
  var columnWidth: CGFloat
}

/// A page of a navigation stack, between its bars.
struct PageWithBars: View {
  let content: Node
  let navigationBar: NavigationBar
  let bottomBar: BottomBar

  var body: some View {
    chrome { look, _ in
      filling(content)
        .safeAreaInset(edge: .top, spacing: 0) { if navigationBar.isShown { navigationBar } }
        .safeAreaInset(edge: .bottom, spacing: 0) { if bottomBar.isShown { bottomBar } }
        .background(look.containers.bars.page.backgroundColor)
    }
  }
}

/// The selected tab's page, above the tab bar.
struct PageWithTabBar: View {
  let content: Node
  let tabs: ResolvedTabs

  var body: some View {
    chrome { look, _ in
      filling(content)
        .safeAreaInset(edge: .bottom, spacing: 0) { if !tabs.nodes.isEmpty { TabBar(tabs: tabs) } }
        .background(look.containers.bars.page.backgroundColor)
    }
  }
}

/// The selected page of a tab view in the page style.
struct PageWithDots: View {
  let content: Node
  let dots: PageDots?

  var body: some View {
    chrome { _, _ in filling(content).overlay(alignment: .bottom) { dots } }
  }
}

/// A page takes the room that it is offered, however large or small its content is.
@MainActor private func filling(_ content: Node) -> some View {
  Resolver([content]).frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
}
