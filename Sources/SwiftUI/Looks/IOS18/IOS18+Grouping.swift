extension IOS18 {
  /// By eye.
  static let controlGroup = ControlGroupFigures(gap: 16)

  /// By eye.
  static let disclosureGroup = DisclosureGroupFigures(indent: 20, headerPadding: 4)

  /// By eye.
  static let groupBox = GroupBoxFigures(
    padding: 16,
    cornerRadius: 8,
    labelFont: .headline,
    fill: SystemColor.secondaryBackground,
    nestedFill: SystemColor.tertiaryBackground)

  /// Measured: snapshots of martinomamic/RSSReader, at the default and the largest type size. The padding is by eye.
  static let unavailableContent = UnavailableContentFigures(
    padding: ControlPadding(horizontal: 32, vertical: 16),
    gap: 3,
    icon: .init(size: 48, growsWith: .title2, weight: .regular, style: .secondary, gapBelow: 16),
    titleFont: .title2.bold(),
    description: MinorText(font: .subheadline, style: .secondary),
    actionFont: .subheadline,
    actionSize: .small,
    extraActionGap: 17)
}
