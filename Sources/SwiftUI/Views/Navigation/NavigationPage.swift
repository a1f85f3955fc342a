/// One page of a navigation stack. It also marks the page's node, where an outer search for bar requests ends.
final class NavigationPage: TraitKey {
  typealias Value = NavigationPage

  struct Link: EnvironmentGroup {
    var page: NavigationPage?
  }

  /// Set after the content is resolved and before it is measured.
  private(set) var hasTallBar = false
  private(set) var tabBar: BarRequests.Appearance?

  /// The content with its bars. `pick` chooses which of the content's views make the page.
  @MainActor static func view(of content: some View, pick: @escaping ([Node]) -> [Node] = { $0 }) -> Resolver {
    Resolver { context, list in
      guard !context.skipsPreview(in: &list) else { return }
      let page = NavigationPage()
      var inner = context
      inner.environment[Link.self].page = page
      inner.environment[SearchField.Inherited.self].field = nil
      let root = inner.column(pick(inner.inside(axis: .vertical).nodes(of: content)))
      var requests = BarRequests(in: root, size: context.environment[DeviceSettings.self].containerSize)
      requests.search = requests.search ?? context.environment[SearchField.Inherited.self].field
      let items = BarItems(&requests)
      let top = NavigationBar(requests: requests, items: items, content: root, environment: context.environment)
      page.hasTallBar = top.isShown && top.isTall
      page.tabBar = requests.appearances[.tabBar]
      Resolver([root]).frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
        .safeAreaInset(edge: .top, spacing: 0) { if top.isShown { top } }
        .safeAreaInset(edge: .bottom, spacing: 0) { bottomBar(items, requests[.bottomBar], over: root) }
        .background(SystemColor.background).trait(NavigationPage.self, page)
        ._resolve(in: context.entering(.chrome), into: &list)
    }
  }

  @MainActor @ViewBuilder
  private static func bottomBar(_ items: BarItems, _ appearance: BarRequests.Appearance, over content: Node)
    -> some View
  {
    if appearance.visibility != .hidden, !(items[.bottom] + items[.status]).isEmpty {
      HStack(spacing: 16) { Resolver(items[.bottom]) }.frame(maxWidth: .infinity)
        .overlay { HStack { Resolver(items[.status]) } }
        .padding(.horizontal, 16).frame(height: 49)
        .background { BarBackdrop(edge: .bottom, appearance: appearance, content: content) }
    }
  }
}

/// A page's toolbar items, by the place that they go to.
@MainActor struct BarItems {
  private var nodes: [ToolbarItemPlacement.Slot: [Node]] = [:]

  subscript(slot: ToolbarItemPlacement.Slot) -> [Node] { nodes[slot] ?? [] }

  init(_ requests: inout BarRequests) {
    let appearance = requests[.navigationBar]
    for items in requests.items {
      var context = items.context.inside(axis: .horizontal)
      context.environment.enterBar(appearance)
      context.environment.setBaseStyle { (label: LabelStyleConfiguration) in label.icon }
      // A bar's button is easier to tap than its label's size suggests.
      let isShort = context.environment.verticalSizeClass == .compact
      context.environment.setBaseStyle {
        BorderlessButtonStyle().makeBody(configuration: $0).frame(
          minWidth: isShort ? 44 : nil, minHeight: isShort ? nil : 44)
      }
      context.environment.imageScale = .large
      for node in context.nodes(of: items.view) {
        nodes[node[ToolbarItemPlacement.Slot.self] ?? .trailing, default: []].append(node)
      }
    }
    if self[.unseen].contains(where: { BarRequests(in: $0, size: .zero).hasTitleMenu }) { requests.hasTitleMenu = true }
  }
}

extension EnvironmentValues {
  /// Bars take no text style from the page, and their text hardly grows.
  mutating func enterBar(_ appearance: BarRequests.Appearance) {
    self[TextSettings.self] = TextSettings(maximumLines: 1, isSystemChrome: true)
    self[InheritedStyles.self].foreground = nil
    self[ListRowContext.self].isInList = false
    self[StyleStack<LabelStyleConfiguration>.self].styles = []
    self[StyleStack<PrimitiveButtonStyleConfiguration>.self].styles = []
    dynamicTypeSize = dynamicTypeSize.clamped(.large, .xxLarge)
    if appearance.backgroundVisibility == .visible, let scheme = appearance.colorScheme { colorScheme = scheme }
  }
}
