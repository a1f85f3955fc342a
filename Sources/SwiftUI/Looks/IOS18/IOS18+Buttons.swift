extension IOS18 {
  /// Measured: the regular padding, from `UIButton.Configuration` as Vercantez/openuikit recorded it on iOS 26.
  /// Storyboards of earlier versions have the same height. The regular radius is from a snapshot of
  /// StanfordSpezi/SpeziViews, and the small capsule from martinomamic/RSSReader's, at the default and the
  /// largest type size. The rest is by eye, and so is the size at which the small padding widens.
  static let button = ButtonFigures(
    destructiveColor: .red,
    bordered: ControlSizeVariants(
      small: .init(
        font: .subheadline, padding: ControlPadding(horizontal: 10, vertical: 5), cornerRadius: .infinity,
        accessibilityPadding: ControlPadding(horizontal: 20, vertical: 5)),
      regular: .init(font: .body, padding: ControlPadding(horizontal: 12, vertical: 7), cornerRadius: 8),
      large: .init(font: .body, padding: ControlPadding(horizontal: 20, vertical: 15), cornerRadius: 12)),
    roundedRectangleRadius: 8,
    fill: SystemColor.secondaryFill,
    tintOpacity: 0.18,
    disabledFill: SystemColor.tertiaryFill,
    prominentLabelColor: .white,
    glassLabelColor: SystemColor.label)

  /// By eye.
  static let toggleButton = ToggleButtonFigures(
    padding: ControlPadding(horizontal: 12, vertical: 7),
    cornerRadius: 8,
    tintOpacity: 0.18)
}
