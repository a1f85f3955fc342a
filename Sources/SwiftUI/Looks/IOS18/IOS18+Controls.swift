extension IOS18 {
  static let controls = ControlFigures(slider: slider)

  /// By eye.
  private static let slider = SliderFigures(
    height: 31, thumb: 27, trackThickness: 4, trackColor: SystemColor.fill)
}
