internal import CPangoCairo
import Foundation
import ProofsheetDrawing
import Synchronization

/// Owns Cairo's handle on a face, and its glyphs' outlines. Cairo's fonts may be used from any thread.
package final class CairoFont: @unchecked Sendable {
  private static let shared = Mutex<[FontFace: CairoFont]>([:])
  /// Outlines are read at this size, where Cairo's 1/256 pixel grid loses nothing.
  private static let outlineSize = 2_048.0
  /// How far a slanted face leans, per unit of height.
  private static let slant = 0.2

  private let face: FontFace
  private let handle: OpaquePointer?
  private let outlines = Mutex<[UInt32: Path]>([:])

  package static func of(_ face: FontFace) -> CairoFont {
    shared.withLock { fonts in
      if let known = fonts[face] { return known }
      let font = CairoFont(face)
      fonts[face] = font
      return font
    }
  }

  private init(_ face: FontFace) {
    self.face = face
    let pattern = FcPatternCreate()
    defer { FcPatternDestroy(pattern) }
    FcPatternAddString(pattern, FC_FILE, face.file)
    FcPatternAddInteger(pattern, FC_INDEX, Int32(face.index))
    // Cairo loads no bitmap unless it is told to, and an emoji font has nothing else.
    FcPatternAddBool(pattern, FC_EMBEDDED_BITMAP, face.isColor ? 1 : 0)
    handle = cairo_ft_font_face_create_for_pattern(pattern)
  }

  deinit { cairo_font_face_destroy(handle) }

  /// Makes this the unhinted font of a Cairo context.
  package func select(in context: OpaquePointer?, size: Double, widthScale: CGFloat = 1) {
    let options = cairo_font_options_create()
    defer { cairo_font_options_destroy(options) }
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
    cairo_set_font_options(context, options)
    cairo_set_font_face(context, handle)
    let shear = face.isSlanted ? -Self.slant * size : 0
    var matrix = cairo_matrix_t(xx: size * widthScale, yx: 0, xy: shear * widthScale, yy: size, x0: 0, y0: 0)
    cairo_set_font_matrix(context, &matrix)
  }

  /// In ems, from the glyph's origin on the baseline.
  package func outline(of glyph: UInt32) -> Path {
    outlines.withLock { outlines in
      if let known = outlines[glyph] { return known }
      let path = trace(glyph)
      outlines[glyph] = path
      return path
    }
  }

  private func trace(_ id: UInt32) -> Path {
    let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1)
    let context = cairo_create(surface)
    defer {
      cairo_destroy(context)
      cairo_surface_destroy(surface)
    }
    select(in: context, size: Self.outlineSize)
    var glyph = cairo_glyph_t(index: UInt(id), x: 0, y: 0)
    cairo_glyph_path(context, &glyph, 1)
    guard let copy = cairo_copy_path(context) else { return Path() }
    defer { cairo_path_destroy(copy) }
    return Self.path(from: UnsafeBufferPointer(start: copy.pointee.data, count: Int(copy.pointee.num_data)))
  }

  /// Cairo stores each element as a header, followed by its points.
  private static func path(from data: UnsafeBufferPointer<cairo_path_data_t>) -> Path {
    var path = Path()
    var index = 0
    func point(_ offset: Int) -> CGPoint {
      let stored = data[index + offset].point
      return CGPoint(x: stored.x / outlineSize, y: stored.y / outlineSize)
    }
    while index < data.count {
      switch data[index].header.type {
      case CAIRO_PATH_MOVE_TO: path.move(to: point(1))
      case CAIRO_PATH_LINE_TO: path.addLine(to: point(1))
      case CAIRO_PATH_CURVE_TO: path.addCurve(to: point(3), control1: point(1), control2: point(2))
      default: path.closeSubpath()
      }
      index += Int(data[index].header.length)
    }
    return path
  }
}
