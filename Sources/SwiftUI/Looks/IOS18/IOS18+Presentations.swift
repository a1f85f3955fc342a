extension IOS18 {
  /// Measured: the dimming in the light, in a screenshot of dalerkhudoyarov/ios-products-app. The rest is by eye.
  static let presentations = PresentationFigures(
    sheet: sheet, popover: popover, alert: alert, accessibilityAlertWidth: 402,
    alertDimming: Color(light: 0x000000, 0.2, dark: 0x000000, 0.48), actionSheet: actionSheet,
    dialogInPopover: dialogInPopover, menu: menu, animation: .spring(duration: 0.45))

  /// Measured: the medium detent, the radius, the grabber and the dimming in the light, in screenshots of mvolkmann/blog.
  /// The rest is by eye.
  private static let sheet = SheetFigures(
    topGap: 10, leastTop: 40, mediumShare: 0.56, cornerRadius: 10,
    grabber: .init(size: CGSize(width: 36, height: 5), topPadding: 5, color: SystemColor.tertiaryLabel),
    dimming: Color(light: 0x000000, 0.12, dark: 0x000000, 0.29), recess: .init(sideMargin: 16, peek: 10),
    formSize: CGSize(width: 580, height: 650), pageSize: CGSize(width: 810, height: 1_200), leastMarginOnPad: 20,
    inspectorWidth: 320)

  /// By eye.
  private static let cardShadow = SoftShadowFigures(
    spreads: Array(stride(from: 44, through: -4, by: -2)), drop: 8, color: .black.opacity(0.004))

  /// Measured: the light fill, in a screenshot of mvolkmann/blog. The rest is by eye.
  private static let menuSurface = CardSurface(
    frost: FrostFigures(veil: Color(light: 0xF4F5F5, 0.85, dark: 0x292929, 0.85), radius: 24, saturation: 1.8),
    shadow: cardShadow)

  /// By eye.
  private static let popover = PopoverFigures(
    cornerRadius: 13, arrow: CGSize(width: 26, height: 13), screenMargin: 10, surface: menuSurface)

  /// Measured: the card, the header and the rows, in screenshots of rn-nui/alert; the fill in the light in one of
  /// dalerkhudoyarov/ios-products-app, and in the dark in one of cewitte/CupcakeCorner. Fields are by eye.
  private static let alert = DialogCardFigures(
    width: 270, cornerRadius: 13,
    surface: CardSurface(
      frost: FrostFigures(veil: Color(light: 0xF9F9F9, 0.82, dark: 0x272626, 0.82), radius: 24, saturation: 1.8)),
    header: .init(
      alignment: .center, titleFont: .headline, titleColor: SystemColor.label, messageFont: .footnote,
      messageColor: SystemColor.label, insets: EdgeInsets(top: 19, leading: 16, bottom: 21, trailing: 16),
      bottomPaddingOfOneText: 20, spacing: 4, spacingAboveFields: 12),
    buttons: DialogButtonFigures(
      font: .body, cancelFont: .headline, color: .accentColor, destructiveColor: .red,
      disabledColor: SystemColor.tertiaryLabel, leastHeight: 44, padding: CGSize(width: 12, height: 10)),
    hairlineColor: SystemColor.separator)

  /// Measured: the margins, the header and the rows, in a screenshot of rn-nui/alert. The greatest width is by eye.
  private static let actionSheet: ActionSheetFigures = {
    var card = alert
    card.width = 424
    card.header.titleFont = .footnote.weight(.semibold)
    card.header.titleColor = SystemColor.secondaryLabel
    card.header.messageColor = SystemColor.secondaryLabel
    card.header.insets = EdgeInsets(top: 43.0 / 3, leading: 16, bottom: 59.0 / 3, trailing: 16)
    card.header.bottomPaddingOfOneText = 43.0 / 3
    card.header.spacing = 12
    card.buttons.font = .title3
    card.buttons.cancelFont = .title3.weight(.semibold)
    card.buttons.leastHeight = 57
    return ActionSheetFigures(card: card, margin: 8, cancelColor: Color(light: 0xFFFFFF, dark: 0x2C2C2E))
  }()

  /// By eye.
  private static let dialogInPopover: DialogCardFigures = {
    var card = actionSheet.card
    card.width = 304
    return card
  }()

  /// Measured: the card, the rows and the break, in screenshots of mvolkmann/blog and need-more-coffee-js/EffectiveMobile.
  /// The header and the distances around the card are by eye.
  private static let menu = MenuFigures(
    width: 250, cornerRadius: 13, surface: menuSurface, verticalPadding: 0, gap: 6, screenMargin: 8,
    row: .init(
      font: .body, color: SystemColor.label, destructiveColor: .red, disabledColor: SystemColor.tertiaryLabel,
      leastHeight: 44, insets: EdgeInsets(top: 11, leading: 16, bottom: 11, trailing: 16), hasLeadingIcon: false,
      iconWidth: 24, iconSpacing: 8, tickFont: .footnote.weight(.semibold), tickWidth: 16, tickInset: 11,
      hairlineColor: SystemColor.separator),
    sectionBreak: .init(thickness: 8, insets: EdgeInsets(), color: Color(light: 0x000000, 0.08, dark: 0x000000, 0.16)),
    header: MinorText(font: .footnote, style: .secondary), headerPadding: 8)
}
