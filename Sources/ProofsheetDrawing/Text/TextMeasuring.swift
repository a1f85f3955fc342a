import Foundation

/// The service that turns strings into glyphs. Layout knows fonts through this alone.
package protocol TextMeasuring: AnyObject {
  /// Equal arguments give the same shared result.
  func shape(_ spans: [TextSpan], language: String, isRightToLeft: Bool) -> ShapedText
  /// The stand-in for an SF Symbol.
  func symbol(named name: String, weight: Int) -> Symbol
  /// Reads the inline styles of a line of Markdown.
  func runs(inMarkdown source: String) -> [MarkdownRun]
}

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

/// A typeface, without a size.
package struct Typeface: Hashable, Sendable {
  package enum Family: Hashable, Sendable {
    case system, monospaced, serif, rounded
    case custom(String)
  }

  package var family = Family.system
  /// From 100 to 900.
  package var weight = 400
  package var isItalic = false
  package var hasMonospacedDigits = false

  package init() {}
}

/// A stretch of text in one font.
package struct TextSpan: Hashable, Sendable {
  package var string: String
  package var typeface: Typeface
  package var size: CGFloat
  /// A text style's distance from baseline to baseline; nil for the font's own line height.
  package var pitch: CGFloat?
  package var kerning: CGFloat = 0
  package var baselineOffset: CGFloat = 0
  /// Set for an inline image, whose string is one object replacement character.
  package var attachment: CGSize?

  package init(_ string: String, typeface: Typeface, size: CGFloat, pitch: CGFloat? = nil) {
    self.string = string
    self.typeface = typeface
    self.size = size
    self.pitch = pitch
  }

  package func scaled(by factor: CGFloat) -> TextSpan {
    var span = self
    span.size *= factor
    span.pitch = pitch.map { $0 * factor }
    span.attachment = attachment?.applying(CGAffineTransform(scaleX: factor, y: factor))
    return span
  }
}

/// A font's vertical measures, in ems.
package struct FontMetrics: Hashable, Sendable {
  package var ascent, descent, capHeight: CGFloat

  package init(ascent: CGFloat, descent: CGFloat, capHeight: CGFloat) {
    self.ascent = ascent
    self.descent = descent
    self.capHeight = capHeight
  }

  /// San Francisco's, from UIFont on the iOS 26.1 simulator.
  package static let system = FontMetrics(
    ascent: 0.952_148_437_5, descent: 0.241_210_937_5, capHeight: 0.704_589_843_75)
}

/// A symbol in ems, with its origin at the top left of its frame. Its middle lies at half the cap height.
package struct Symbol: Sendable {
  package var size: CGSize

  /// The box around what is painted.
  package var ink: CGRect
  /// Paints the symbol, given the transform from its ems to the picture.
  package var items: @Sendable (CGAffineTransform, Paint) -> [DrawItem]
  package var warning: String?

  package init(size: CGSize, ink: CGRect, items: @escaping @Sendable (CGAffineTransform, Paint) -> [DrawItem]) {
    self.size = size
    self.ink = ink
    self.items = items
  }
}
