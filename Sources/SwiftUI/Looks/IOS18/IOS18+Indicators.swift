extension IOS18 {
  /// Measured: the bar's height, from storyboards. The rest is by eye.
  static let progress = ProgressFigures(
    barHeight: 4,
    barGap: 4,
    trackColor: SystemColor.fill,
    spinnerGap: 8,
    spinnerLabelStyle: .secondary,
    currentValue: MinorText(font: .caption, style: .secondary))

  /// Measured: the regular and the large diameter, from storyboards, and their growth, from a snapshot of
  /// martinomamic/RSSReader. The rest is by eye.
  static let spinner = SpinnerFigures(
    diameter: ControlSizeVariants(small: 14, regular: 20, large: 37),
    color: SystemColor.secondaryLabel,
    spokeCount: 8,
    spokeWidth: 1.0 / 8,
    spokeLength: 1.0 / 3,
    fadePerSpoke: 0.15,
    leastOpacity: 0.3)

  /// By eye.
  static let linearGauge = LinearGaugeFigures(
    capacityHeight: 16,
    accessoryCapacityHeight: 6,
    accessoryGap: 4,
    accessoryValue: MinorText(font: .caption, style: .secondary),
    markedTrackHeight: 8,
    markedTrackColor: SystemColor.label,
    marker: gaugeMarker)

  /// By eye.
  static let circularGauge = CircularGaugeFigures(
    diameter: 58,
    ringWidth: 6,
    color: SystemColor.label,
    valueInset: 9,
    leastTextScale: 0.5,
    dial: .init(
      startAngle: 150,
      sweep: 240,
      marker: gaugeMarker,
      valueFont: .system(size: 22, weight: .medium),
      footFont: .system(size: 11, weight: .medium),
      footGap: 6),
    capacity: .init(startAngle: -90, trackOpacity: 0.3, valueFont: .system(size: 20, weight: .medium)))

  /// By eye.
  private static let gaugeMarker = GaugeMarkerFigures(diameter: 12, haloWidth: 3, haloColor: SystemColor.background)
}
