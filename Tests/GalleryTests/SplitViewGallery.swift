import ProofsheetTesting
import Testing

@MainActor struct SplitViewGallery {
  private func threeColumns(
    _ visibility: NavigationSplitViewVisibility = .all, compactColumn: NavigationSplitViewColumn = .sidebar
  ) -> some View {
    NavigationSplitView(columnVisibility: .constant(visibility), preferredCompactColumn: .constant(compactColumn)) {
      Text("Sidebar").navigationSplitViewColumnWidth(100)
    } content: {
      Text("Content").navigationSplitViewColumnWidth(min: 50, ideal: 120)
    } detail: {
      Text("Detail")
    }
  }

  @ViewBuilder private var containers: some View {
    let oldContainer = NavigationView {
      Text("First")
      Text("Last")
    }
    Group {
      NavigationSplitView(sidebar: { Text("Sidebar").navigationTitle("Title") }, detail: { Text("Detail") })
      threeColumns().navigationSplitViewStyle(AutomaticNavigationSplitViewStyle())
      threeColumns(.doubleColumn, compactColumn: .content).navigationSplitViewStyle(BalancedNavigationSplitViewStyle())
      threeColumns(.detailOnly, compactColumn: .detail)
        .navigationSplitViewStyle(ProminentDetailNavigationSplitViewStyle())
      oldContainer.navigationViewStyle(DefaultNavigationViewStyle())
      oldContainer.navigationViewStyle(ColumnNavigationViewStyle())
      oldContainer.navigationViewStyle(StackNavigationViewStyle())
    }
    .border(.gray)
  }

  @Test func regularWidth() {
    assertGallery(width: 420, in: [.standard, .dark, .rightToLeft]) {
      containers.environment(\.horizontalSizeClass, .regular)
    }
  }

  @Test func compactWidth() {
    assertGallery(width: 160, in: [.standard, .accessibility]) { containers }
  }
}
