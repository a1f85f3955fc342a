struct BarItemFigures: Sendable {
  /// A bar's text hardly grows.
  var typeSizes: ClosedRange<DynamicTypeSize>
  var symbolScale: Image.Scale
  /// A bar's button is easier to tap than its label's size suggests.
  var leastButtonLength: CGFloat
  /// Between neighbouring items, or their capsules.
  var spacing: CGFloat
  var principalFont: Font
  var emphasizedFont: Font
  /// Of buttons, where no tint is set.
  var color: Color
  /// Stands for the secondary actions.
  var overflowSymbol: String
  /// Nil where items are bare.
  var glass: GlassItemFigures?

  var tint: TintShapeStyle { TintShapeStyle(fallback: color) }

  /// Nil where an item keeps the font that it has.
  func font(for placement: ToolbarItemPlacement) -> Font? {
    if placement.slot == .principal { return principalFont }
    return placement.isEmphasized ? emphasizedFont : nil
  }
}

extension EnvironmentValues {
  /// Bars take no style of text, labels or buttons from the page.
  mutating func enterBar(_ appearance: BarRequests.Appearance) {
    self[TextSettings.self] = TextSettings(maximumLines: 1, isSystemChrome: true)
    self[InheritedStyles.self].foreground = nil
    self[ListRowContext.self].isInList = false
    self[StyleStack<LabelStyleConfiguration>.self].styles = []
    self[StyleStack<PrimitiveButtonStyleConfiguration>.self].styles = []
    let typeSizes = look.containers.bars.items.typeSizes
    dynamicTypeSize = dynamicTypeSize.clamped(typeSizes.lowerBound, typeSizes.upperBound)
    if appearance.backgroundVisibility == .visible, let scheme = appearance.colorScheme { colorScheme = scheme }
  }

  /// In a toolbar, a label is its icon alone and a button has no border.
  @MainActor mutating func styleToolbarItem() {
    let figures = look.containers.bars.items
    setBaseStyle { (label: LabelStyleConfiguration) in label.icon }
    imageScale = figures.symbolScale
    if figures.glass == nil {
      styleBareButtons(figures)
    } else {
      self[GlassBarContext.self].placement = .automatic
      setBaseStyle { (button: PrimitiveButtonStyleConfiguration) in
        GlassBarButton(configuration: button, isProminent: button.role == .confirm)
      }
    }
  }

  /// A destructive button has the tint too.
  @MainActor private mutating func styleBareButtons(_ figures: BarItemFigures) {
    // A short bar has no room for a tall button, so there it is wide instead.
    let isShort = verticalSizeClass == .compact
    let leastWidth = isShort ? figures.leastButtonLength : nil
    let leastHeight = isShort ? nil : figures.leastButtonLength
    setBaseStyle { (button: PrimitiveButtonStyleConfiguration) in
      chrome { _, _ in button.label.defaultForeground(figures.tint).frame(minWidth: leastWidth, minHeight: leastHeight)
      }
    }
  }
}
