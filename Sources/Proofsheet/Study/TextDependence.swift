import SwiftUI

extension Studio {
  /// Whether a boundary moves when any text gets a little wider.
  func isTextDriven(_ boundary: Study.Boundary, in row: Variant) throws -> Bool {
    try moves(boundary, in: row, with: WidenedText(base: text, widensRecordedText: true))
  }

  /// Whether a boundary moves when text of estimated width gets a little wider, and so has the estimate's error in it.
  func isApproximate(_ boundary: Study.Boundary, in row: Variant) throws -> Bool {
    if let known = boundary.isApproximate { return known }
    return try moves(boundary, in: row, with: WidenedText(base: text, widensRecordedText: false))
  }

  private func moves(_ boundary: Study.Boundary, in row: Variant, with text: WidenedText) throws -> Bool {
    var wider = self
    wider.text = text
    return try wider.structure(of: row, atWidth: boundary.width).signature != boundary.above.structure.signature
  }

  /// The row, with `isApproximate` set on its first boundaries.
  func testingText(in row: Study.Row, boundaryLimit: Int) throws -> Study.Row {
    var tested = row
    for (index, boundary) in row.boundaries.prefix(boundaryLimit).enumerated() {
      tested.boundaries[index].isApproximate = try isApproximate(boundary, in: row.variant)
    }
    return tested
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
