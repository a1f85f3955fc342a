struct NavigationBarFigures: Sendable {
  /// By size class.
  struct RowHeight: Sendable {
    var standard: CGFloat
    var compactBothWays: CGFloat
    var regularBothWays: CGFloat

    func height(in environment: EnvironmentValues) -> CGFloat {
      let isWide = environment.horizontalSizeClass == .regular
      if isWide, environment.verticalSizeClass == .regular { return regularBothWays }
      if !isWide, environment.verticalSizeClass == .compact { return compactBothWays }
      return standard
    }
  }

  struct InlineTitle: Sendable {
    var font: Font
    /// The least distance to the items on either side.
    var margin: CGFloat
    /// Between the title and its menu's chevron, and between principal items.
    var spacing: CGFloat
    var menuChevronFont: Font
    var menuChevronColor: Color
  }

  struct LargeTitle: Sendable {
    var font: Font
    var smallestTypeSize: DynamicTypeSize
    var topPadding: CGFloat
    var bottomPadding: CGFloat
    var leastHeight: CGFloat
  }

  var rowHeight: RowHeight
  var inlineTitle: InlineTitle
  var largeTitle: LargeTitle
  var paddingAboveSearch: CGFloat
  var paddingBelowSearch: CGFloat
}

/// The bar at the top of a page: items and an inline title, then a large title, then a search field.
struct NavigationBar: View {
  private static let slots: [ToolbarItemPlacement.Slot] = [.leading, .principal, .trailing, .overflow]

  let requests: BarRequests
  let items: BarItems
  /// The page that may scroll beneath the bar.
  let content: Node
  /// The page's, whose type size is not yet limited to a bar's.
  let environment: EnvironmentValues

  var isShown: Bool {
    guard requests[.navigationBar].visibility != .hidden else { return false }
    let hasItems = Self.slots.contains { !items[$0].isEmpty }
    return hasItems || requests.title != nil || requests.search != nil
  }

  /// Whether anything stands below the row of items.
  var isTall: Bool { hasLargeTitle || requests.search != nil }

  private var hasLargeTitle: Bool {
    guard requests.title != nil, requests.displayMode != .inline else { return false }
    let isShort = environment.verticalSizeClass == .compact
    let isScrolled = (environment[ScrollSettings.self].options.offset ?? 0) > 0
    return !isShort && !isScrolled
  }

  private var figures: NavigationBarFigures { environment.look.containers.bars.navigationBar }

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      row
      if hasLargeTitle, let title = requests.title { largeTitle(title) }
      if let search = requests.search { searchField(search) }
    }
    .padding(.horizontal, environment.systemMargin)
    .changingEnvironment { $0.enterBar(requests[.navigationBar]) }
    .background { BarBackdrop(edge: .top, appearance: requests[.navigationBar], content: content) }
  }

  private var row: some View {
    let itemFigures = environment.look.containers.bars.items
    let layout = BarRowLayout(titleMargin: figures.inlineTitle.margin, idealHeight: figures.rowHeight.standard)
    return layout {
      HStack(spacing: itemFigures.spacing) { Resolver(items[.leading]) }
      HStack(spacing: figures.inlineTitle.spacing) { middle }
      HStack(spacing: itemFigures.spacing) {
        Resolver(items[.trailing])
        if !items[.overflow].isEmpty {
          Image(systemName: "ellipsis.circle").imageScale(itemFigures.symbolScale).foregroundStyle(.tint)
        }
      }
    }
    .frame(height: figures.rowHeight.height(in: environment))
  }

  @ViewBuilder private var middle: some View {
    if !items[.principal].isEmpty {
      Resolver(items[.principal])
    } else if !hasLargeTitle, let title = requests.title {
      let inline = figures.inlineTitle
      title.font(inline.font).usersContent()
      if requests.hasTitleMenu {
        Image(systemName: "chevron.down.circle.fill")
          .font(inline.menuChevronFont)
          .foregroundStyle(inline.menuChevronColor)
      }
    }
  }

  private func largeTitle(_ title: Text) -> some View {
    let large = figures.largeTitle
    return title.font(large.font).usersContent()
      .padding(.top, large.topPadding)
      .padding(.bottom, large.bottomPadding)
      .frame(minHeight: large.leastHeight)
      .dynamicTypeSize(max(environment.dynamicTypeSize, large.smallestTypeSize))
  }

  private func searchField(_ request: SearchRequest) -> some View {
    SearchField(request: request)
      .padding(.top, figures.paddingAboveSearch)
      .padding(.bottom, figures.paddingBelowSearch)
      .dynamicTypeSize(environment.dynamicTypeSize)
  }
}
