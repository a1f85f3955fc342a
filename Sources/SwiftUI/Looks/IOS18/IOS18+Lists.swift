extension IOS18 {
  static let lists = ListFigures(
    kinds: ListKinds(plain: plainList, grouped: groupedList, insetGrouped: groupedList),
    section: listSection, edge: listEdge, row: listRow, editing: listEditing, label: listLabel,
    disclosure: disclosureRow, outline: outlineBranch, table: table)

  /// By eye.
  private static let plainList = ListKindFigures(
    backgroundColor: SystemColor.background, rowColor: SystemColor.background,
    headerFont: .subheadline.weight(.semibold), capitalizesHeaders: false,
    paddingAboveFirstHeader: 6, paddingAboveHeader: 26)

  /// Measured: the colours and the header's font and case, in Home Assistant's snapshot tests. The paddings are by eye.
  private static let groupedList = ListKindFigures(
    backgroundColor: SystemColor.groupedBackground, rowColor: SystemColor.secondaryGroupedBackground,
    headerFont: .footnote, capitalizesHeaders: true,
    paddingAboveFirstHeader: 15, paddingAboveHeader: 15)

  /// Measured: the spacing, the space above the first rows and the radius, in Home Assistant's snapshot tests. The rest
  /// is by eye.
  private static let listSection = ListSectionFigures(
    spacing: 35, compactSpacing: 12, spaceAboveFirstRows: 35, spaceAboveFirstHeader: 17.5,
    cardRadius: 10, cardPadding: 16)

  /// By eye.
  private static let listEdge = ListEdgeFigures(
    paddingBelowHeader: 7, footerPadding: 7, prominentHeaderFont: .title3.weight(.semibold), footerFont: .footnote,
    color: SystemColor.secondaryLabel)

  /// Measured: the minimum height, in a screenshot of Tune-Out, and the padding, in Home Assistant's snapshot tests. The
  /// rest is by eye.
  private static let listRow = ListRowFigures(
    minimumHeight: 44, verticalPadding: 11, greatestVerticalPadding: 18,
    snugFit: SnugFit(tallestContent: 35, countedHeight: 22), accessorySpacing: 12,
    selectedColor: SystemColor.gray4, separatorColor: SystemColor.separator, badgeColor: SystemColor.secondaryLabel,
    destructiveColor: .red)

  /// By eye.
  private static let listEditing = ListEditingFigures(
    symbolScale: .large, selectedColor: .accentColor, unselectedColor: SystemColor.gray3, deleteColor: .red,
    gripColor: SystemColor.gray3, doneWeight: .semibold)

  /// By eye.
  private static let listLabel = ListLabelFigures(iconScale: .large, iconWidth: 28, spacing: 12, monochromeTint: .gray)

  /// By eye.
  private static let disclosureRow = DisclosureRowFigures(
    chevronSize: CGSize(width: 7, height: 12), chevronLineWidth: 2, chevronColor: SystemColor.tertiaryLabel,
    spacing: 11, disabledOpacity: 0.5)

  /// By eye.
  private static let outlineBranch = OutlineBranchFigures(chevronFont: .footnote.weight(.semibold))

  /// By eye.
  private static let table = TableFigures(columnSpacing: 16, titleFont: .headline)
}
