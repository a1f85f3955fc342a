import SwiftUI

extension Studio {
  /// Whether a boundary moves when text gets a little wider, and so has the font's error in it.
  func isTextDriven(_ boundary: Study.Boundary, in row: Variant) throws -> Bool {
    if let known = boundary.isTextDriven { return known }
    var wider = self
    wider.text = WidenedText(base: text)
    return try wider.structure(of: row, atWidth: boundary.width).signature != boundary.above.structure.signature
  }

  /// The row, with `isTextDriven` set on its first boundaries.
  func testingText(in row: Study.Row, boundaryLimit: Int = .max) throws -> Study.Row {
    var tested = row
    for (index, boundary) in row.boundaries.prefix(boundaryLimit).enumerated() {
      tested.boundaries[index].isTextDriven = try isTextDriven(boundary, in: row.variant)
    }
    return tested
  }
}

/// Text with extra spacing between its letters.
private final class WidenedText: TextMeasuring {
  /// A share of the font's size. It is generous, so that even a short word moves a breakpoint by a whole point.
  private static let extraKerning: CGFloat = 0.03

  private let base: any TextMeasuring

  init(base: any TextMeasuring) { self.base = base }

  func shape(_ spans: [TextSpan], language: String, isRightToLeft: Bool) -> ShapedText {
    var spans = spans
    for index in spans.indices { spans[index].kerning += spans[index].size * Self.extraKerning }
    return base.shape(spans, language: language, isRightToLeft: isRightToLeft)
  }

  func symbol(named name: String, weight: Int) -> Symbol { base.symbol(named: name, weight: weight) }
  func runs(inMarkdown source: String) -> [MarkdownRun] { base.runs(inMarkdown: source) }
}
