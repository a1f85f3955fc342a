internal import CRSVG
import Foundation
import ProofsheetDrawing
import ProofsheetSupport
import ProofsheetText

/// Owns a document that librsvg has read. It is given no address, so it can refer to no other file.
final class SVGDocument {
  /// An SVG's `pt` is then one of iOS's points, as its `px` is.
  private static let dotsPerInch = 72.0

  private let handle: UnsafeMutablePointer<RsvgHandle>
  let size: CGSize

  /// Nil if it is malformed, or has no size.
  init?(_ data: Data) {
    let bytes = [UInt8](data)
    if data.firstRange(of: Data("<text".utf8)) != nil { DefaultFontMap.useStockFonts() }
    guard let handle = rsvg_handle_new_from_data(bytes, gsize(bytes.count), nil) else { return nil }
    rsvg_handle_set_dpi(handle, Self.dotsPerInch)
    guard let size = Self.size(of: handle), size.width > 0, size.height > 0 else {
      g_object_unref(handle)
      return nil
    }
    self.handle = handle
    self.size = size
  }

  deinit { g_object_unref(handle) }

  /// Its width and height, or else its view box's.
  private static func size(of handle: UnsafeMutablePointer<RsvgHandle>) -> CGSize? {
    var width = 0.0
    var height = 0.0
    if rsvg_handle_get_intrinsic_size_in_pixels(handle, &width, &height) != 0 {
      return CGSize(width: width, height: height)
    }
    var hasViewBox: gboolean = 0
    var box = RsvgRectangle()
    rsvg_handle_get_intrinsic_dimensions(handle, nil, nil, nil, nil, &hasViewBox, &box)
    return hasViewBox == 0 ? nil : CGSize(width: box.width, height: box.height)
  }

  private var viewport: RsvgRectangle { RsvgRectangle(x: 0, y: 0, width: size.width, height: size.height) }

  /// What the element with this id paints. Nil if there is none, or it paints nothing.
  func ink(ofLayer id: String) -> CGRect? {
    var viewport = viewport
    var ink = RsvgRectangle()
    guard rsvg_handle_has_sub(handle, "#" + id) != 0,
      rsvg_handle_get_geometry_for_layer(handle, "#" + id, &viewport, &ink, nil, nil) != 0
    else { return nil }
    return ink.width > 0 && ink.height > 0 ? CGRect(x: ink.x, y: ink.y, width: ink.width, height: ink.height) : nil
  }

  /// An area of the document, or of one element, with `longestSide` pixels.
  func bitmap(of area: CGRect, layer id: String? = nil, longestSide: CGFloat) -> Bitmap {
    let factor = longestSide / max(area.width, area.height)
    let width = max(1, Int(area.width * factor))
    let height = max(1, Int(area.height * factor))
    var pixels = [UInt32](repeating: 0, count: width * height)
    pixels.withUnsafeMutableBytes { bytes in
      let surface = cairo_image_surface_create_for_data(
        bytes.baseAddress?.assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32, Int32(width), Int32(height),
        Int32(width * MemoryLayout<UInt32>.stride))
      defer { cairo_surface_destroy(surface) }
      let context = cairo_create(surface)
      defer { cairo_destroy(context) }
      cairo_scale(context, Double(width) / area.width, Double(height) / area.height)
      cairo_translate(context, -area.minX, -area.minY)
      var viewport = viewport
      if let id {
        rsvg_handle_render_layer(handle, context, "#" + id, &viewport, nil)
      } else {
        rsvg_handle_render_document(handle, context, &viewport, nil)
      }
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }
}
