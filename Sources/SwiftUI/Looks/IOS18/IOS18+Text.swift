extension IOS18 {
  /// By eye, apart from the styles.
  static let text = TextFigures(styles: textStyles, leadingStep: 2, boldTextWeightGain: 200)

  /// Measured: Apple's Human Interface Guidelines. The scaling pitches follow from the factors of UIFontMetrics that
  /// openuikit recorded.
  private static let textStyles = CaseTable<Font.TextStyle, TextStyleFigures> { style in
    switch style {
    case .largeTitle:
      TextStyleFigures(
        weight: .regular, emphasizedWeight: .bold,
        sizes: [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60],
        pitches: [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70],
        scalingPitches: [:])
    case .title:
      TextStyleFigures(
        weight: .regular, emphasizedWeight: .bold,
        sizes: [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58],
        pitches: [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68],
        scalingPitches: [.xxLarge: 38, .accessibility4: 61])
    case .title2:
      TextStyleFigures(
        weight: .regular, emphasizedWeight: .bold,
        sizes: [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56],
        pitches: [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66],
        scalingPitches: [:])
    case .title3:
      TextStyleFigures(
        weight: .regular, emphasizedWeight: .semibold,
        sizes: [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55],
        pitches: [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65],
        scalingPitches: [:])
    case .headline:
      TextStyleFigures(
        weight: .semibold, emphasizedWeight: .semibold,
        sizes: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
        pitches: [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62],
        scalingPitches: [.accessibility4: 51])
    case .body:
      TextStyleFigures(
        weight: .regular, emphasizedWeight: .semibold,
        sizes: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
        pitches: [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62],
        scalingPitches: [:])
    case .callout:
      TextStyleFigures(
        weight: .regular, emphasizedWeight: .semibold,
        sizes: [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51],
        pitches: [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60],
        scalingPitches: [:])
    case .subheadline:
      TextStyleFigures(
        weight: .regular, emphasizedWeight: .semibold,
        sizes: [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49],
        pitches: [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58],
        scalingPitches: [.xxxLarge: 26, .accessibility2: 36])
    case .footnote:
      TextStyleFigures(
        weight: .regular, emphasizedWeight: .semibold,
        sizes: [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44],
        pitches: [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52],
        scalingPitches: [:])
    case .caption:
      TextStyleFigures(
        weight: .regular, emphasizedWeight: .semibold,
        sizes: [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43],
        pitches: [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51],
        scalingPitches: [.accessibility1: 27])
    case .caption2:
      TextStyleFigures(
        weight: .regular, emphasizedWeight: .semibold,
        sizes: [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40],
        pitches: [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48],
        scalingPitches: [.accessibility2: 29])
    }
  }
}
