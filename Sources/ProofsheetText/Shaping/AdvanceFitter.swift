import Foundation
import ProofsheetDrawing

/// Gives Pango's clusters San Francisco's advances and kerning, and fits their outlines to them. Lengths are ems.
struct AdvanceFitter {
  /// The last cluster that was fitted, while nothing with a width has followed it.
  private struct Base {
    var index: Int
    var entry: AdvanceTable.Entry
    var font: SanFrancisco
    var fit: OutlineFit
    /// The advance that Pango gave it.
    var shapedAdvance: CGFloat
  }

  private static let dotsInEllipsis = 3

  /// One for each span; nil where the span is not in the system font.
  let fonts: [SanFrancisco?]
  let stretches: [PangoShaper.Stretch]
  let files: [FontFile]
  let utf8: [UInt8]
  /// Shapes a full stop in the file with the given index.
  let fullStop: (Int) -> PangoShaper.Cluster?

  /// `clusters` are all those of the string, in reading order.
  func fit(_ clusters: inout [PangoShaper.Cluster]) {
    var spanIndex = 0
    var base: Base?
    for index in clusters.indices {
      while clusters[index].start >= stretches[spanIndex].bytes.upperBound { spanIndex += 1 }
      let end = index + 1 < clusters.count ? clusters[index + 1].start : utf8.count
      let scalars = String(decoding: utf8[clusters[index].start..<end], as: UTF8.self).unicodeScalars
      guard let font = fonts[spanIndex], let entry = font.entry(for: scalars), canFit(clusters[index]) else {
        let takesRoom = clusters[index].advance != 0 || scalars.first == "\n"
        if takesRoom { base = nil }
        if let base { follow(base, with: &clusters[index], advance: clusters[base.index].advance) }
        continue
      }
      // The table's pairs are in visual order, which is the reading order only from left to right.
      if let base, base.font == font, clusters[base.index].isLeftToRight, clusters[index].isLeftToRight {
        kern(&clusters, at: base.index..<index, by: font.kerning(between: base.entry, and: entry))
      }
      let shapedAdvance = clusters[index].advance
      let advance = font.advance(of: entry)
      let fit = set(&clusters[index], in: advance, isEllipsis: scalars.first == "…")
      clusters[index].calibration = font.isEstimated || entry.isEstimated ? .estimated : .recorded
      base = Base(index: index, entry: entry, font: font, fit: fit, shapedAdvance: shapedAdvance)
    }
  }

  /// An emoji keeps its own width, even that of a digit or of "©".
  private func canFit(_ cluster: PangoShaper.Cluster) -> Bool {
    !cluster.isMissing && !files[cluster.file].face.isColor
  }

  private func set(_ cluster: inout PangoShaper.Cluster, in advance: CGFloat, isEllipsis: Bool) -> OutlineFit {
    cluster.advance = advance
    // San Francisco's ellipsis is up to a third narrower than Inter's, whose dots would be squeezed into ovals.
    if isEllipsis, let dot = fullStop(cluster.file) {
      let pitch = advance / CGFloat(Self.dotsInEllipsis)
      let fit = OutlineFit(centring: dot.unkernedAdvance, in: pitch)
      cluster.glyphs = (0..<Self.dotsInEllipsis).flatMap { place in
        dot.glyphs.map { fit.applied(to: $0).moved(by: CGFloat(place) * pitch) }
      }
      return fit
    }
    let fit = OutlineFit(ink: cluster.ink, ownAdvance: cluster.unkernedAdvance, advance: advance)
    for index in cluster.glyphs.indices { cluster.glyphs[index] = fit.applied(to: cluster.glyphs[index]) }
    return fit
  }

  /// Keeps an accent that is a cluster of its own above its letter, whose advance is now `advance`.
  private func follow(_ base: Base, with mark: inout PangoShaper.Cluster, advance: CGFloat) {
    guard mark.isLeftToRight else { return }
    mark.glyphs = mark.glyphs.map { base.fit.applied(to: $0.moved(by: base.shapedAdvance)).moved(by: -advance) }
  }

  /// `range` holds a letter and its accents, which stay where they are.
  private func kern(_ clusters: inout [PangoShaper.Cluster], at range: Range<Int>, by kerning: CGFloat) {
    clusters[range.lowerBound].advance += kerning
    for index in range.dropFirst() { clusters[index].glyphs = clusters[index].glyphs.map { $0.moved(by: -kerning) } }
  }
}

extension PangoShaper.Cluster {
  fileprivate var isLeftToRight: Bool { level.isMultiple(of: 2) }
  /// The box around the letter, without any accents that are glyphs of their own.
  fileprivate var ink: CGRect { glyphs.first.map { $0.ink.offsetBy(dx: $0.offset.x, dy: 0) } ?? .zero }
}

extension ShapedText.Glyph {
  fileprivate func moved(by distance: CGFloat) -> ShapedText.Glyph {
    var glyph = self
    glyph.offset.x += distance
    return glyph
  }
}
