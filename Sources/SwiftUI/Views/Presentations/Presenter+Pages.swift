/// Sheets, covers and popovers, whose content is the user's own.
extension Presenter {
  func pageLayer(of content: AnyView) -> WindowNode.Layer {
    let isCover = presentation.kind == .fullScreenCover
    var inner = context.entering(.slot(Part.content))
    inner.environment[PresentationContext.self] = PresentationContext(
      dismiss: presentation.dismiss, isInSheet: !isCover)
    if isWide, !isCover { inner.environment.horizontalSizeClass = .compact }
    let container = SizeContainer(in: &inner)
    let page = container.measuring(inner.column(of: content), in: inner)
    let options = SheetOptions(in: page)
    let elevated = inner.environment[PresentationContext.self]

    let adaptation = isWide ? .automatic : options.adaptation(in: outerEnvironment)
    let staysPopover = isWide || adaptation == .popover || adaptation == .none
    if presentation.kind == .popover, staysPopover { return popoverLayer(of: page, options) }
    let isShort = outerEnvironment.verticalSizeClass == .compact && adaptation == .automatic
    if isCover || isShort || adaptation == .fullScreenCover { return coverLayer(of: page, options) }
    let placement = SheetPlacement(page, options, screen: screen, isWide: isWide, figures: figures.sheet)
    let panel = SheetPanel(content: page, options: options, placement: placement)
      .changingEnvironment { $0[PresentationContext.self] = elevated }
    let dimming = options.dims(at: placement.detent) ? figures.sheet.dimming : nil
    var layer = layer(
      node(Part.panel, of: panel), in: placement.frame, dimming: dimming, transition: rising(placement.frame))
    layer.recess = placement.recess(pageColor: SystemColor.background.rgba(in: inner.environment))
    return layer
  }

  private func rising(_ frame: CGRect) -> AnyTransition { .offset(y: screen.bounds.maxY - frame.minY) }

  private func coverLayer(of page: Node, _ options: SheetOptions) -> WindowNode.Layer {
    let panel = CoverPanel(content: page, margins: screen.margins, background: options.background)
    var layer = layer(node(Part.panel, of: panel), in: screen.bounds, dimming: nil, transition: rising(screen.bounds))
    layer.hidesAllBelow = options.background == nil
    return layer
  }

  private func popoverLayer(of page: Node, _ options: SheetOptions) -> WindowNode.Layer {
    let room = roomForPopovers.size
    let ideal = page.size(for: .unspecified)
    let width = min(ideal.width, room.width)
    let height = page.size(for: ProposedViewSize(width: width, height: nil)).height
    let size = CGSize(width: width, height: min(height, room.height))
    return bubbleLayer(of: page, size: size, cornerRadius: options.cornerRadius, background: options.background)
  }

  var roomForPopovers: CGRect { screen.safeBounds.inset(by: EdgeInsets(figures.popover.screenMargin)) }

  /// A bubble that points at the presenting view.
  func bubbleLayer(of content: Node, size: CGSize, cornerRadius: CGFloat? = nil, background: AnyView? = nil)
    -> WindowNode.Layer
  {
    let popover = figures.popover
    let isRightToLeft = context.environment.layoutDirection == .rightToLeft
    let placement = AnchoredPlacement(
      size: size, beside: anchor, in: roomForPopovers, gap: popover.arrow.height,
      arrowEdge: presentation.arrowEdge.map { isRightToLeft ? $0.mirrored : $0 })
    let bubble = PopoverBubble(
      content: content, placement: placement, cornerRadius: cornerRadius ?? popover.cornerRadius, background: background
    )
    return layer(node(Part.bubble, of: bubble), in: placement.frame, dimming: popover.dimming, transition: .opacity)
  }
}

extension Edge {
  fileprivate var mirrored: Edge {
    switch self {
    case .leading: .trailing
    case .trailing: .leading
    default: self
    }
  }
}
