/// One page of a navigation stack. It also marks the page's node, where an outer search for bar requests ends.
///
/// The content is resolved first, since it says what the bars hold. So the page's properties are set after its content
/// is resolved, and before that is measured.
final class NavigationPage: TraitKey {
  typealias Value = NavigationPage

  /// The page that a view is on.
  struct Enclosing: EnvironmentGroup {
    var page: NavigationPage?
  }

  /// Whether the bar has a search field or is in the large mode.
  private(set) var hasTallBar = false
  /// What the page asks of a tab bar around its stack.
  private(set) var tabBar: BarRequests.Appearance?
  private(set) var tabBarSearch: SearchRequest?

  /// The content with its bars. `pick` chooses which of the content's views make the page.
  @MainActor static func view(of content: some View, pick: @escaping ([Node]) -> [Node] = { $0 }) -> Resolver {
    Resolver { context, list in
      guard !context.skipsPreview(in: &list) else { return }
      let page = NavigationPage()
      var inner = context
      inner.environment[Enclosing.self].page = page
      inner.environment[SearchRequest.Inherited.self].request = nil
      inner.environment[EnclosingTab.self].sharesTopRow = false
      let container = SizeContainer(in: &inner)
      let views = inner.inside(axis: .vertical).nodes(of: content)
      let root = container.measuring(inner.column(pick(views)), in: inner)
      let withBars = page.addingBars(to: root, in: context.environment)
      if let gap = withBars.navigationBar.gap { context.warn(gap) }
      withBars.trait(NavigationPage.self, page)._resolve(in: context.entering(.chrome), into: &list)
    }
  }

  @MainActor private func addingBars(to content: Node, in environment: EnvironmentValues) -> PageWithBars {
    var requests = BarRequests(in: content, size: environment[DeviceSettings.self].containerSize)
    let items = BarItems(requests)
    if items.hasTitleMenu { requests.hasTitleMenu = true }
    if requests.search == nil { requests.search = environment[SearchRequest.Inherited.self].request }

    let searchSite = SearchSite(requests: requests, items: items, environment: environment)
    func search(at site: SearchSite) -> SearchRequest? { site == searchSite ? requests.search : nil }

    let navigationBar = NavigationBar(
      requests: requests, items: items, search: search(at: .underTitle), content: content, environment: environment)
    let bottomBar = BottomBar(
      items: items, search: search(at: .bottomBar), appearance: requests[.bottomBar], content: content)
    tabBarSearch = search(at: .tabBar)
    hasTallBar = navigationBar.isShown && navigationBar.isTall
    tabBar = requests.appearances[.tabBar]
    return PageWithBars(content: content, navigationBar: navigationBar, bottomBar: bottomBar)
  }
}
