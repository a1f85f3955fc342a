struct TextFigures: Sendable {
  var styles: CaseTable<Font.TextStyle, TextStyleFigures>
  /// What a loose leading adds to the pitch, and a tight one takes from it.
  var leadingStep: CGFloat
  /// What the Bold Text setting adds to every weight, on the scale from 100 to 900.
  var boldTextWeightGain: Int
}

/// One text style at every Dynamic Type size.
struct TextStyleFigures: Sendable {
  var weight: Font.Weight
  /// The weight that `bold()` gives.
  var emphasizedWeight: Font.Weight
  /// In points, for each type size from the smallest.
  var sizes: [CGFloat]
  /// From baseline to baseline, for each type size from the smallest.
  var pitches: [CGFloat]
  /// The pitches by which lengths are scaled, where they differ from those of the text itself.
  var scalingPitches: [DynamicTypeSize: CGFloat]

  func metrics(at typeSize: DynamicTypeSize) -> Font.TextStyle.Metrics {
    Font.TextStyle.Metrics(size: sizes[typeSize.rawValue], pitch: pitches[typeSize.rawValue])
  }

  /// The factor by which a length that follows this style grows. iOS takes the ratio of pitches, and not of sizes.
  func growth(at typeSize: DynamicTypeSize) -> CGFloat {
    let pitch = scalingPitches[typeSize] ?? metrics(at: typeSize).pitch
    return pitch / metrics(at: .large).pitch
  }
}
