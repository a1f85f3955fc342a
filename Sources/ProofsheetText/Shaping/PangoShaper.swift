internal import CPangoCairo
import Foundation
import ProofsheetDrawing

/// Owns a Pango font map that knows the given files and nothing of the machine's fonts or settings.
final class PangoShaper {
  /// Part of a string, and the fonts to try for it in order, as indices into `files`.
  struct Stretch {
    var bytes: Range<Int>
    var fonts: [Int]
    /// OpenType features, as in "calt=0,liga=0".
    var features: String

    var primaryFont: Int { fonts[0] }
  }

  /// Lengths are ems.
  struct Cluster {
    /// Where the advance comes from.
    enum Calibration {
      /// The font that is drawn.
      case none
      /// San Francisco's figures for another character, weight or slant.
      case estimated
      case recorded
    }

    /// The offset of its first byte.
    var start: Int
    /// An index into `files`.
    var file: Int
    /// The bidirectional embedding level: odd is right to left.
    var level: UInt8
    var advance: CGFloat = 0
    /// What the drawn font gives the first glyph when it stands alone.
    var unkernedAdvance: CGFloat = 0
    var calibration = Calibration.none
    var glyphs: [ShapedText.Glyph] = []
    var isMissing = false
  }

  /// Unhinted text scales evenly, so everything is shaped at one size, in Pango's units.
  private static let em = 1_000.0 * Double(PANGO_SCALE)
  /// PANGO_GLYPH_EMPTY and PANGO_GLYPH_UNKNOWN_FLAG, which are macros that Swift does not import.
  private static let emptyGlyph: UInt32 = 0x0FFF_FFFF
  private static let unknownFlag: UInt32 = 0x1000_0000
  /// A character that no font has is drawn as glyph 0, the font's box, and is taken to fill this square.
  private static let missingGlyph = ShapedText.Glyph(
    id: 0, offset: .zero, ink: CGRect(x: 0, y: -0.7, width: 0.7, height: 0.7))

  let files: [FontFile]
  private let map: UnsafeMutablePointer<PangoFontMap>?
  private let context: OpaquePointer?

  static var versions: [String: String] {
    [
      "Pango": String(cString: pango_version_string()), "Cairo": String(cString: cairo_version_string()),
      "HarfBuzz": String(cString: hb_version_string()),
    ]
  }

  /// These variables change glyphs or pixels. The libraries read them on first use.
  static let isolation: Void = {
    let variables = [
      "PANGO_LANGUAGE", "LANGUAGE", "FREETYPE_PROPERTIES", "HB_SHAPER_LIST", "HB_OPTIONS", "FONTCONFIG_SYSROOT",
    ]
    for name in variables { unsetenv(name) }
    // With no current configuration, fontconfig would load the machine's.
    let empty = FcConfigCreate()
    FcConfigSetCurrent(empty)
    FcConfigDestroy(empty)
  }()

