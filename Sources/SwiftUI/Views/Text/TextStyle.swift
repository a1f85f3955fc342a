extension Font {
  /// A role that text has, which sets its size at each Dynamic Type size.
  public enum TextStyle: Int, CaseIterable, Hashable, Sendable {
    case largeTitle, title, title2, title3, headline, body, callout, subheadline, footnote, caption, caption2

    /// From Apple's Human Interface Guidelines. Rows are styles, and columns are type sizes.
    private static let sizes: [[CGFloat]] = [
      [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60],
      [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58],
      [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56],
      [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55],
      [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
      [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
      [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51],
      [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49],
      [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44],
      [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43],
      [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40],
    ]

    /// The distance from baseline to baseline, from the same tables.
    private static let pitches: [[CGFloat]] = [
      [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70],
      [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68],
      [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66],
      [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65],
      [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62],
      [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62],
      [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60],
      [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58],
      [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52],
      [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51],
      [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48],
    ]

    /// UIFontMetrics scales by the ratio of pitches. Its recorded factors imply these where they differ from the tables.
    private static let scalingPitches: [TextStyle: [DynamicTypeSize: CGFloat]] = [
      .title: [.xxLarge: 38, .accessibility4: 61], .headline: [.accessibility4: 51],
      .subheadline: [.xxxLarge: 26, .accessibility2: 36],
      .caption: [.accessibility1: 27], .caption2: [.accessibility2: 29],
    ]

    var emphasizedWeight: Int { rawValue <= TextStyle.title2.rawValue ? 700 : 600 }

    package func metrics(at typeSize: DynamicTypeSize) -> (size: CGFloat, pitch: CGFloat) {
      (Self.sizes[rawValue][typeSize.rawValue], Self.pitches[rawValue][typeSize.rawValue])
    }

    /// The factor by which a length that follows this style grows.
    func growth(at typeSize: DynamicTypeSize) -> CGFloat {
      (Self.scalingPitches[self]?[typeSize] ?? metrics(at: typeSize).pitch) / metrics(at: .large).pitch
    }
  }
}
