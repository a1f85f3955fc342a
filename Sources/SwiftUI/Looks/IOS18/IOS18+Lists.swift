extension IOS18 {
  static let lists = ListFigures(
    kinds: ListKinds(plain: plainList, grouped: groupedList, insetGrouped: groupedList),
    section: listSection, edge: listEdge, row: listRow, separator: rowSeparator, editing: listEditing, label: listLabel,
    disclosure: disclosureRow, outline: outlineBranch, table: table)

  /// One pixel of the pictures that were measured.
  private static let third: CGFloat = 1 / 3

  /// By eye.
  private static let plainList = ListKindFigures(
    backgroundColor: SystemColor.background, rowColor: SystemColor.background,
    headerFont: .subheadline.weight(.semibold), capitalizesHeaders: false,
    paddingAboveFirstHeader: 6, paddingAboveHeader: 26, paddingBelowHeader: 7)

  /// Measured: the snapshot tests of Home Assistant and of Cash App's AccessibilitySnapshot. The header's tight leading
  /// is by eye, after the footer's. The button's font is from a snapshot of Bitwarden Authenticator, which shows a symbol.
  private static let groupedList = ListKindFigures(
    backgroundColor: SystemColor.groupedBackground, rowColor: SystemColor.secondaryGroupedBackground,
    headerFont: .footnote.leading(.tight), headerButtonFont: .body, capitalizesHeaders: true,
    paddingAboveFirstHeader: 17, paddingAboveHeader: 17, paddingBelowHeader: 6)

  /// Measured: Home Assistant's snapshot tests. The wide margin is in those at 390 pt and in a screenshot of Skip Notes
  /// at 393 pt, and the narrow one in storyboards at 375 pt. The compact spacing is by eye.
  private static let listSection = ListSectionFigures(
    spacing: 35 + third, compactSpacing: 12, spaceAboveFirstRows: 35, cardRadius: 10, leastWidthForWideMargin: 390)

  /// Measured: the snapshot tests of Home Assistant and of AccessibilitySnapshot. The prominent font is by eye.
  private static let listEdge = ListEdgeFigures(
    paddingAboveFooter: 6, paddingBelowFooter: 12, prominentHeaderFont: .title3.weight(.semibold),
    footerFont: .footnote.leading(.tight), color: SystemColor.secondaryLabel)

  /// Measured: the minimum height, in a screenshot of Tune-Out; the padding, in the snapshot tests of Home Assistant and
  /// RSSReader; the stacked spacing, in those of SpeziViews; and the snug heights, in a screenshot of Skip Notes, where
  /// a title, a field, a switch and a date picker of 24 to 36 pt all have rows of 44. The rest is by eye.
  private static let listRow = ListRowFigures(
    minimumHeight: .fixed(44), verticalPadding: 11, tallestSnugContent: 36, tallestSnugAccessory: 31,
    accessorySpacing: 12, stackedSpacing: nil, selectedColor: SystemColor.gray4,
    badgeColor: SystemColor.secondaryLabel, destructiveColor: .red)

  /// Measured: Home Assistant's snapshot tests.
  private static let rowSeparator = RowSeparatorFigures(
    color: SystemColor.separator, thickness: nil, keepsTrailingMargin: false)

  /// By eye.
  private static let listEditing = ListEditingFigures(
    symbolScale: .large, selectedColor: .accentColor, unselectedColor: SystemColor.gray3, deleteColor: .red,
    gripColor: SystemColor.gray3, doneWeight: .semibold)

  /// Measured: the column and the spacing, in a screenshot of Skip Notes. The rest is by eye.
  private static let listLabel = ListLabelFigures(
    iconScale: .large, iconWidth: 28, sideOverhang: 6, verticalOverhang: 0, spacing: 16, monochromeTint: .gray)

  /// Measured: a screenshot of Skip Notes, and Home Assistant's snapshot tests. The line's width is by eye.
  private static let disclosureRow = DisclosureRowFigures(
    chevronSize: CGSize(width: 7, height: 12 - third), chevronLineWidth: 2,
    chevronColor: SystemColor.label.opacity(0.25), spacing: 11, trailingInset: 2 * third, disabledOpacity: 0.5)

  /// By eye.
  private static let outlineBranch = OutlineBranchFigures(chevronFont: .footnote.weight(.semibold))

  /// By eye.
  private static let table = TableFigures(columnSpacing: 16, titleFont: .headline)
}
