extension IOS26 {
  static let presentations: PresentationFigures = {
    var presentations = IOS18.containers.presentations
    presentations.sheet = sheet
    presentations.popover = popover
    presentations.alert = alert
    presentations.actionSheet = nil
    presentations.dialogInPopover = dialogInPopover
    presentations.menu = menu
    return presentations
  }()

  /// Measured: the light veil, from a sheet in a screenshot of scastiel/kado. The blur and the dark veil are by eye.
  private static let thickGlass = CardSurface(
    frost: FrostFigures(veil: Color(light: 0xFAFAFC, 0.72, dark: 0x262628, 0.78), radius: 20, saturation: 1.8),
    rim: (glass.regular.rimColor, glass.rimWidth), shadow: glass.shadow)

  /// Over a page that is not dimmed, only a deeper shadow sets a card apart.
  private static var raisedGlass: CardSurface {
    var surface = thickGlass
    surface.shadow = IOS18.containers.presentations.menu.surface.shadow
    return surface
  }

  /// Measured: the medium detent, the margin, the radii and the grabber, in screenshots of idoodler/LabImporter and
  /// scastiel/kado. A large sheet's top follows from them.
  private static var sheet: SheetFigures {
    var sheet = IOS18.containers.presentations.sheet
    sheet.topGap = 0
    sheet.leastTop = 30
    sheet.cornerRadius = 38
    sheet.dimming = Color(light: 0x000000, 0.2, dark: 0x000000, 0.48)
    sheet.floating = .init(margin: 8, footRadius: 56, surface: thickGlass)
    sheet.recess = nil
    return sheet
  }

  /// The radius and the arrow are those that iamcgn/swiftui-web gives, and were not checked.
  private static let popover = PopoverFigures(
    cornerRadius: 32.5, arrow: CGSize(width: 24, height: 13), screenMargin: 10,
    surface: raisedGlass)

  /// Measured: the width and the buttons, in a screenshot of berkaycatak/adaptive_platform_ui, and the radius and the
  /// header in one of MohamedRejeb/Calf. The fonts are those that Vercantez/openuikit gives.
  private static var alert: DialogCardFigures {
    var card = IOS18.containers.presentations.alert
    card.width = 320
    card.cornerRadius = 34
    card.surface = thickGlass
    card.header.alignment = .leading
    card.header.messageFont = .subheadline
    card.header.messageColor = SystemColor.secondaryLabel
    card.header.insets = EdgeInsets(top: 23, leading: 30, bottom: 62.0 / 3, trailing: 30)
    card.header.spacing = 10
    card.header.spacingAboveFields = 6
    card.buttons.font = .body.weight(.medium)
    card.buttons.cancelFont = card.buttons.font
    card.buttons.color = SystemColor.label
    card.buttons.leastHeight = 48
    card.buttons.capsule = (fill: SystemColor.secondaryFill, spacing: 8, margin: 16)
    return card
  }

  /// The width is that which iamcgn/swiftui-web gives, and was not checked.
  private static var dialogInPopover: DialogCardFigures {
    var card = alert
    card.width = 238
    return card
  }

  /// Measured: the card, the rows and the ticks in a screenshot of scastiel/kado, and the icons and the break in one of
  /// berkaycatak/adaptive_platform_ui.
  private static var menu: MenuFigures {
    var menu = IOS18.containers.presentations.menu
    menu.cornerRadius = 32
    menu.surface = raisedGlass
    menu.verticalPadding = 10
    menu.row.leastHeight = 42
    menu.row.insets = EdgeInsets(top: 10, leading: 24, bottom: 10, trailing: 24)
    menu.row.hasLeadingIcon = true
    menu.row.iconSpacing = 12
    menu.row.tickWidth = 19
    menu.row.tickInset = 21
    menu.row.hairlineColor = nil
    menu.sectionBreak = .init(
      thickness: 1, insets: EdgeInsets(top: 10, leading: 24, bottom: 10, trailing: 24), color: SystemColor.secondaryFill
    )
    return menu
  }
}
