import Foundation

/// Text that is shaped but not yet broken into lines. Lengths are points, and ranges count clusters.
package final class ShapedText: Sendable {
  package struct Glyph: Sendable {
    package var id: UInt32
    /// From the left end of the cluster's baseline.
    package var offset: CGPoint
    package var ink: CGRect
    /// How much the outline is narrowed, from its origin. `ink` has this in it.
    package var widthScale: CGFloat = 1

    package init(id: UInt32, offset: CGPoint, ink: CGRect) {
      self.id = id
      self.offset = offset
      self.ink = ink
    }
  }

  /// The smallest piece that a line can hold.
  package struct Cluster: Sendable {
    package var advance: CGFloat
    // Places in the text's `utf8`, `glyphs`, `spans` and `faces`.
    package var bytes: Range<Int>
    package var glyphs: Range<Int>
    package var span: Int
    package var face: Int
    /// The bidirectional embedding level: odd is right to left.
    package var level: UInt8
    package var canBreakBefore = false
    package var isSpace = false
    package var isNewline = false
    /// It has no width, and shows as a hyphen if a line ends with it.
    package var isSoftHyphen = false

    package init(bytes: Range<Int>, glyphs: Range<Int>, advance: CGFloat, span: Int, face: Int, level: UInt8) {
      self.bytes = bytes
      self.glyphs = glyphs
      self.advance = advance
      self.span = span
      self.face = face
      self.level = level
    }
  }

  /// Never empty.
  package let spans: [TextSpan]
  /// One for each span.
  package let metrics: [FontMetrics]
  package let utf8: [UInt8]
  /// In reading order.
  package let clusters: [Cluster]
  package let glyphs: [Glyph]
  package let faces: [FontFace]
  package let isRightToLeft: Bool
  /// Whether any advance is not one that was recorded from Apple's font, so that the width may differ on iOS.
  package let hasEstimatedWidth: Bool
  package let warnings: [String]
  /// The summed advances before each cluster, and then the total.
  package let offsets: [CGFloat]

  package init(
    spans: [TextSpan], metrics: [FontMetrics], utf8: [UInt8], clusters: [Cluster], glyphs: [Glyph], faces: [FontFace],
    isRightToLeft: Bool, hasEstimatedWidth: Bool, warnings: [String]
  ) {
    self.spans = spans
    self.metrics = metrics
    self.utf8 = utf8
    self.clusters = clusters
    self.glyphs = glyphs
    self.faces = faces
    self.isRightToLeft = isRightToLeft
    self.hasEstimatedWidth = hasEstimatedWidth
    self.warnings = warnings
    offsets = clusters.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.advance) }
  }

  /// The width of the whole text on one line.
  package var totalWidth: CGFloat { offsets[clusters.count] }

  package func width(of range: Range<Int>) -> CGFloat { offsets[range.upperBound] - offsets[range.lowerBound] }

  package func string(of range: Range<Int>) -> String {
    guard !range.isEmpty else { return "" }
    let bytes = clusters[range.lowerBound].bytes.lowerBound..<clusters[range.upperBound - 1].bytes.upperBound
    return String(decoding: utf8[bytes], as: UTF8.self)
  }
}
