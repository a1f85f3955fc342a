extension IOS26 {
  /// Measured: 16 pt at 402 pt wide, in Cash App's AccessibilitySnapshot, and 20 pt at 420, in a screenshot of Skip
  /// Showcase. Both agree with iOS 18.
  static let systemLengths = IOS18.containers.lengths

  static var lists: ListFigures {
    var lists = IOS18.lists
    lists.kinds = ListKinds(plain: plainList, grouped: groupedList, insetGrouped: groupedList)
    lists.section = listSection
    lists.edge = listEdge
    lists.row = listRow
    lists.separator = rowSeparator
    lists.label = listLabel
    lists.disclosure = disclosureRow
    return lists
  }

  /// By eye, after the grouped list's header.
  private static var plainList: ListKindFigures {
    var kind = IOS18.lists.kinds.plain
    kind.headerFont = .headline
    kind.paddingAboveFirstHeader = 10
    kind.paddingBelowHeader = 10
    return kind
  }

  /// Measured: AccessibilitySnapshot's snapshot tests, and a screenshot of Purchasely's Shaker. The weight is by eye.
  private static var groupedList: ListKindFigures {
    var kind = IOS18.lists.kinds.grouped
    kind.headerFont = .headline
    kind.headerButtonFont = nil
    kind.capitalizesHeaders = false
    kind.paddingAboveFirstHeader = 10
    kind.paddingAboveHeader = 10
    kind.paddingBelowHeader = 10
    return kind
  }

  /// Measured: Home Assistant's snapshot tests. Lists have the same margin as bars.
  private static var listSection: ListSectionFigures {
    var section = IOS18.lists.section
    section.spacing = 35
    section.cardRadius = 26
    section.leastWidthForWideMargin = systemLengths.leastWidthForWideMargin
    return section
  }

  /// Measured: the snapshot tests of Home Assistant and of AccessibilitySnapshot.
  private static var listEdge: ListEdgeFigures {
    var edge = IOS18.lists.edge
    edge.paddingAboveFooter = 8
    edge.paddingBelowFooter = 6
    return edge
  }

  /// Measured: the snapshot tests of Home Assistant and SpeziViews, and screenshots of Skip Showcase and Shaker. A switch
  /// leaves its row at the minimum height, while a segmented picker and two lines of captions get their whole padding.
  private static var listRow: ListRowFigures {
    var row = IOS18.lists.row
    row.minimumHeight = .paddedLine
    row.verticalPadding = 15
    row.tallestSnugContent = 0
    row.stackedSpacing = 4
    return row
  }

  /// Measured: Home Assistant's snapshot tests, and a screenshot of prayer-time for the dark colour. They show #E8E8E8
  /// and #38383B on a card; that the colours are translucent is by eye.
  private static let rowSeparator = RowSeparatorFigures(
    color: Color(light: 0x3C3C43, 0.12, dark: 0x545458, 0.5), thickness: 1, keepsTrailingMargin: true)

  /// Measured: a screenshot of Meshtastic, where no symbol makes its label taller. How far an icon may reach is by eye.
  private static var listLabel: ListLabelFigures {
    var label = IOS18.lists.label
    label.iconWidth = 24
    label.verticalOverhang = 6
    return label
  }

  /// Measured: a screenshot of Skip Showcase, and Home Assistant's snapshot tests.
  private static var disclosureRow: DisclosureRowFigures {
    var disclosure = IOS18.lists.disclosure
    disclosure.chevronColor = SystemColor.tertiaryLabel
    disclosure.spacing = 12
    disclosure.trailingInset = 2 + 1 / 3
    return disclosure
  }
}
