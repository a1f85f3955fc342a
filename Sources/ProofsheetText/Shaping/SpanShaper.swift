import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Chooses fonts for spans, has Pango shape them, and scales the result to calibrated points.
final class SpanShaper {
  private let catalog: FontCatalog
  private var shapers: [[FontFace]: PangoShaper] = [:]

  init(catalog: FontCatalog) { self.catalog = catalog }

  func shape(_ spans: [TextSpan], language: String, isRightToLeft: Bool) -> ShapedText {
    let strings = spans.map { Self.printable($0.string) }
    let string = strings.joined()
    let choices = spans.map { catalog.choice(for: $0.typeface) }
    var files = [FontFile]()
    var stretches = [PangoShaper.Stretch]()
    var end = 0
    for (index, span) in spans.enumerated() {
      let primary = choices[index].file
      let fallbacks =
        span.attachment != nil
        ? []
        : catalog.fallbacks(
          for: strings[index], primary: primary, isBold: span.typeface.weight >= 600, language: language)
      for file in [primary] + fallbacks where !files.contains(where: { $0 === file }) { files.append(file) }
      let fonts = ([primary] + fallbacks).compactMap { file in files.firstIndex { $0 === file } }
      stretches.append(
        .init(
          bytes: end..<end + strings[index].utf8.count, fonts: fonts,
          features: Self.features(of: span, design: choices[index].design)))
      end = stretches[index].bytes.upperBound
    }
    let shaper = shapers[files.map(\.face)] ?? PangoShaper(files: files)
    shapers[files.map(\.face)] = shaper
    let isRightToLeft = PangoShaper.isRightToLeft(string) ?? isRightToLeft
    let raw = shaper.clusters(in: string, stretches: stretches, language: language, isRightToLeft: isRightToLeft)

    let utf8 = Array(string.utf8)
    let breaks = PangoShaper.breakOpportunities(in: string, language: language)
    let tracking = spans.indices.map { index in
      self.tracking(of: spans[index], design: choices[index].design, language: language) {
        raw.filter { stretches[index].bytes.contains($0.start) && $0.file == stretches[index].fonts[0] }
      }
    }
    var clusters = [ShapedText.Cluster]()
    var glyphs = [ShapedText.Glyph]()
    var faces = [FontFace]()
    var missing = [Unicode.Scalar]()
    var spanIndex = 0
    for (index, source) in raw.enumerated() {
      while source.start >= stretches[spanIndex].bytes.upperBound { spanIndex += 1 }
      let span = spans[spanIndex]
      let bytes = source.start..<(index + 1 < raw.count ? raw[index + 1].start : utf8.count)
      let scalars = String(decoding: utf8[bytes], as: UTF8.self).unicodeScalars
      let isNewline = scalars.first == "\n"
      let isSpace = scalars.allSatisfy { $0 == " " || $0 == "\t" || $0 == "\u{3000}" }
      var face = files[source.file].face
      face.isSlanted = span.typeface.isItalic && !files[source.file].isItalic && !face.isColor
      if !faces.contains(face) { faces.append(face) }

      var advance = source.advance
      if scalars.first == "\t" {
        advance = 28 / span.size
      } else if source.file == stretches[spanIndex].fonts[0], advance > 0 {
        advance += tracking[spanIndex].letter + (isSpace ? tracking[spanIndex].space : 0)
      }
      let firstGlyph = glyphs.count
      if !isNewline, scalars.first != "\t", span.attachment == nil {
        let toPoints = CGAffineTransform(scaleX: span.size, y: span.size)
        glyphs += source.glyphs.map {
          .init(id: $0.id, offset: $0.offset.applying(toPoints), ink: $0.ink.applying(toPoints))
        }
        if source.isMissing, let scalar = scalars.first, !missing.contains(scalar), missing.count < 9 {
          missing.append(scalar)
        }
      }
      var cluster = ShapedText.Cluster(
        bytes: bytes, glyphs: firstGlyph..<glyphs.count,
        advance: isNewline ? 0 : span.attachment?.width ?? advance * span.size + (advance > 0 ? span.kerning : 0),
        span: spanIndex, face: faces.firstIndex(of: face) ?? 0, level: source.level)
      cluster.canBreakBefore = breaks[source.start]
      cluster.isSpace = isSpace
      cluster.isNewline = isNewline
      clusters.append(cluster)
    }

    let metrics = spans.indices.map { index -> FontMetrics in
      guard case .custom = spans[index].typeface.family, choices[index].warning == nil else { return .system }
      return shaper.metrics(ofFile: stretches[index].fonts[0])
    }
    return ShapedText(
      spans: spans, metrics: metrics, utf8: utf8, clusters: clusters, glyphs: glyphs, faces: faces,
      isRightToLeft: isRightToLeft,
      warnings: choices.compactMap(\.warning) + (missing.isEmpty ? [] : [catalog.warning(forMissing: missing)]))
  }

  private func tracking(
    of span: TextSpan, design: Typeface.Family?, language: String, clusters: () -> [PangoShaper.Cluster]
  ) -> Tracking {
    switch design {
    case .system: return .system(size: span.size, weight: span.typeface.weight)
    case .monospaced: return .monospaced
    case .rounded:
      // SF Rounded is about as wide as SF, so the stand-in is spaced to the width of the system font.
      var plain = span
      plain.typeface.family = .system
      plain.kerning = 0
      let own = clusters()
      let model = shape([plain], language: language, isRightToLeft: false)
      let wanted = model.clusters.filter { !$0.isNewline }
      guard own.count == model.clusters.count, wanted.count == own.count, !own.isEmpty else { return Tracking() }
      let surplus = wanted.reduce(0) { $0 + $1.advance } / span.size - own.reduce(0) { $0 + $1.advance }
      return Tracking(letter: (surplus / CGFloat(own.count)).clamped(-0.05, 0.08))
    default: return Tracking()
    }
  }

  /// Inter and JetBrains Mono turn "->" and the like into one sign, which San Francisco does not.
  private static func features(of span: TextSpan, design: Typeface.Family?) -> String {
    let joins = design == nil ? "calt=1" : "calt=0,liga=0"
    return joins + (span.typeface.hasMonospacedDigits ? ",tnum=1" : "")
  }

  /// Every kind of line end becomes a line feed. Control characters and non-characters, which would end the text or
  /// spoil a PDF, are dropped.
  private static func printable(_ string: String) -> String {
    guard string.utf8.contains(where: { $0 < 0x20 || $0 >= 0x7F }) else { return string }
    var result = String.UnicodeScalarView()
    for character in string {
      result +=
        character.isNewline
        ? ["\n"]
        : character.unicodeScalars.filter {
          $0 == "\t" || $0.properties.generalCategory != .control && !$0.properties.isNoncharacterCodePoint
        }.map(\.self)
    }
    return String(result)
  }
}
