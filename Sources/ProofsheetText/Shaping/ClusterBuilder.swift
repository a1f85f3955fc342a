import Foundation
import ProofsheetDrawing

/// Turns Pango's clusters, which are in ems, into a `ShapedText`'s, which are in points and carry tracking and kerning.
struct ClusterBuilder {
  /// A tab is this many points wide, wherever it stands.
  private static let tabWidth: CGFloat = 28
  private static let softHyphen: Unicode.Scalar = "\u{AD}"
  private static let ideographicSpace: Unicode.Scalar = "\u{3000}"

  let spans: [TextSpan]
  /// One for each span.
  let stretches: [PangoShaper.Stretch]
  /// One for each span.
  let tracking: [Tracking]
  let files: [FontFile]
  let utf8: [UInt8]
  /// For each byte, whether a line may begin there.
  let breaks: [Bool]

  private(set) var clusters: [ShapedText.Cluster] = []
  private(set) var glyphs: [ShapedText.Glyph] = []
  private(set) var faces: [FontFace] = []
  private(set) var hasEstimatedWidth = false
  /// Characters that no font has: at most one more than a warning names, which shows that there are more.
  private(set) var missing: [Unicode.Scalar] = []

  /// `sources` are all the clusters of the string, in reading order.
  mutating func add(_ sources: [PangoShaper.Cluster]) {
    var spanIndex = 0
    for (index, source) in sources.enumerated() {
      while source.start >= stretches[spanIndex].bytes.upperBound { spanIndex += 1 }
      let end = index + 1 < sources.count ? sources[index + 1].start : utf8.count
      add(source, bytes: source.start..<end, spanIndex: spanIndex)
    }
  }

  private mutating func add(_ source: PangoShaper.Cluster, bytes: Range<Int>, spanIndex: Int) {
    let span = spans[spanIndex]
    let scalars = String(decoding: utf8[bytes], as: UTF8.self).unicodeScalars
    let isNewline = scalars.first == "\n"
    let isTab = scalars.first == "\t"
    let isSpace = scalars.allSatisfy { $0 == " " || $0 == "\t" || $0 == Self.ideographicSpace }

    let firstGlyph = glyphs.count
    if !isNewline, !isTab, span.attachment == nil {
      addGlyphs(of: source, size: span.size)
      if source.isMissing, let scalar = scalars.first { noteMissing(scalar) }
    }
    let ems = isTab ? Self.tabWidth / span.size : trackedAdvance(of: source, spanIndex: spanIndex)
    let hasOwnWidth = isNewline || isTab || span.attachment != nil || source.advance == 0
    if !hasOwnWidth, !isRecorded(source, spanIndex: spanIndex) { hasEstimatedWidth = true }
    let face = faceIndex(of: files[source.file], isItalic: span.typeface.isItalic)
    var cluster = ShapedText.Cluster(
      bytes: bytes, glyphs: firstGlyph..<glyphs.count, advance: isNewline ? 0 : span.points(forAdvance: ems),
      span: spanIndex, face: face, level: source.level)
    cluster.canBreakBefore = breaks[source.start]
    cluster.isSpace = isSpace
    cluster.isNewline = isNewline
    cluster.isSoftHyphen = scalars.last == Self.softHyphen
    clusters.append(cluster)
  }

  /// Tracking calibrates the span's own font, so it leaves out fallbacks, clusters that have San Francisco's advance
  /// already, and clusters without width.
  private func trackedAdvance(of source: PangoShaper.Cluster, spanIndex: Int) -> CGFloat {
    let isOwnFont = source.file == stretches[spanIndex].primaryFont
    guard isOwnFont, source.calibration == .none, source.advance > 0 else { return source.advance }
    return source.advance + tracking[spanIndex].letter
  }

  private func isRecorded(_ source: PangoShaper.Cluster, spanIndex: Int) -> Bool {
    if source.calibration == .recorded { return true }
    return tracking[spanIndex].isExact && source.file == stretches[spanIndex].primaryFont && !source.isMissing
  }

  private mutating func addGlyphs(of source: PangoShaper.Cluster, size: CGFloat) {
    let toPoints = CGAffineTransform(scaleX: size, y: size)
    for var glyph in source.glyphs {
      glyph.offset = glyph.offset.applying(toPoints)
      glyph.ink = glyph.ink.applying(toPoints)
      glyphs.append(glyph)
    }
  }

  private mutating func noteMissing(_ scalar: Unicode.Scalar) {
    if missing.count <= FontCatalog.mostNamedCharacters, !missing.contains(scalar) { missing.append(scalar) }
  }

  private mutating func faceIndex(of file: FontFile, isItalic: Bool) -> Int {
    var face = file.face
    face.isSlanted = isItalic && !file.isItalic && !face.isColor
    if let known = faces.firstIndex(of: face) { return known }
    faces.append(face)
    return faces.count - 1
  }
}

extension TextSpan {
  fileprivate func points(forAdvance ems: CGFloat) -> CGFloat {
    if let attachment { return attachment.width }
    return ems * size + (ems > 0 ? kerning : 0)
  }
}
