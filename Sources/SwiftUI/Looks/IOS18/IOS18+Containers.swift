extension IOS18 {
  static let containers = ContainerFigures(scrollIndicator: scrollIndicator)

  /// By eye.
  private static let scrollIndicator = ScrollIndicatorFigures(
    thickness: 3, inset: 3, leastLength: 36, color: SystemColor.label.opacity(0.35))
}
