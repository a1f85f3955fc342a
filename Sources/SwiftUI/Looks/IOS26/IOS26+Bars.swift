/// The screenshots named here are those of AN01KU/Money-Manager-iOS, jdpedrie/psmith and skiptools/skipapp-showcase.
extension IOS26 {
  static let bars: BarFigures = {
    var bars = IOS18.containers.bars
    bars.backdrop.softEdge = softEdge
    bars.items = barItems
    bars.navigationBar = navigationBar
    // Measured: in a screenshot of AN01KU/Money-Manager-iOS, the same chevron stands alone on its glass.
    bars.backButton.overhang = 0
    bars.backButton.titleSpacing = nil
    bars.searchField = searchField
    bars.bottomBar = bottomBar
    bars.tabBar = tabBar
    bars.tabItem = tabItem
    return bars
  }()

  /// Measured: the unselected tabs of Showcase, and in the dark of olcayertas/prayer-time.
  private static let inkOnGlass = Color(light: 0x19191C, dark: 0xFFFFFF)

  /// Measured: the bottom, from the text under Showcase's tab bar. The top is by eye.
  private static let softEdge = SoftEdgeFigures(
    top: .init(lead: 14, depth: 22, strength: 0.88), bottom: .init(lead: 24, depth: 45, strength: 0.8))

  /// Measured: the length and the text's padding in Money Manager, and the symbols' spacing in psmith. The rest is by
  /// eye.
  private static var barItems: BarItemFigures {
    var items = IOS18.containers.bars.items
    items.spacing = 12
    items.color = inkOnGlass
    items.overflowSymbol = "ellipsis"
    items.glass = GlassItemFigures(
      length: 44, lengthInBottomBar: bottomBar.height, textPadding: 16, symbolPadding: 6, symbolSpacing: 12,
      prominentLabelColor: .white)
    return items
  }

  private static var navigationBar: NavigationBarFigures {
    var bar = IOS18.containers.bars.navigationBar
    // Measured: in psmith the items begin at the safe area, and the bar ends 54 below it. In Money Manager's sheet,
    // which has no margin, they begin 16 down.
    bar.head = BarHeadFigures(clearance: 16, rises: [])
    bar.paddingBelowRow = 10
    // By eye: the other size classes, the title's margin and the subtitles.
    bar.rowHeight = .init(standard: 44, compactBothWays: 44, regularBothWays: 44, inSheet: 44)
    bar.inlineTitle.margin = 12
    bar.subtitle = .init(
      inlineTitleFont: .subheadline.weight(.semibold), inlineFont: .caption, largeFont: .subheadline,
      color: SystemColor.secondaryLabel)
    return bar
  }

  /// Measured: in Showcase.
  private static var searchField: SearchFieldFigures {
    var field = IOS18.containers.bars.searchField
    field.leastHeight = 44
    field.cornerRadius = .infinity
    field.horizontalPadding = 12
    field.spacing = 7
    field.symbolColor = SystemColor.label
    return field
  }

  /// By eye.
  private static let bottomBar = BottomBarFigures(
    height: 48,
    floating: .init(margin: 28, topPadding: 10, foot: .init(clearance: 28, tallestHomeIndicator: 34, gapAboveBar: 8)))

  /// Measured: in Showcase and Money Manager, and in the dark of olcayertas/prayer-time.
  private static let tabSelectionColor = Color(light: 0x000000, 0.07, dark: 0x000000, 0.4)

  /// Measured: the height, the margins and the items, from Showcase's three tabs and Money Manager's four. The compact
  /// height and the search tab are by eye.
  private static let tabBar = TabBarFigures(
    height: 62, compactHeight: 44, mostItems: 5,
    floating: FloatingTabBarFigures(
      items: .init(leastPitch: 86, overlap: 8, labelPadding: 20, labelGap: 18), leastItemsToFill: 4, margin: 21,
      foot: .init(clearance: 21, tallestHomeIndicator: 34, gapAboveBar: 8), inset: 4,
      selectionColor: tabSelectionColor, spacing: 8, searchHeight: 48,
      searchMargin: 28),
    top: topTabBar)

  /// Measured: the items' height, padding and place, from view hierarchies of iPadOS 27 and iOS 26 in
  /// kaeawc/auto-mobile. The rest is by eye.
  private static let topTabBar = TopTabBarFigures(
    item: .init(
      height: 36, font: .body.weight(.medium), selectedFont: .body.weight(.medium), titlePadding: 16, iconWidth: 48,
      unselectedColor: inkOnGlass, selectionColor: tabSelectionColor),
    inset: 4, margin: 12)

  /// Measured: the places of a stacked icon and title, in Showcase. The title's weight is by eye.
  private static var tabItem: TabBarItemFigures {
    var item = IOS18.containers.bars.tabItem
    item.stacked.titleFont = .system(size: 10, weight: .semibold)
    item.stacked.spacing = 0
    item.stackedTopPadding = -2
    item.unselectedColor = inkOnGlass
    return item
  }
}
