extension IOS18 {
  /// Measured: the size, from storyboards, the overhang, from a snapshot of Hymns-iOS, and the green, from Home
  /// Assistant's. The rest is by eye.
  static let toggleSwitch = SwitchFigures(
    size: CGSize(width: 51, height: 31),
    overhang: 2,
    onColor: .green,
    offColor: SystemColor.secondaryFill,
    thumb: thumb,
    thumbInset: 2,
    gap: 8)

  /// Measured: the height and the track's thickness, from a snapshot of Hymns-iOS. The rest is by eye.
  static let slider = SliderFigures(height: 31, trackThickness: 4, trackColor: SystemColor.fill, thumb: thumb)

  /// By eye.
  private static let thumb = ThumbFigures(
    size: CGSize(width: 27, height: 27),
    color: .white,
    shadow: [
      .init(spread: 0.5, drop: 0, color: .black.opacity(0.06)),
      .init(spread: 1.5, drop: 1, color: .black.opacity(0.02)),
      .init(spread: 2.5, drop: 2, color: .black.opacity(0.02)),
      .init(spread: 3.5, drop: 3, color: .black.opacity(0.02)),
    ])

  /// Measured: the size, from a snapshot of UIKit's stepper in cashapp/AccessibilitySnapshot. The rest is by eye.
  static let stepper = StepperFigures(
    size: CGSize(width: 94, height: 32),
    cornerRadius: 8,
    fill: SystemColor.tertiaryFill,
    dividerSize: CGSize(width: 1, height: 18),
    dividerColor: SystemColor.quaternaryLabel,
    signFont: .system(size: 17, weight: .regular),
    signColor: SystemColor.label,
    inactiveSignColor: SystemColor.tertiaryLabel)

  /// Measured: the heights that these give at the body size. A plain field's 22 is from a snapshot in
  /// cashapp/AccessibilitySnapshot, and a bordered one's 34 from storyboards. The rest is by eye.
  static let field = FieldFigures(
    extraHeight: 1,
    promptColor: SystemColor.tertiaryLabel,
    // Measured: the pitch of 10.2 pt, in snapshots of cashapp/AccessibilitySnapshot.
    bullets: .init(weight: .black, tracking: 0.106),
    roundedBorder: .init(
      padding: ControlPadding(horizontal: 7, vertical: 6),
      cornerRadius: 5,
      fill: SystemColor.background,
      border: ControlBorder(color: Color(light: 0x000000, 0.2, dark: 0xFFFFFF, 0.2), width: 2.0 / 3)))

  /// By eye, after `UITextView`'s insets.
  static let editor = EditorFigures(padding: ControlPadding(horizontal: 5, vertical: 8))
}
