import Foundation
import ProofsheetDrawing

/// How text fills the room that it gets.
package struct TextRules: Sendable {
  package enum Cut: Sendable {
    case head, middle, tail
  }

  /// The share by which an estimated width may differ from iOS's, at the 95th percentile.
  package static let widthError: CGFloat = 0.025

  /// Room for this many lines is taken, however short the text.
  package var minimumLines = 1
  package var maximumLines: Int?
  package var lineSpacing: CGFloat = 0
  /// Where short lines lie: 0 is left and 1 is right.
  package var alignment: CGFloat = 0
  package var cut = Cut.tail
  /// How far the text may shrink before it is cut.
  package var minimumScale: CGFloat = 1
  /// Pixels to the point.
  package var scale: CGFloat = 2
  package var language = "en"

  package init() {}
}

/// How one span is painted. Paints are made for the frame of the whole text.
package struct SpanInk {
  package var paint: (CGRect) -> Paint
  package var background: ((CGRect) -> Paint)?
  package var underline: ((CGRect) -> Paint)?
  package var strikethrough: ((CGRect) -> Paint)?
  /// Paints an inline image, given its box on the baseline.
  package var attachment: ((CGRect) -> [DrawItem])?
  /// Draws bars in place of glyphs.
  package var isRedacted = false

  package init(paint: @escaping (CGRect) -> Paint) { self.paint = paint }
}
