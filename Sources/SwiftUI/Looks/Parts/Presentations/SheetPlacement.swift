struct SheetFigures: Sendable {
  struct Grabber: Sendable {
    var size: CGSize
    var topPadding: CGFloat
    var color: Color
  }

  /// A sheet below the large detent that stands clear of the screen's edges.
  struct Floating: Sendable {
    var margin: CGFloat
    var footRadius: CGFloat
    var surface: CardSurface
  }

  /// The card into which the page shrinks behind a large sheet.
  struct Recess: Sendable {
    var sideMargin: CGFloat
    /// How much of it shows above the sheet.
    var peek: CGFloat
  }

  /// From the top of the safe area to a large sheet.
  var topGap: CGFloat
  var leastTop: CGFloat
  /// The medium detent's share of the large one.
  var mediumShare: CGFloat
  var cornerRadius: CGFloat
  var grabber: Grabber
  var dimming: Color
  var floating: Floating?
  var recess: Recess?
  /// On an iPad, where there is room.
  var formSize: CGSize
  var pageSize: CGSize
  var leastMarginOnPad: CGFloat
  var inspectorWidth: CGFloat
}

/// Where a sheet rests.
struct SheetPlacement {
  let detent: PresentationDetent
  /// Before a floating sheet is shrunk.
  private(set) var frame: CGRect
  /// The safe area's margins inside the sheet.
  private(set) var margins = EdgeInsets()
  let isCentered: Bool
  private let screen: WindowNode.Screen
  private let figures: SheetFigures

  init(_ content: Node, _ options: SheetOptions, screen: WindowNode.Screen, isWide: Bool, figures: SheetFigures) {
    self.screen = screen
    self.figures = figures
    isCentered = isWide
    frame = isWide ? Self.centeredFrame(of: content, options, on: screen, figures) : screen.bounds
    if !isWide {
      frame = frame.inset(
        by: EdgeInsets(
          top: max(figures.leastTop, screen.margins.top + figures.topGap), leading: 0, bottom: 0, trailing: 0))
      margins = screen.margins.only([.horizontal, .bottom])
    }
    let most = frame.height - margins.bottom
    func height(of detent: PresentationDetent) -> CGFloat {
      switch detent {
      case .large: most
      case .medium: most * figures.mediumShare
      case .fraction(let share): (most * share).clamped(0, most)
      case .height(let height): height.clamped(0, most)
      }
    }
    let chosen = options.selectedDetent ?? options.detents.min { height(of: $0) < height(of: $1) } ?? .large
    detent = height(of: chosen) < most ? chosen : .large
    let cut = most - height(of: chosen)
    frame = frame.inset(
      by: EdgeInsets(top: isWide ? cut / 2 : cut, leading: 0, bottom: isWide ? cut / 2 : 0, trailing: 0))
  }

  private static func centeredFrame(
    of content: Node, _ options: SheetOptions, on screen: WindowNode.Screen, _ figures: SheetFigures
  ) -> CGRect {
    let room = screen.safeBounds.inset(by: EdgeInsets(figures.leastMarginOnPad))
    let wanted =
      switch options.sizing {
      case .automatic, .form: figures.formSize
      case .page: figures.pageSize
      case .fitted: content.size(for: .unspecified)
      }
    return CGRect(
      center: room.center, size: CGSize(width: min(wanted.width, room.width), height: min(wanted.height, room.height)))
  }

  var floating: SheetFigures.Floating? { isCentered || detent == .large ? nil : figures.floating }

  func recess(pageColor: RGBA) -> WindowNode.Recess? {
    guard let recess = figures.recess, detent == .large, !isCentered else { return nil }
    let card = frame.insetBy(dx: recess.sideMargin, dy: 0).offsetBy(dx: 0, dy: -recess.peek)
    return WindowNode.Recess(frame: card, cornerRadius: figures.cornerRadius, pageColor: pageColor)
  }
}
