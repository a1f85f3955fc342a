extension IOS18 {
  static let bars = BarFigures(
    page: page, backdrop: barBackdrop, items: barItems, navigationBar: navigationBar, searchField: searchField,
    bottomBar: bottomBar, tabBar: tabBar, tabItem: tabItem, tabBadge: tabBadge, pageDots: pageDots)

  /// By eye.
  private static let page = PageFigures(backgroundColor: SystemColor.background, columnWidth: 320)

  /// By eye. The colour is opaque, since without a blur a translucent bar would let text show through.
  private static let barBackdrop = BarBackdropFigures(
    color: Color(light: 0xF9F9F9, dark: 0x161616), hairlineColor: SystemColor.separator)

  /// By eye.
  private static let barItems = BarItemFigures(
    typeSizes: .large ... .xxLarge, symbolScale: .large, leastButtonLength: 44, spacing: 16,
    principalFont: .body, emphasizedFont: .headline)

  /// Measured: the standard row and the large title's font and height, from frames in the storyboards of open-source
  /// apps and from XCUITest dumps. The rest is by eye.
  private static let navigationBar = NavigationBarFigures(
    rowHeight: .init(standard: 44, compactBothWays: 32, regularBothWays: 50),
    inlineTitle: .init(
      font: .headline, margin: 8, spacing: 4, menuChevronFont: .footnote, menuChevronColor: SystemColor.tertiaryLabel),
    largeTitle: .init(
      font: .largeTitle.bold(), smallestTypeSize: .large, topPadding: 3, bottomPadding: 8, leastHeight: 52),
    paddingAboveSearch: 1, paddingBelowSearch: 15)

  /// By eye.
  private static let searchField = SearchFieldFigures(
    leastHeight: 36, horizontalPadding: 8, verticalPadding: 7, spacing: 6, cornerRadius: 10,
    textColor: SystemColor.label, promptColor: SystemColor.secondaryLabel, backgroundColor: SystemColor.tertiaryFill)

  /// By eye.
  private static let bottomBar = BottomBarFigures(height: 49, margin: 16)

  /// By eye.
  private static let tabBar = TabBarFigures(height: 49, compactHeight: 32, mostItems: 5)

  /// By eye.
  private static let tabItem = TabBarItemFigures(
    stacked: .init(iconFont: .system(size: 23), titleFont: .system(size: 10, weight: .medium), spacing: 1),
    inline: .init(iconFont: .system(size: 18), titleFont: .system(size: 13, weight: .medium), spacing: 6),
    iconBox: CGSize(width: 48, height: 30), stackedTitleHeight: 12, stackedTopPadding: 4, unselectedColor: .gray)

  /// By eye.
  private static let tabBadge = TabBadgeFigures(
    font: .system(size: 13), textColor: .white, color: .red, horizontalPadding: 5, leastDiameter: 18, overlap: 8,
    rise: 4)

  /// By eye.
  private static let pageDots = PageDotsFigures(
    mostDots: 11, diameter: 8, spacing: 10, selectedColor: .white, unselectedColor: .white.opacity(0.45),
    horizontalPadding: 12, verticalPadding: 9, bottomMargin: 11, backgroundColor: .gray, backgroundOpacity: 0.45)
}
