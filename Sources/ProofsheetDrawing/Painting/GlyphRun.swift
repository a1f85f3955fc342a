import Foundation

/// One face in one font file.
package struct FontFace: Hashable, Codable, Sendable {
  package var file: String
  package var index: Int
  /// A colour font has bitmaps where others have outlines.
  package var isColor = false
  /// An upright face that stands in for a missing italic.
  package var isSlanted = false

  package init(file: String, index: Int = 0) {
    self.file = file
    self.index = index
  }
}

/// Glyphs of one face and size on one baseline, each at its final position.
package struct GlyphRun: Codable, Sendable {
  package struct Glyph: Codable, Sendable {
    package var id: UInt32
    package var position: CGPoint
    /// How much the outline is narrowed, from its origin.
    package var widthScale: CGFloat

    package init(id: UInt32, position: CGPoint, widthScale: CGFloat = 1) {
      self.id = id
      self.position = position
      self.widthScale = widthScale
    }
  }

  /// Characters and the number of glyphs that show them.
  package struct Cluster: Codable, Sendable {
    package var text: String
    package var glyphCount: Int

    package init(text: String, glyphCount: Int) {
      self.text = text
      self.glyphCount = glyphCount
    }
  }

  package var face: FontFace
  package var size: CGFloat
  /// The left end of the baseline.
  package var origin: CGPoint
  package var isRightToLeft: Bool
  package var width: CGFloat = 0
  /// Glyphs and clusters both run from left to right.
  package var glyphs: [Glyph] = []
  package var clusters: [Cluster] = []

  package init(face: FontFace, size: CGFloat, origin: CGPoint, isRightToLeft: Bool) {
    self.face = face
    self.size = size
    self.origin = origin
    self.isRightToLeft = isRightToLeft
  }

  /// The characters in reading order.
  package var text: String { (isRightToLeft ? clusters.reversed() : clusters).map(\.text).joined() }
}
