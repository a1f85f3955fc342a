extension IOS18 {
  static let containers = ContainerFigures(
    lengths: systemLengths, scrollIndicator: scrollIndicator, lists: lists, bars: bars, presentations: presentations)

  /// Measured: the margins, from frames in the storyboards of open-source apps. The hairline is OpenSwiftUI's.
  private static let systemLengths = SystemLengthFigures(
    narrowMargin: 16, wideMargin: 20, leastWidthForWideMargin: 414, defaultBodySize: 17, accessibilityHairline: 1)

  /// By eye.
  private static let scrollIndicator = ScrollIndicatorFigures(
    thickness: 3, inset: 3, leastLength: 36, color: SystemColor.label.opacity(0.35))
}
