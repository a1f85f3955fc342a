import Foundation
import ProofsheetDrawing

extension GlyphRun {
  /// The run in reading order, divided between clusters wherever the outlines' width changes: a font has one at a time.
  /// Each part has the whole run's `origin` and `width`.
  var partsOfOneWidthScale: [GlyphRun] {
    var empty = self
    empty.glyphs = []
    empty.clusters = []
    var parts = [empty]
    var rest = glyphs[...]
    for cluster in clusters {
      let own = rest.prefix(cluster.glyphCount)
      rest = rest.dropFirst(cluster.glyphCount)
      if let next = own.first, let current = parts[parts.count - 1].glyphs.first, next.widthScale != current.widthScale
      {
        parts.append(empty)
      }
      parts[parts.count - 1].glyphs += own
      parts[parts.count - 1].clusters.append(cluster)
    }
    return isRightToLeft ? parts.reversed() : parts
  }
}
