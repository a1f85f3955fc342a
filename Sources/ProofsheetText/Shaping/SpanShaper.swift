import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Chooses fonts for spans, has Pango shape them, and gives the result the widths of Apple's fonts, in points.
final class SpanShaper {
  /// The fonts that one string needs, and the part of it that each span takes.
  private struct FontPlan {
    var files: [FontFile] = []
    /// One for each span.
    var stretches: [PangoShaper.Stretch] = []

    mutating func index(adding file: FontFile) -> Int {
      if let known = files.firstIndex(where: { $0 === file }) { return known }
      files.append(file)
      return files.count - 1
    }
  }

  /// How far the rounded design's letters may be drawn together and apart, in ems.
  private static let tightestRoundedTracking: CGFloat = -0.05
  private static let loosestRoundedTracking: CGFloat = 0.08

  private let catalog: FontCatalog
  /// One for each list of fonts, because a shaper knows only the files that it was made with.
  private var shapers: [[FontFace]: PangoShaper] = [:]

  init(catalog: FontCatalog) { self.catalog = catalog }

  /// `isRightToLeft` counts only if no character has a direction of its own.
  func shape(_ spans: [TextSpan], language: String, isRightToLeft: Bool) -> ShapedText {
    let strings = spans.map { Self.printable($0.string) }
    let string = strings.joined()
    let choices = spans.map { catalog.choice(for: $0.typeface) }
    let plan = planFonts(for: spans, strings: strings, choices: choices, language: language)
    let shaper = shaper(for: plan.files)
    let isRightToLeft = UnicodeAnalysis.isRightToLeft(string) ?? isRightToLeft
    var raw = shaper.clusters(in: string, stretches: plan.stretches, language: language, isRightToLeft: isRightToLeft)

    let utf8 = Array(string.utf8)
    let systemFonts = zip(spans, choices).map { span, choice in
      choice.design == .system ? SanFrancisco(size: span.size, typeface: span.typeface) : nil
    }
    let fitter = AdvanceFitter(fonts: systemFonts, stretches: plan.stretches, files: plan.files, utf8: utf8) {
      shaper.cluster(for: ".", inFile: $0)
    }
    fitter.fit(&raw)

    let tracking = plan.stretches.enumerated().map { index, stretch in
      self.tracking(of: spans[index], design: choices[index].design, language: language) {
        raw.filter { stretch.bytes.contains($0.start) && $0.file == stretch.primaryFont }
      }
    }
    var builder = ClusterBuilder(
      spans: spans, stretches: plan.stretches, tracking: tracking, files: plan.files, utf8: utf8,
      breaks: UnicodeAnalysis.breakOpportunities(in: string, language: language))
    builder.add(raw)

    // Stand-ins for Apple's fonts take San Francisco's heights; only a custom font that was found keeps its own.
    let metrics = spans.indices.map { index -> FontMetrics in
      guard case .custom = spans[index].typeface.family, choices[index].warning == nil else { return .system }
      return shaper.metrics(ofFile: plan.stretches[index].primaryFont)
    }
    var warnings = choices.compactMap(\.warning)
    // The system font in the place of a missing one says nothing of that font's widths.
    let hasEstimatedWidth = builder.hasEstimatedWidth || !warnings.isEmpty
    if !builder.missing.isEmpty { warnings.append(catalog.warning(forMissing: builder.missing)) }
    return ShapedText(
      spans: spans, metrics: metrics, utf8: builder.utf8, clusters: builder.clusters, glyphs: builder.glyphs,
      faces: builder.faces, isRightToLeft: isRightToLeft, hasEstimatedWidth: hasEstimatedWidth, warnings: warnings)
  }

  private func planFonts(for spans: [TextSpan], strings: [String], choices: [FontCatalog.Choice], language: String)
    -> FontPlan
  {
    var plan = FontPlan()
    var start = 0
    for (index, span) in spans.enumerated() {
      let primary = choices[index].file
      var files = [primary]
      if span.attachment == nil {
        let isBold = span.typeface.weight >= Typeface.Weight.semibold
        files += catalog.fallbacks(for: strings[index], primary: primary, isBold: isBold, language: language)
      }
      let fonts = files.map { plan.index(adding: $0) }
      let end = start + strings[index].utf8.count
      let features = Self.features(of: span, design: choices[index].design)
      plan.stretches.append(PangoShaper.Stretch(bytes: start..<end, fonts: fonts, features: features))
      start = end
    }
    return plan
  }

  private func shaper(for files: [FontFile]) -> PangoShaper {
    let faces = files.map(\.face)
    if let known = shapers[faces] { return known }
    let shaper = PangoShaper(files: files)
    shapers[faces] = shaper
    return shaper
  }

  /// `clusters` gives those of the span that are in its own font.
  private func tracking(
    of span: TextSpan, design: Typeface.Family?, language: String, clusters: () -> [PangoShaper.Cluster]
  ) -> Tracking {
    switch design {
    case .system: .system(size: span.size, weight: span.typeface.weight)
    case .monospaced: .monospaced
    case .rounded: roundedTracking(of: span, clusters: clusters(), language: language)
    default: Tracking()
    }
  }

  /// SF Rounded is about as wide as SF, so the stand-in is spaced to the width of the system font. Text that the two
  /// fonts do not shape cluster for cluster, or that has several lines, is left alone.
  private func roundedTracking(of span: TextSpan, clusters: [PangoShaper.Cluster], language: String) -> Tracking {
    var plain = span
    plain.typeface.family = .system
    plain.kerning = 0
    let model = shape([plain], language: language, isRightToLeft: false)
    guard !clusters.isEmpty, clusters.count == model.clusters.count else { return Tracking() }
    guard !model.clusters.contains(where: \.isNewline) else { return Tracking() }
    let ownWidth = clusters.reduce(0) { $0 + $1.advance }
    let shortfall = model.totalWidth / span.size - ownWidth
    let perCluster = shortfall / CGFloat(clusters.count)
    return Tracking(letter: perCluster.clamped(Self.tightestRoundedTracking, Self.loosestRoundedTracking))
  }

  /// Inter and JetBrains Mono turn "->" and the like into one sign, which San Francisco does not.
  private static func features(of span: TextSpan, design: Typeface.Family?) -> String {
    let joins = design == nil ? "calt=1" : "calt=0,liga=0"
    return joins + (span.typeface.hasMonospacedDigits ? ",tnum=1" : "")
  }

  /// Every kind of line end becomes a line feed. Control characters and non-characters, which would end the text or
  /// spoil a PDF, are dropped.
  private static func printable(_ string: String) -> String {
    let printableASCII = UInt8(ascii: " ")...UInt8(ascii: "~")
    if string.utf8.allSatisfy(printableASCII.contains) { return string }
    var result = String.UnicodeScalarView()
    for character in string {
      if character.isNewline {
        result.append("\n")
      } else {
        result += character.unicodeScalars.filter(isPrintable)
      }
    }
    return String(result)
  }

  private static func isPrintable(_ scalar: Unicode.Scalar) -> Bool {
    if scalar == "\t" { return true }
    return scalar.properties.generalCategory != .control && !scalar.properties.isNoncharacterCodePoint
  }
}
