internal import CPangoCairo
import Foundation
import ProofsheetDrawing

/// Owns a Pango font map that knows the given files and nothing of the machine's fonts or settings.
final class PangoShaper {
  /// Part of a string, and the fonts to try for it in order, as indices into `files`.
  struct Stretch {
    var bytes: Range<Int>
    var fonts: [Int]
    var features: String
  }

  /// Lengths are ems.
  struct Cluster {
    var start: Int
    var file: Int
    var level: UInt8
    var advance: CGFloat = 0
    var glyphs: [ShapedText.Glyph] = []
    var isMissing = false
  }

  /// Unhinted text scales evenly, so everything is shaped at one size, in Pango's units.
  private static let em = 1_000.0 * 1_024
  private static let emptyGlyph: UInt32 = 0x0FFF_FFFF
  private static let unknownFlag: UInt32 = 0x1000_0000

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
  private static let isolation: Void = {
    for name in [
      "PANGO_LANGUAGE", "LANGUAGE", "FREETYPE_PROPERTIES", "HB_SHAPER_LIST", "HB_OPTIONS", "FONTCONFIG_SYSROOT",
    ] { unsetenv(name) }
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
    // Adding a file, even one that is no font, makes the set that the patterns then go into.
    FcConfigAppFontAddFile(config, "/dev/null")
    for (index, file) in files.enumerated() {
      let pattern = FcPatternDuplicate(file.pattern)
      // Each file is a family of its own, so that matching decides nothing. Pango asks for emoji by that name.
      for key in [FC_FAMILY, FC_FAMILYLANG, FC_PIXEL_SIZE, FC_LANG] { FcPatternDel(pattern, key) }
      FcPatternAddString(pattern, FC_FAMILY, "f\(index)")
      if file.face.isColor { FcPatternAddString(pattern, FC_FAMILY, "emoji") }
      FcFontSetAdd(FcConfigGetFonts(config, FcSetApplication), pattern)
    }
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

  /// Clusters in reading order. `string` holds no NUL.
  func clusters(in string: String, stretches: [Stretch], language: String, isRightToLeft: Bool) -> [Cluster] {
    let attributes = pango_attr_list_new()
    defer { pango_attr_list_unref(attributes) }
    for stretch in stretches {
      let family = pango_attr_family_new(stretch.fonts.map { "f\($0)" }.joined(separator: ","))
      for attribute in [
        family, pango_attr_size_new_absolute(Int32(Self.em)), pango_attr_font_features_new(stretch.features),
      ] {
        attribute?.pointee.start_index = UInt32(stretch.bytes.lowerBound)
        attribute?.pointee.end_index = UInt32(stretch.bytes.upperBound)
        pango_attr_list_insert(attributes, attribute)
      }
    }
    pango_context_set_language(context, pango_language_from_string(language))
    let length = Int32(string.utf8.count)
    return string.withCString { text in
      let direction = isRightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR
      let items = pango_itemize_with_base_dir(context, direction, text, 0, length, attributes, nil)
      defer { g_list_free(items) }
      return sequence(first: items) { $0?.pointee.next }.prefix { $0 != nil }.flatMap { link -> [Cluster] in
        guard let item = link?.pointee.data.assumingMemoryBound(to: PangoItem.self) else { return [] }
        defer { pango_item_free(item) }
        return shape(item, of: text, length: length)
      }
    }
  }

  private func shape(_ item: UnsafeMutablePointer<PangoItem>, of text: UnsafePointer<CChar>, length: Int32) -> [Cluster]
  {
    guard let glyphs = pango_glyph_string_new() else { return [] }
    defer { pango_glyph_string_free(glyphs) }
    let offset = Int(item.pointee.offset)
    let font = item.pointee.analysis.font
    let level = item.pointee.analysis.level
    pango_shape_with_flags(
      text + offset, item.pointee.length, text, length, &item.pointee.analysis, glyphs, PANGO_SHAPE_NONE)
    let file = index(of: font)
    var clusters: [Cluster] = []
    for index in 0..<Int(glyphs.pointee.num_glyphs) {
      let info = glyphs.pointee.glyphs[index]
      let start = offset + Int(glyphs.pointee.log_clusters[index])
      var cluster =
        clusters.last?.start == start ? clusters.removeLast() : Cluster(start: start, file: file, level: level)
      defer { clusters.append(cluster) }
      if info.glyph & Self.unknownFlag != 0 {
        (cluster.isMissing, cluster.advance) = (true, cluster.advance + 0.7)
        cluster.glyphs.append(.init(id: 0, offset: .zero, ink: CGRect(x: 0, y: -0.7, width: 0.7, height: 0.7)))
        continue
      }
      if info.glyph != Self.emptyGlyph {
        let position = CGPoint(
          x: cluster.advance + Double(info.geometry.x_offset) / Self.em, y: Double(info.geometry.y_offset) / Self.em)
        cluster.glyphs.append(.init(id: info.glyph, offset: position, ink: ink(of: info.glyph, in: font)))
      }
      cluster.advance += Double(info.geometry.width) / Self.em
    }
    return level % 2 == 1 ? clusters.reversed() : clusters
  }

  private func ink(of glyph: UInt32, in font: UnsafeMutablePointer<PangoFont>?) -> CGRect {
    var box = hb_glyph_extents_t()
    hb_font_get_glyph_extents(pango_font_get_hb_font(font), glyph, &box)
    return CGRect(
      x: Double(box.x_bearing), y: -Double(box.y_bearing), width: Double(box.width), height: -Double(box.height)
    )
    .applying(CGAffineTransform(scaleX: 1 / Self.em, y: 1 / Self.em))
  }

  private func index(of font: UnsafeMutablePointer<PangoFont>?) -> Int {
    var path = UnsafeMutablePointer<FcChar8>?.none
    var face = Int32(0)
    let pattern = font?.withMemoryRebound(to: PangoFcFont.self, capacity: 1) { pango_fc_font_get_pattern($0) }
    guard let pattern, FcPatternGetString(pattern, FC_FILE, 0, &path) == FcResultMatch, let path else { return 0 }
    FcPatternGetInteger(pattern, FC_INDEX, 0, &face)
    return files.firstIndex { $0.face.file == String(cString: path) && $0.face.index == face } ?? 0
  }

  /// A font's own vertical measures.
  func metrics(ofFile index: Int) -> FontMetrics {
    let description = pango_font_description_from_string("f\(index)")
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

  /// The direction of the first character that has one.
  static func isRightToLeft(_ string: String) -> Bool? {
    let direction = pango_find_base_dir(string, -1)
    return direction == PANGO_DIRECTION_NEUTRAL ? nil : direction == PANGO_DIRECTION_RTL
  }

  /// For each UTF-8 offset, whether a line may begin there.
  static func breakOpportunities(in string: String, language: String) -> [Bool] {
    var attributes = [PangoLogAttr](repeating: PangoLogAttr(), count: string.unicodeScalars.count + 1)
    pango_get_log_attrs(
      string, Int32(string.utf8.count), -1, pango_language_from_string(language), &attributes, Int32(attributes.count))
    return zip(string.unicodeScalars, attributes).flatMap { scalar, attribute in
      [attribute.is_line_break != 0] + repeatElement(false, count: scalar.utf8.count - 1)
    }
  }
}
