struct BarItemFigures: Sendable {
  /// A bar's text hardly grows.
  var typeSizes: ClosedRange<DynamicTypeSize>
  var symbolScale: Image.Scale
  /// A bar's button is easier to tap than its label's size suggests.
  var leastButtonLength: CGFloat
  /// Between neighbouring items.
  var spacing: CGFloat
  var principalFont: Font
  var emphasizedFont: Font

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
    // A short bar has no room for a tall button, so there it is wide instead.
    let isShort = verticalSizeClass == .compact
    let leastWidth = isShort ? figures.leastButtonLength : nil
    let leastHeight = isShort ? nil : figures.leastButtonLength
    setBaseStyle { (label: LabelStyleConfiguration) in label.icon }
    setBaseStyle { (button: PrimitiveButtonStyleConfiguration) in
      chrome { _, _ in
        BorderlessButtonStyle().makeBody(configuration: button).frame(minWidth: leastWidth, minHeight: leastHeight)
      }
    }
    imageScale = figures.symbolScale
  }
}
