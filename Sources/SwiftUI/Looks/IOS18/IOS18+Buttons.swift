extension IOS18 {
  /// Measured: the regular padding, from `UIButton.Configuration` as Vercantez/openuikit recorded it on iOS 26.
  /// Storyboards of earlier versions have the same height. The rest is by eye.
  static let button = ButtonFigures(
    destructiveColor: .red,
    bordered: ControlSizeVariants(
      small: .init(font: .subheadline, padding: ControlPadding(horizontal: 10, vertical: 5), cornerRadius: .infinity),
      regular: .init(font: .body, padding: ControlPadding(horizontal: 12, vertical: 7), cornerRadius: 7),
      large: .init(font: .body, padding: ControlPadding(horizontal: 20, vertical: 15), cornerRadius: 12)),
    roundedRectangleRadius: 7,
    fill: SystemColor.secondaryFill,
    tintOpacity: 0.18,
    disabledFill: SystemColor.tertiaryFill,
    prominentLabelColor: .white)

  /// By eye. iOS 18 has no glass, but source that asks for it is drawn all the same.
  static let glass = GlassFigures(
    regularFill: glassColor.opacity(0.7),
    clearFill: glassColor.opacity(0.2),
    rim: ControlBorder(color: Color(light: 0x000000, 0.1, dark: 0xFFFFFF, 0.2), width: 0.5),
    buttonPadding: ControlPadding(horizontal: 12, vertical: 7),
    buttonLabelColor: SystemColor.label)

  private static let glassColor = Color(light: 0xFAFAFA, dark: 0x2C2C2E)

  /// By eye.
  static let toggleButton = ToggleButtonFigures(
    padding: ControlPadding(horizontal: 12, vertical: 7),
    cornerRadius: 7,
    tintOpacity: 0.18)
}
