extension Font {
  /// Stands in for a size that is smaller, or is no number.
  private static let leastSize: CGFloat = 0.1

  /// A string in this font, with the type size and the other settings applied.
  func span(_ string: String, in environment: EnvironmentValues) -> TextSpan {
    let figures = environment.look.basics.text
    let typeSize = environment.dynamicTypeSize
    var typeface = Typeface()
    typeface.family = family
    typeface.isItalic = isItalic
    typeface.hasMonospacedDigits = hasMonospacedDigits
    typeface.weight = weightValue(figures, hasBoldText: environment.legibilityWeight == .bold)
    if let size {
      return TextSpan(string, typeface: typeface, size: scaled(size, to: typeSize, figures))
    }
    let metrics = figures.styles[style ?? .body].metrics(at: typeSize)
    return TextSpan(string, typeface: typeface, size: metrics.size, pitch: metrics.pitch + extraPitch(figures))
  }

  private func weightValue(_ figures: TextFigures, hasBoldText: Bool) -> Int {
    var plain = Weight.regular
    var emphasized = Weight.bold
    // A font with a size of its own only grows with its style, and does not take its weights.
    if size == nil, let style {
      plain = figures.styles[style].weight
      emphasized = figures.styles[style].emphasizedWeight
    }
    var value = (chosenWeight ?? plain).value
    if isBold { value = max(value, emphasized.value) }
    if hasBoldText { value = min(Weight.black.value, value + figures.boldTextWeightGain) }
    return value
  }

  /// iOS rounds a scaled font to whole points.
  private func scaled(_ size: CGFloat, to typeSize: DynamicTypeSize, _ figures: TextFigures) -> CGFloat {
    var scaled = size
    if typeSize != .large, let style { scaled = (size * figures.styles[style].growth(at: typeSize)).rounded() }
    guard scaled > Self.leastSize else { return Self.leastSize }
    return min(scaled, Limits.fontSize)
  }

  private func extraPitch(_ figures: TextFigures) -> CGFloat {
    switch chosenLeading {
    case .standard: 0
    case .tight: -figures.leadingStep
    case .loose: figures.leadingStep
    }
  }
}
