import Foundation

/// A typeface, without a size.
package struct Typeface: Hashable, Sendable {
  package enum Family: Hashable, Sendable {
    case system, monospaced, serif, rounded
    case custom(String)
  }

  /// Steps of OpenType's scale of weights.
  package enum Weight {
    package static let light = 300
    package static let regular = 400
    package static let medium = 500
    package static let semibold = 600
    package static let bold = 700
    package static let heavy = 800
  }

  package var family = Family.system
  /// From 100 to 900.
  package var weight = Weight.regular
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
