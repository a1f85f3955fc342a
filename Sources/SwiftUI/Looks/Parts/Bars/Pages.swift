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
      let bars = look.containers.bars
      let head = navigationBar.isShown ? navigationBar.head : nil
      let foot = bottomBar.isShown ? bars.bottomBar.floating?.foot : nil
      filling(content)
        .safeAreaInset(edge: .top, spacing: 0) { if navigationBar.isShown { navigationBar } }
        .safeAreaInset(edge: .bottom, spacing: 0) { if bottomBar.isShown { bottomBar } }
        .reachingIntoSafeArea(head: head, foot: foot)
        .background(bars.page.backgroundColor)
        .trait(OpaquePage.self, true)
    }
  }
}

/// The selected tab's page, with the tab bar above or below it.
struct PageWithTabBar: View {
  let content: Node
  let tabBar: TabBar

  var body: some View {
    chrome { look, environment in
      let bars = look.containers.bars
      let edge: VerticalEdge = environment.hasTabBarAtTop ? .top : .bottom
      let head = tabBar.isShown && edge == .top ? bars.navigationBar.head : nil
      let foot = tabBar.isShown && edge == .bottom ? bars.tabBar.floating?.foot : nil
      filling(content)
        .safeAreaInset(edge: edge, spacing: 0) { if tabBar.isShown { tabBar } }
        .reachingIntoSafeArea(head: head, foot: foot)
        .background(bars.page.backgroundColor)
        .trait(OpaquePage.self, true)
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
@MainActor func filling(_ content: Node) -> some View {
  Resolver([content]).frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
}
