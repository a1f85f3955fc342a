struct ScrollIndicatorFigures: Sendable {
  var thickness: CGFloat
  /// From the scroll view's edges.
  var inset: CGFloat
  var leastLength: CGFloat
  var color: Color

  func indicator(in environment: EnvironmentValues) -> ScrollIndicator {
    ScrollIndicator(thickness: thickness, inset: inset, leastLength: leastLength, color: color.rgba(in: environment))
  }
}
