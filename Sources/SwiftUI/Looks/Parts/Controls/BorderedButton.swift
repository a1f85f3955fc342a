struct ButtonFigures: Sendable {
  /// A bordered button at one control size.
  struct Bordered: Sendable {
    /// Unless a font is inherited.
    var font: Font
    var padding: ControlPadding
    /// Infinite for a capsule.
    var cornerRadius: CGFloat
    /// At the accessibility sizes, where it differs.
    var accessibilityPadding: ControlPadding?

    func padding(at typeSize: DynamicTypeSize) -> ControlPadding {
      guard typeSize.isAccessibilitySize else { return padding }
      return accessibilityPadding ?? padding
    }
  }

  var destructiveColor: Color
  var bordered: ControlSizeVariants<Bordered>
  /// For `ButtonBorderShape.roundedRectangle`, at every control size.
  var roundedRectangleRadius: CGFloat
  /// Where no tint is set.
  var fill: Color
  /// Of the fill, where a tint is set.
  var tintOpacity: Double
  var disabledFill: Color
  var prominentLabelColor: Color
  /// On glass, where neither a role nor a tint gives a colour.
  var glassLabelColor: Color
}

extension PrimitiveButtonStyleConfiguration {
  /// The colour that the button's role calls for.
  var tint: AnyShapeStyle {
    guard role == .destructive else { return AnyShapeStyle(.tint) }
    return AnyShapeStyle { environment in environment.look.controls.button.destructiveColor._brush(in: environment) }
  }
}

/// A button's label on a filled shape, or on glass.
struct BorderedButton: View {
  let configuration: PrimitiveButtonStyleConfiguration
  let isProminent: Bool
  var glass: Glass?

  var body: some View {
    chrome { look, environment in
      let button = look.controls.button
      let sized = button.bordered[environment.controlSize]
      let padding = sized.padding(at: environment.dynamicTypeSize)
      let border = environment[ButtonBorderShape.self]
      let label = configuration.label
        .font(environment.font ?? sized.font)
        .multilineTextAlignment(.center)
        .defaultForeground(foreground(button))
      Group {
        if border == .circle {
          SquareLayout { label.padding(padding.vertical) }
        } else {
          label.padded(by: padding)
        }
      }
      .background { panel(shape(of: border, button, sized), button, in: environment) }
    }
  }

  private func foreground(_ button: ButtonFigures) -> AnyShapeStyle {
    if isProminent { return AnyShapeStyle(button.prominentLabelColor) }
    guard glass != nil, configuration.role != .destructive else { return configuration.tint }
    return AnyShapeStyle(TintShapeStyle(fallback: button.glassLabelColor))
  }

  @ViewBuilder private func panel(_ shape: AnyShape, _ button: ButtonFigures, in environment: EnvironmentValues)
    -> some View
  {
    if let glass {
      let isFilled = isProminent && environment.isEnabled
      GlassPanel(glass: glass, shape: shape, tint: isFilled ? configuration.tint : nil)
    } else {
      shape.fill(fill(button, in: environment))
    }
  }

  private func fill(_ button: ButtonFigures, in environment: EnvironmentValues) -> AnyShapeStyle {
    guard environment.isEnabled else { return AnyShapeStyle(button.disabledFill) }
    if isProminent { return configuration.tint }
    let isTinted = environment[InheritedStyles.self].tint != nil
    return isTinted ? AnyShapeStyle(.tint.opacity(button.tintOpacity)) : AnyShapeStyle(button.fill)
  }

  private func shape(of border: ButtonBorderShape, _ button: ButtonFigures, _ sized: ButtonFigures.Bordered) -> AnyShape
  {
    switch border.kind {
    case .automatic where glass == nil: AnyShape(RoundedRectangle(cornerRadius: sized.cornerRadius))
    case .roundedRectangle(let radius):
      AnyShape(RoundedRectangle(cornerRadius: radius ?? button.roundedRectangleRadius))
    // In a square a capsule is a circle, and where there is no room for a square it still holds the label.
    case .automatic, .capsule, .circle: AnyShape(Capsule())
    }
  }
}

/// Centres a label in a square of its longer side, so that a circle holds it.
private struct SquareLayout: StockLayout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let sizes = subviews.map { $0.sizeThatFits(proposal) }
    let side = sizes.map { max($0.width, $0.height) }.max() ?? 0
    // A label that takes all the room in one direction must not push the circle out of the room in the other.
    let width = max(min(side, proposal.width ?? side), sizes.map(\.width).max() ?? 0)
    let height = max(min(side, proposal.height ?? side), sizes.map(\.height).max() ?? 0)
    return CGSize(width: width, height: height)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    for subview in subviews { subview.place(at: bounds.center, anchor: .center, proposal: proposal) }
  }
}
