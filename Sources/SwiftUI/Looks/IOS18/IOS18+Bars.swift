extension IOS18 {
  static let bars = BarFigures(
    page: page, margin: barMargin, backdrop: barBackdrop, items: barItems, navigationBar: navigationBar,
    backButton: backButton, searchField: searchField,
    bottomBar: bottomBar, tabBar: tabBar, tabItem: tabItem, tabBadge: tabBadge, pageDots: pageDots)

  /// By eye.
  private static let page = PageFigures(backgroundColor: SystemColor.background, columnWidth: 320)

  /// Measured: a large title's x at 393 and 430 pt, in screenshots of skiptools/skipapp-notes and Tune-Out/Tune-Out.
  private static let barMargin = BarMarginFigures(narrow: 16, wide: 20, leastWidthForWide: 414)

  /// Measured: the light hairline, in a screenshot of martinomamic/RSSReader. The dark one is by eye.
  private static let barBackdrop = BarBackdropFigures(
    material: .bar, hairlineColor: Color(light: 0x000000, 0.3, dark: 0xFFFFFF, 0.15))

  /// By eye.
  private static let barItems = BarItemFigures(
    typeSizes: .large ... .xxLarge, symbolScale: .large, leastButtonLength: 44, spacing: 16,
    principalFont: .body, emphasizedFont: .headline, color: .accentColor, overflowSymbol: "ellipsis.circle")

  /// Measured: the bar ends at 97.67 under a margin of 59 (snapshots of home-assistant/iOS), and at 100.33 under one of
  /// 62 (a screenshot of martinomamic/RSSReader). The iPhone Air's 68 is by eye, since it never ran iOS 18.
  private static let barHead = BarHeadFigures(
    clearance: 0, rises: [.init(margins: 58...60, length: 16.0 / 3), .init(margins: 61...69, length: 17.0 / 3)])

  /// Measured: the standard row and the large title's font and height, from frames in the storyboards of open-source
  /// apps and from XCUITest dumps. The rest is by eye.
  private static let navigationBar = NavigationBarFigures(
    head: barHead, rowHeight: .init(standard: 44, compactBothWays: 32, regularBothWays: 50, inSheet: 56),
    paddingBelowRow: 0,
    inlineTitle: .init(
      font: .headline, margin: 8, spacing: 4, menuChevronFont: .footnote, menuChevronColor: SystemColor.tertiaryLabel),
    largeTitle: .init(
      font: .largeTitle.bold(), smallestTypeSize: .large, topPadding: 3, bottomPadding: 8, leastHeight: 52),
    paddingAboveSearch: 1, paddingBelowSearch: 15)

  /// Measured: the chevron and the title's place, in a screenshot of dalerkhudoyarov/ios-products-app. The rest is by eye.
  private static let backButton = BackButtonFigures(
    chevronSize: CGSize(width: 11, height: 19), lineWidth: 2.5, overhang: 20.0 / 3, titleSpacing: 9,
    mostTitleShare: 0.28)

  /// By eye.
  private static let searchField = SearchFieldFigures(
    leastHeight: 36, horizontalPadding: 8, verticalPadding: 7, spacing: 6, cornerRadius: 10,
    textColor: SystemColor.label, promptColor: SystemColor.secondaryLabel, symbolColor: SystemColor.secondaryLabel,
    backgroundColor: SystemColor.tertiaryFill)

  /// Measured: from the centres of the items in a screenshot of skiptools/skipapp-notes.
  private static let bottomBar = BottomBarFigures(height: 44)

  /// Measured: the height, in a screenshot of martinomamic/RSSReader. The rest is by eye.
  private static let tabBar = TabBarFigures(height: 49, compactHeight: 32, mostItems: 5, top: topTabBar)

  /// Measured, to about 3 pt: the height, the titles' size and padding, and the dark colours, from the Clock app in a
  /// slide of Apple's WWDC24 session 10147. The rest is by eye.
  private static let topTabBar = TopTabBarFigures(
    item: .init(
      height: 34, font: .body.weight(.medium), selectedFont: .headline, titlePadding: 16, iconWidth: 46,
      unselectedColor: SystemColor.secondaryLabel, selectionColor: Color(light: 0xFFFFFF, 1, dark: 0xFFFFFF, 0.11)),
    inset: 4, margin: 8, panel: .init(material: .bar, shade: Color(light: 0x767680, 0.12, dark: 0x767680, 0.24)))

  /// Measured: the places of a stacked icon and title, in the same screenshot. The rest is by eye.
  private static let tabItem = TabBarItemFigures(
    stacked: .init(iconFont: .system(size: 23), titleFont: .system(size: 10, weight: .medium), spacing: 3),
    inline: .init(iconFont: .system(size: 18), titleFont: .system(size: 13, weight: .medium), spacing: 6),
    iconBox: CGSize(width: 48, height: 30), stackedTitleHeight: 12, stackedTopPadding: 2, unselectedColor: .gray)

  /// By eye.
  private static let tabBadge = TabBadgeFigures(
    font: .system(size: 13), textColor: .white, color: .red, horizontalPadding: 5, leastDiameter: 18, overlap: 8,
    rise: 4)

  /// By eye.
  private static let pageDots = PageDotsFigures(
    mostDots: 11, diameter: 8, spacing: 10, selectedColor: .white, unselectedColor: .white.opacity(0.45),
    horizontalPadding: 12, verticalPadding: 9, bottomMargin: 11, backgroundColor: .gray, backgroundOpacity: 0.45)
}
