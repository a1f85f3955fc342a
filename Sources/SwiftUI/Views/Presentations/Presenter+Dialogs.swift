/// Alerts, dialogs and menus, which the system draws from the user's texts and buttons.
extension Presenter {
  func dialogLayer(actions: AnyView) -> WindowNode.Layer {
    if presentation.kind == .alert { return alertLayer(actions: actions) }
    guard !isWide, let sheet = figures.actionSheet else {
      let card = widenedForLargeType(figures.dialogInPopover)
      let rows = DialogActions(actions, card: card, in: closingContext).withoutCancel
      let content = node(Part.panel, of: DialogContent(presentation: presentation, actions: rows, card: card))
      let fitted = fitted(content, width: card.width, mostHeight: roomForPopovers.height)
      return bubbleLayer(of: fitted.node, size: fitted.size)
    }
    let rows = DialogActions(actions, card: sheet.card, adding: .cancel, in: closingContext)
    let content = node(Part.panel, of: ActionSheetCards(presentation: presentation, actions: rows, figures: sheet))
    let safe = screen.safeBounds
    let foot = min(safe.maxY, screen.bounds.maxY - sheet.margin)
    let width = min(sheet.card.width, safe.width - 2 * sheet.margin)
    let fitted = fitted(content, width: width, mostHeight: foot - safe.minY - sheet.margin)
    let frame = CGRect(origin: CGPoint(x: safe.midX - width / 2, y: foot - fitted.size.height), size: fitted.size)
    return layer(
      fitted.node, in: frame, dimming: figures.alertDimming, transition: .offset(y: screen.bounds.maxY - frame.minY))
  }

  private func alertLayer(actions: AnyView) -> WindowNode.Layer {
    let room = roomForPopovers
    let card = widenedForLargeType(figures.alert)
    let rows = DialogActions(actions, card: card, adding: .ok, in: closingContext)
    let content = DialogContent(presentation: presentation, actions: rows, card: card, mayShareRow: true)
    let fitted = fitted(node(Part.panel, of: content), width: card.width, mostHeight: room.height)
    let panel = node(Part.bubble, of: Resolver([fitted.node]).onCard(card.surface, cornerRadius: card.cornerRadius))
    let frame = CGRect(center: room.center, size: fitted.size)
    return layer(panel, in: frame, dimming: figures.alertDimming, transition: .opacity)
  }

  private func widenedForLargeType(_ standard: DialogCardFigures) -> DialogCardFigures {
    var card = standard
    if context.environment.dynamicTypeSize.isAccessibilitySize { card.width = figures.accessibilityAlertWidth }
    card.width = min(card.width, roomForPopovers.width)
    return card
  }

  func menuLayer(items: AnyView) -> WindowNode.Layer {
    let menu = figures.menu
    let room = screen.safeBounds.inset(by: EdgeInsets(menu.screenMargin))
    let isLarge = context.environment.dynamicTypeSize.isAccessibilitySize
    let width = min(isLarge ? figures.accessibilityAlertWidth : menu.width, room.width)
    let rows = node(Part.panel, of: MenuRows(items, in: closingContext))
    let fitted = fitted(rows, width: width, mostHeight: room.height)
    let panel = node(Part.bubble, of: Resolver([fitted.node]).onCard(menu.surface, cornerRadius: menu.cornerRadius))
    let placement = AnchoredPlacement(menuOfSize: fitted.size, at: anchor, in: room, gap: menu.gap)
    return layer(panel, in: placement.frame, dimming: nil, transition: .opacity)
  }

  /// For controls whose use ends the presentation, and that of the menu which it comes from.
  private var closingContext: _ViewContext {
    var inner = context.entering(.slot(Part.content))
    let closeOuter = inner.environment[PresentationContext.self].closeAfterUse
    inner.environment[PresentationContext.self].closeAfterUse = { [presentation] in
      presentation.dismiss()
      closeOuter?()
    }
    return inner
  }
}
