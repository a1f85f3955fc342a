extension IOS18 {
  /// By eye.
  static let menuPicker = MenuPickerFigures(
    font: .body,
    arrowsFont: .footnote.weight(.medium),
    gap: 4,
    padding: ControlPadding(horizontal: 12, vertical: 7),
    quietColor: SystemColor.secondaryLabel)

  /// By eye.
  static let pickerRows = PickerRowFigures(
    checkmarkWeight: .semibold,
    linkValueColor: SystemColor.secondaryLabel,
    linkChevronColor: SystemColor.tertiaryLabel)

  /// Measured: the height, the overhang and the grey, from a snapshot of martinomamic/RSSReader. The rest is by eye.
  static let segments = SegmentFigures(
    height: 32,
    overhang: 1,
    cornerRadius: 9,
    fill: SystemColor.tertiaryFill,
    font: .system(size: 13, weight: .medium),
    chosenFont: .system(size: 13, weight: .semibold),
    labelColor: SystemColor.label,
    labelPadding: 6,
    idealLabelPadding: 10,
    divider: .init(size: CGSize(width: 1, height: 16), color: SystemColor.quaternaryLabel),
    highlight: .init(
      inset: 2,
      cornerRadius: 7,
      color: Color(light: 0xFFFFFF, dark: 0x636366),
      shadowColor: .black.opacity(0.06),
      shadowSpread: 0.5))

  /// By eye.
  static let wheel = WheelFigures(
    height: 216,
    radius: 89,
    rowAngle: 0.36,
    rowsEachSide: 3,
    otherRowOpacity: 0.45,
    font: .system(size: 21, weight: .regular),
    band: .init(height: 34, inset: 9, cornerRadius: 8, color: SystemColor.quaternaryFill))

  /// By eye.
  static let colorWell = ColorWellFigures(
    diameter: 28,
    ringWidth: 3,
    hues: [.red, .purple, .blue, .cyan, .green, .yellow, .orange, .red],
    swatchInset: 5)

  /// Measured: the height of 36 and the grey, from a screenshot of skiptools/skipapp-notes. The rest is by eye.
  static let datePills = DatePillFigures(
    textStyle: .body,
    textColor: SystemColor.label,
    padding: ControlPadding(horizontal: 11, vertical: 7),
    cornerRadius: 8,
    fill: SystemColor.tertiaryFill,
    gap: 4)

  /// By eye.
  static let dateWheels = DateWheelFigures(
    width: 320,
    font: .system(size: 22, weight: .regular),
    drumWidths: .init(
      month: 140, day: 50, year: 90,
      weekdayAndDate: 140,
      hourOf12: 45, minuteOf12HourClock: 50, halfDay: 55,
      hourOf24: 55, minuteOf24HourClock: 55))

  /// By eye.
  static let monthGrid = MonthGridFigures(
    margin: 8,
    header: .init(
      height: 48,
      gap: 6,
      titleFont: .system(size: 17, weight: .semibold),
      titleColor: SystemColor.label,
      titleChevronFont: .system(size: 13, weight: .bold),
      arrowFont: .system(size: 20, weight: .medium),
      extraArrowGap: 22),
    weekdays: .init(font: .system(size: 13, weight: .semibold), color: SystemColor.tertiaryLabel, gapBelow: 4),
    day: .init(
      side: 44,
      font: .system(size: 20, weight: .regular),
      chosenFont: .system(size: 20, weight: .semibold),
      color: SystemColor.label,
      outOfRangeColor: SystemColor.tertiaryLabel,
      discOpacity: 0.12),
    timeTitleFont: .body)
}
