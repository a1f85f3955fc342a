/// Where a page's search field stands.
enum SearchSite {
  case underTitle, bottomBar, tabBar

  /// Only floating bars hold a field, and only on a phone.
  @MainActor init(requests: BarRequests, items: BarItems, environment: EnvironmentValues) {
    let bars = environment.look.containers.bars
    let isPhone = environment.horizontalSizeClass != .regular || environment.verticalSizeClass == .compact
    let tab = environment[EnclosingTab.self]
    let hasTabBar = requests.heldTabBarEdge != nil || (tab.hasBar && requests[.tabBar].visibility != .hidden)
    let isBottomBarFree = items.leavesRoomForSearch && requests[.bottomBar].visibility != .hidden
    if !isPhone || requests.search?.staysUnderTitle == true {
      self = .underTitle
    } else if hasTabBar {
      self = tab.role == .search && bars.tabBar.floating != nil ? .tabBar : .underTitle
    } else {
      self = isBottomBarFree && bars.bottomBar.floating != nil ? .bottomBar : .underTitle
    }
  }
}

/// The tab that a view is in.
struct EnclosingTab: EnvironmentGroup {
  /// False outside a tab view, and in one of the page style.
  var hasBar = false
  /// Whether a navigation bar here shares its row with the tab bar.
  var sharesTopRow = false
  var role: TabRole?
  /// A field that was asked for around a tab view with a search tab, which that tab alone gets.
  var reservedSearch: SearchRequest?
}

/// Marks the toolbar item whose place the search field takes.
enum SearchFieldPlace: TraitKey {
  typealias Value = Bool
}
