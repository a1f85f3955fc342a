import Foundation

/// The service that turns strings into glyphs. Layout knows fonts through this alone.
package protocol TextMeasuring: AnyObject {
  /// Equal arguments give the same shared result.
  func shape(_ spans: [TextSpan], language: String, isRightToLeft: Bool) -> ShapedText
  /// The UTF-8 offsets before which a word may be hyphenated, in ascending order.
  func hyphenationPoints(in word: String, language: String) -> [Int]
  /// The stand-in for an SF Symbol.
  func symbol(named name: String, weight: Int) -> Symbol
  /// Reads the inline styles of a line of Markdown.
  func runs(inMarkdown source: String) -> [MarkdownRun]
}

/// A stretch of Markdown text in one set of styles, without its marks.
package struct MarkdownRun: Equatable, Sendable {
  package enum Style: Sendable {
    case strong, emphasis, code, strikethrough, link
  }

  package var text: String
  package var styles: Set<Style>

  package init(_ text: String, _ styles: Set<Style> = []) {
    self.text = text
    self.styles = styles
  }
}
