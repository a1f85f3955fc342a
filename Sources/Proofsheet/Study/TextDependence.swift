import SwiftUI

/// Each question is about a structure at the least width that has it.
extension Studio {
  /// Whether the structure is lost when any text gets a little wider.
  func dependsOnText(_ structure: Structure, at variant: Variant) throws -> Bool {
    try loses(structure, at: variant, with: WidenedText(base: text, widensRecordedText: true))
  }

  /// Whether it is lost when text of estimated width gets a little wider, and so has the estimate's error in it.
  func dependsOnEstimatedText(_ structure: Structure, at variant: Variant) throws -> Bool {
    try loses(structure, at: variant, with: WidenedText(base: text, widensRecordedText: false))
  }

  private func loses(_ structure: Structure, at variant: Variant, with text: WidenedText) throws -> Bool {
    var wider = self
    wider.text = text
    return try wider.structure(of: variant).signature != structure.signature
  }
}

/// Text with extra spacing between its letters.
private final class WidenedText: TextMeasuring {
  /// A share of the font's size. It is generous, so that even a short word moves a breakpoint by a whole point.
  private static let extraKerning: CGFloat = 0.03

  private let base: any TextMeasuring
  private let widensRecordedText: Bool

  init(base: any TextMeasuring, widensRecordedText: Bool) {
    self.base = base
    self.widensRecordedText = widensRecordedText
  }

  func shape(_ spans: [TextSpan], language: String, isRightToLeft: Bool) -> ShapedText {
    if !widensRecordedText {
      let plain = base.shape(spans, language: language, isRightToLeft: isRightToLeft)
      guard plain.hasEstimatedWidth else { return plain }
    }
    var spans = spans
    for index in spans.indices { spans[index].kerning += spans[index].size * Self.extraKerning }
    return base.shape(spans, language: language, isRightToLeft: isRightToLeft)
  }

  func hyphenationPoints(in word: String, language: String) -> [Int] {
    base.hyphenationPoints(in: word, language: language)
  }

  func symbol(named name: String, weight: Int) -> Symbol { base.symbol(named: name, weight: weight) }
  func runs(inMarkdown source: String) -> [MarkdownRun] { base.runs(inMarkdown: source) }
}
