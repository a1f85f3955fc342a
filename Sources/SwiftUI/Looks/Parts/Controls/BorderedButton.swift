struct ButtonFigures: Sendable {
  /// A bordered button at one control size.
  struct Bordered: Sendable {
    /// Unless a font is inherited.
    var font: Font
    var padding: ControlPadding
    /// Infinite for a capsule.
    var cornerRadius: CGFloat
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
}

extension PrimitiveButtonStyleConfiguration {
  /// The colour that the button's role calls for.
  var tint: AnyShapeStyle {
    guard role == .destructive else { return AnyShapeStyle(.tint) }
    return AnyShapeStyle { environment in environment.look.controls.button.destructiveColor._brush(in: environment) }
  }
}

/// A button's label on a filled shape.
struct BorderedButton: View {
  let configuration: PrimitiveButtonStyleConfiguration
  let isProminent: Bool

  var body: some View {
    chrome { look, environment in
      let button = look.controls.button
      let sized = button.bordered[environment.controlSize]
      let border = environment[ButtonBorderShape.self]
      let foreground = isProminent ? AnyShapeStyle(button.prominentLabelColor) : configuration.tint
      configuration.label
        .font(environment.font ?? sized.font)
        .multilineTextAlignment(.center)
        .defaultForeground(foreground)
        .padded(by: padding(sized.padding, within: border))
        .background(fill(button, in: environment), in: shape(of: border, button, sized))
    }
  }

  /// A circle has the same room on every side.
  private func padding(_ usual: ControlPadding, within border: ButtonBorderShape) -> ControlPadding {
    border == .circle ? ControlPadding(horizontal: usual.vertical, vertical: usual.vertical) : usual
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
    case .automatic: AnyShape(RoundedRectangle(cornerRadius: sized.cornerRadius))
    case .roundedRectangle(let radius):
      AnyShape(RoundedRectangle(cornerRadius: radius ?? button.roundedRectangleRadius))
    case .capsule: AnyShape(RoundedRectangle(cornerRadius: .infinity))
    case .circle: AnyShape(Circle())
    }
  }
}
