struct UnavailableContentFigures: Sendable {
  struct Icon: Sendable {
    /// The font's, at the default type size.
    var size: CGFloat
    var growsWith: Font.TextStyle
    var weight: Font.Weight
    var style: HierarchicalShapeStyle
    var gapBelow: CGFloat
  }

  var padding: ControlPadding
  /// Between the label, the description and each action.
  var gap: CGFloat
  var icon: Icon
  var titleFont: Font
  var description: MinorText
  var actionFont: Font
  var actionSize: ControlSize
  /// Above each action, on top of `gap`.
  var extraActionGap: CGFloat
}

/// A large icon, a title, a description and actions, in the middle of all the room that there is.
struct UnavailableContent: View {
  let label: _StylePart
  let description: _StylePart
  let actions: _StylePart

  var body: some View {
    chrome { look, _ in
      let figures = look.controls.unavailable
      VStack(spacing: figures.gap) {
        label.labelStyle(UnavailableLabelStyle(figures.icon)).font(figures.titleFont)
        description.minorText(figures.description)
        actions.font(figures.actionFont).controlSize(figures.actionSize).padding(.top, figures.extraActionGap)
      }
      .multilineTextAlignment(.center)
      .padded(by: figures.padding)
      .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
  }
}

private struct UnavailableLabelStyle: LabelStyle {
  private let icon: UnavailableContentFigures.Icon
  @ScaledMetric private var iconSize: CGFloat

  init(_ icon: UnavailableContentFigures.Icon) {
    self.icon = icon
    _iconSize = ScaledMetric(wrappedValue: icon.size, relativeTo: icon.growsWith)
  }

  func makeBody(configuration: Configuration) -> some View {
    chrome { _, _ in
      VStack(spacing: icon.gapBelow) {
        configuration.icon.controlText(.system(size: iconSize, weight: icon.weight)).foregroundStyle(icon.style)
        configuration.title
      }
    }
  }
}
