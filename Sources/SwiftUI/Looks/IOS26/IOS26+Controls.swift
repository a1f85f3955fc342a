extension IOS26 {
  static var controls: ControlFigures {
    var controls = IOS18.controls
    controls.button = button
    controls.toggleSwitch = toggleSwitch
    controls.slider = slider
    controls.segments = segments
    // Measured: a screenshot of AN01KU/Money-Manager-iOS.
    controls.datePills.cornerRadius = capsule
    // By eye.
    controls.toggleButton.cornerRadius = capsule
    controls.stepper.cornerRadius = capsule
    controls.wheel.band.cornerRadius = capsule
    return controls
  }

  /// The corner radius that makes a capsule.
  private static let capsule = CGFloat.infinity

  /// Measured: snapshots of cashapp/AccessibilitySnapshot and Meshtastic-Apple, which have iOS 18's sizes and grey.
  private static var button: ButtonFigures {
    var button = IOS18.button
    button.bordered.regular.cornerRadius = capsule
    button.bordered.large.cornerRadius = capsule
    return button
  }

  /// Measured: Home Assistant's snapshots. The dark grey is by eye.
  private static var toggleSwitch: SwitchFigures {
    var figures = IOS18.toggleSwitch
    figures.size = CGSize(width: 63, height: 28)
    figures.offColor = SystemColor.tertiaryLabel
    figures.thumb = ThumbFigures(size: thumbSize, color: .white, shadow: [])
    return figures
  }

  /// Measured: Home Assistant's snapshots for the switch, and Meshtastic-Apple's for the slider.
  private static let thumbSize = CGSize(width: 37, height: 24)

  /// Measured: a snapshot of Meshtastic-Apple. The dark track is by eye, and the height is iOS 18's.
  private static var slider: SliderFigures {
    var slider = IOS18.slider
    slider.trackThickness = 6
    slider.trackColor = Color(light: 0x000000, 0.098, dark: 0xFFFFFF, 0.15)
    let shadow = [0.5, 1, 2, 3.5, 5, 6.5, 8.5].map {
      ThumbFigures.ShadowRing(spread: $0, drop: 1, color: .black.opacity(0.008))
    }
    slider.thumb = ThumbFigures(size: thumbSize, color: .white, shadow: shadow)
    slider.ticks = SliderFigures.Ticks(diameter: 3, drop: 8.5, color: SystemColor.tertiaryLabel)
    return slider
  }

  /// Measured: screenshots of Purchasely/Shaker and Meshtastic-Apple, which show neither dividers nor a shadow.
  private static var segments: SegmentFigures {
    var segments = IOS18.segments
    segments.cornerRadius = capsule
    segments.divider = nil
    segments.highlight.cornerRadius = capsule
    segments.highlight.shadowColor = .clear
    return segments
  }
}
