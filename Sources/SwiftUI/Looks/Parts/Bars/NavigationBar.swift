struct NavigationBarFigures: Sendable {
  /// By size class.
  struct RowHeight: Sendable {
    var standard: CGFloat
    var compactBothWays: CGFloat
    var regularBothWays: CGFloat
    var inSheet: CGFloat

    func height(in environment: EnvironmentValues) -> CGFloat {
      if environment[PresentationContext.self].isInSheet, environment.verticalSizeClass == .regular { return inSheet }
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

  struct Subtitle: Sendable {
    /// Of an inline title that has a subtitle.
    var inlineTitleFont: Font
    var inlineFont: Font
    var largeFont: Font
    var color: Color
  }

  var head: BarHeadFigures
  var rowHeight: RowHeight
  var paddingBelowRow: CGFloat
  var inlineTitle: InlineTitle
  var largeTitle: LargeTitle
  /// Nil where the system has no subtitles.
  var subtitle: Subtitle?
  var paddingAboveSearch: CGFloat
  var paddingBelowSearch: CGFloat
}

/// The bar at the top of a page: items and an inline title, then a large title, then a search field.
struct NavigationBar: View {
  private static let slots: [ToolbarItemPlacement.Slot] = [.leading, .principal, .trailing, .overflow]

  let requests: BarRequests
  let items: BarItems
  /// Nil if the page has no field, or has it elsewhere.
  let search: SearchRequest?
  /// The page that may scroll beneath the bar.
  let content: Node
  /// The page's, whose type size is not yet limited to a bar's.
  let environment: EnvironmentValues

  var isShown: Bool {
    guard requests[.navigationBar].visibility != .hidden else { return false }
    let hasItems = Self.slots.contains { !items[$0].isEmpty }
    return hasItems || requests.title != nil || search != nil
  }

  /// Whether the bar has a search field or is in the large mode, with a title or without.
  var isTall: Bool { isInLargeMode || search != nil }

  /// A bar that shares its row reaches up through all the room that the tab bar has taken.
  var head: BarHeadFigures {
    guard sharesRow else { return figures.head }
    let tabBarHeight = figures.head.clearance + figures.rowHeight.height(in: environment) + figures.paddingBelowRow
    return BarHeadFigures(clearance: tabBarHeight, rises: [])
  }

  /// What the picture lacks, where the bar meets an iPad's tab bar.
  var gap: String? {
    guard isShown else { return nil }
    if requests.heldTabBarEdge == .top {
      return "An iPad's tab bar is drawn below the bar of a navigation stack around it, and not in the same row."
    }
    guard sharesRow, !items[.principal].isEmpty || requests.hasTitleMenu else { return nil }
    return "Principal toolbar items and title menus are not drawn where an iPad's tab bar takes their place."
  }

  private var sharesRow: Bool { environment[EnclosingTab.self].sharesTopRow }

  private var isInLargeMode: Bool { requests.displayMode != .inline && environment.verticalSizeClass != .compact }

  private var hasLargeTitle: Bool {
    guard requests.title != nil, isInLargeMode else { return false }
    let isScrolled = (environment[ScrollSettings.self].options.offset ?? 0) > 0 || requests.isScrolledByStep
    return !isScrolled
  }

  private var figures: NavigationBarFigures { environment.look.containers.bars.navigationBar }

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      row
      if hasLargeTitle, let title = requests.title { largeTitle(title) }
      if let search { searchField(search) }
    }
    .padding(.top, figures.head.clearance)
    .padding(.horizontal, environment.barMargin)
    .changingEnvironment { $0.enterBar(requests[.navigationBar]) }
    .background { BarBackdrop(edge: .top, appearance: requests[.navigationBar], content: content) }
  }

  private var row: some View {
    let layout = BarRowLayout(titleMargin: figures.inlineTitle.margin, idealHeight: figures.rowHeight.standard)
    return layout {
      BarItemRow(items: items[.leading], slot: .leading).markedAsTabBarNeighbour(sharesRow)
      HStack(spacing: figures.inlineTitle.spacing) { if !sharesRow { middle } }
      trailingItems.markedAsTabBarNeighbour(sharesRow)
    }
    .frame(height: figures.rowHeight.height(in: environment))
    .padding(.bottom, figures.paddingBelowRow)
  }

  private var trailingItems: Resolver {
    Resolver { context, list in
      var nodes = items[.trailing]
      if !items[.overflow].isEmpty {
        let figures = environment.look.containers.bars.items
        let symbol = Image(systemName: figures.overflowSymbol).imageScale(figures.symbolScale)
        nodes += context.secondary.nodes(of: symbol.foregroundStyle(figures.tint))
      }
      BarItemRow(items: nodes, slot: .trailing)._resolve(in: context, into: &list)
    }
  }

  @ViewBuilder private var middle: some View {
    if !items[.principal].isEmpty {
      Resolver(items[.principal])
    } else if !hasLargeTitle, let title = requests.title {
      let inline = figures.inlineTitle
      inlineTitle(title)
      if requests.hasTitleMenu {
        Image(systemName: "chevron.down.circle.fill")
          .font(inline.menuChevronFont)
          .foregroundStyle(inline.menuChevronColor)
      }
    }
  }

  @ViewBuilder private func inlineTitle(_ title: Text) -> some View {
    if let subtitle = requests.subtitle, let style = figures.subtitle {
      VStack(spacing: 0) {
        title.font(style.inlineTitleFont).usersContent()
        subtitle.font(style.inlineFont).foregroundStyle(style.color).usersContent()
      }
    } else {
      title.font(figures.inlineTitle.font).usersContent()
    }
  }

  private func largeTitle(_ title: Text) -> some View {
    let large = figures.largeTitle
    return VStack(alignment: .leading, spacing: 0) {
      title.font(large.font).usersContent()
      if let subtitle = requests.subtitle, let style = figures.subtitle {
        subtitle.font(style.largeFont).foregroundStyle(style.color).usersContent()
      }
    }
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