  init(files: [FontFile]) {
    Self.isolation
    self.files = files
    let config = FcConfigCreate()
    defer { FcConfigDestroy(config) }
    Self.register(files, in: config)
    map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT)
    pango_fc_font_map_set_config(OpaquePointer(map), config)
    context = pango_font_map_create_context(map)
    pango_context_set_round_glyph_positions(context, 0)
    let options = cairo_font_options_create()
    defer { cairo_font_options_destroy(options) }
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    pango_cairo_context_set_font_options(context, options)
  }

  deinit {
    g_object_unref(UnsafeMutableRawPointer(context))
    g_object_unref(map)
  }

  private static func familyName(ofFile index: Int) -> String { "f\(index)" }

  private static func register(_ files: [FontFile], in config: OpaquePointer?) {
    // Adding a file, even one that is no font, makes the set that the patterns then go into.
    FcConfigAppFontAddFile(config, "/dev/null")
    for (index, file) in files.enumerated() {
      let pattern = FcPatternDuplicate(file.pattern)
      // Each file is a family of its own, so that matching decides nothing. Pango asks for emoji by that name.
      for key in [FC_FAMILY, FC_FAMILYLANG, FC_PIXEL_SIZE, FC_LANG] { FcPatternDel(pattern, key) }
      FcPatternAddString(pattern, FC_FAMILY, familyName(ofFile: index))
      if file.face.isColor { FcPatternAddString(pattern, FC_FAMILY, "emoji") }
      FcFontSetAdd(FcConfigGetFonts(config, FcSetApplication), pattern)
    }
  }

  /// Clusters in reading order. `string` holds no NUL.
  func clusters(in string: String, stretches: [Stretch], language: String, isRightToLeft: Bool) -> [Cluster] {
    let attributes = pango_attr_list_new()
    defer { pango_attr_list_unref(attributes) }
    for stretch in stretches { Self.describe(stretch, in: attributes) }
    pango_context_set_language(context, pango_language_from_string(language))
    let length = Int32(string.utf8.count)
    return string.withCString { text in
      let direction = isRightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR
      let items = pango_itemize_with_base_dir(context, direction, text, 0, length, attributes, nil)
      defer { g_list_free(items) }
      var clusters: [Cluster] = []
      var next = items
      while let link = next {
        let item = link.pointee.data.assumingMemoryBound(to: PangoItem.self)
        clusters += shape(item, of: text, length: length)
        pango_item_free(item)
        next = link.pointee.next
      }
      return clusters
    }
  }

  /// One character, in the file with the given index.
  func cluster(for character: Character, inFile index: Int) -> Cluster? {
    let stretch = Stretch(bytes: 0..<character.utf8.count, fonts: [index], features: "calt=0")
    let shaped = clusters(in: String(character), stretches: [stretch], language: "en", isRightToLeft: false)
    return shaped.first { $0.file == index && !$0.isMissing }
  }

  private static func describe(_ stretch: Stretch, in attributes: OpaquePointer?) {
    let family = pango_attr_family_new(stretch.fonts.map(familyName).joined(separator: ","))
    let size = pango_attr_size_new_absolute(Int32(em))
    let features = pango_attr_font_features_new(stretch.features)
    for attribute in [family, size, features] {
      attribute?.pointee.start_index = UInt32(stretch.bytes.lowerBound)
      attribute?.pointee.end_index = UInt32(stretch.bytes.upperBound)
      pango_attr_list_insert(attributes, attribute)
    }
  }

  /// An item has one font, script and direction. Pango gives its glyphs from left to right.
  private func shape(_ item: UnsafeMutablePointer<PangoItem>, of text: UnsafePointer<CChar>, length: Int32) -> [Cluster]
  {
    guard let glyphs = pango_glyph_string_new() else { return [] }
    defer { pango_glyph_string_free(glyphs) }
    let offset = Int(item.pointee.offset)
    let font = item.pointee.analysis.font
    let level = item.pointee.analysis.level
    pango_shape_with_flags(
      text + offset, item.pointee.length, text, length, &item.pointee.analysis, glyphs, PANGO_SHAPE_NONE)
    let file = fileIndex(of: font)
    var clusters: [Cluster] = []
    for index in 0..<Int(glyphs.pointee.num_glyphs) {
      let start = offset + Int(glyphs.pointee.log_clusters[index])
      if clusters.last?.start != start { clusters.append(Cluster(start: start, file: file, level: level)) }
      add(glyphs.pointee.glyphs[index], of: font, to: &clusters[clusters.count - 1])
    }
    let isLeftToRight = level.isMultiple(of: 2)
    return isLeftToRight ? clusters : clusters.reversed()
  }

  private func add(_ info: PangoGlyphInfo, of font: UnsafeMutablePointer<PangoFont>?, to cluster: inout Cluster) {
    if info.glyph & Self.unknownFlag != 0 {
      cluster.isMissing = true
      cluster.glyphs.append(Self.missingGlyph)
      cluster.advance += Self.missingGlyph.ink.width
      return
    }
    if info.glyph != Self.emptyGlyph {
      if cluster.glyphs.isEmpty {
        cluster.unkernedAdvance =
          Double(hb_font_get_glyph_h_advance(pango_font_get_hb_font(font), info.glyph)) / Self.em
      }
      let offset = CGPoint(
        x: cluster.advance + Double(info.geometry.x_offset) / Self.em, y: Double(info.geometry.y_offset) / Self.em)
      cluster.glyphs.append(ShapedText.Glyph(id: info.glyph, offset: offset, ink: ink(of: info.glyph, in: font)))
    }
    cluster.advance += Double(info.geometry.width) / Self.em
  }

  private func ink(of glyph: UInt32, in font: UnsafeMutablePointer<PangoFont>?) -> CGRect {
    var box = hb_glyph_extents_t()
    hb_font_get_glyph_extents(pango_font_get_hb_font(font), glyph, &box)
    // HarfBuzz's y points up.
    let inUnits = CGRect(
      x: Double(box.x_bearing), y: -Double(box.y_bearing), width: Double(box.width), height: -Double(box.height))
    return inUnits.applying(CGAffineTransform(scaleX: 1 / Self.em, y: 1 / Self.em))
  }

  private func fileIndex(of font: UnsafeMutablePointer<PangoFont>?) -> Int {
    var path = UnsafeMutablePointer<FcChar8>?.none
    var face = Int32(0)
    let pattern = font?.withMemoryRebound(to: PangoFcFont.self, capacity: 1) { pango_fc_font_get_pattern($0) }
    guard let pattern, FcPatternGetString(pattern, FC_FILE, 0, &path) == FcResultMatch, let path else { return 0 }
    FcPatternGetInteger(pattern, FC_INDEX, 0, &face)
    return files.firstIndex { $0.face.file == String(cString: path) && $0.face.index == face } ?? 0
  }

  /// A font's own vertical measures.
  func metrics(ofFile index: Int) -> FontMetrics {
    let description = pango_font_description_from_string(Self.familyName(ofFile: index))
    defer { pango_font_description_free(description) }
    pango_font_description_set_absolute_size(description, Self.em)
    guard let font = pango_context_load_font(context, description) else { return .system }
    defer { g_object_unref(font) }
    var extents = hb_font_extents_t()
    hb_font_get_h_extents(pango_font_get_hb_font(font), &extents)
    return FontMetrics(
      ascent: Double(extents.ascender) / Self.em, descent: -Double(extents.descender) / Self.em,
      capHeight: FontMetrics.system.capHeight)
  }
}
