internal import CPixbuf
import Foundation
import ProofsheetDrawing

/// PNG, JPEG and SVG, through gdk-pixbuf.
enum ImageDecoder {
  /// A photograph is kept at no more pixels than a screen can show, and a vector is drawn large enough to be scaled up.
  private static let longestSide = 1_600.0
  private static let vectorSide = 768.0

  static var readsSVG: Bool {
    guard let loader = gdk_pixbuf_loader_new_with_type("svg", nil) else { return false }
    gdk_pixbuf_loader_close(loader, nil)
    g_object_unref(loader)
    return true
  }

  /// `density` is the file's pixels per point.
  static func image(at path: String, density: CGFloat) throws -> AssetImage {
    var (width, height): (Int32, Int32) = (0, 0)
    let name = (path as NSString).lastPathComponent
    guard gdk_pixbuf_get_file_info(path, &width, &height) != nil, width > 0, height > 0,
      Int(width) * Int(height) <= Limits.imagePixels
    else {
      throw ProofsheetError(
        FileManager.default.fileExists(atPath: path)
          ? "'\(name)' is not a PNG, JPEG or SVG of a usable size" : "'\(name)' is missing")
    }
    let side = Double(max(width, height))
    let factor = path.lowercased().hasSuffix(".svg") ? vectorSide / side : min(1, longestSide / side)
    guard
      let stored = gdk_pixbuf_new_from_file_at_scale(
        path, max(1, Int32(Double(width) * factor)), max(1, Int32(Double(height) * factor)), 0, nil)
    else {
      throw ProofsheetError("'\(name)' is damaged")
    }
    let upright = gdk_pixbuf_apply_embedded_orientation(stored)
    defer { for buffer in [stored, upright] { g_object_unref(UnsafeMutableRawPointer(buffer)) } }
    let bitmap = bitmap(upright)
    if bitmap.width != gdk_pixbuf_get_width(stored) { swap(&width, &height) }
    return AssetImage(
      bitmap: bitmap, size: CGSize(width: CGFloat(width) / density, height: CGFloat(height) / density),
      isTemplate: false)
  }

  private static func bitmap(_ buffer: OpaquePointer?) -> Bitmap {
    let (width, height) = (Int(gdk_pixbuf_get_width(buffer)), Int(gdk_pixbuf_get_height(buffer)))
    let (stride, channels) = (Int(gdk_pixbuf_get_rowstride(buffer)), Int(gdk_pixbuf_get_n_channels(buffer)))
    let bytes = UnsafeBufferPointer(
      start: gdk_pixbuf_read_pixels(buffer), count: Int(gdk_pixbuf_get_byte_length(buffer)))
    let pixels = (0..<width * height).map { index -> UInt32 in
      let start = index / width * stride + index % width * channels
      let alpha = channels == 4 ? UInt32(bytes[start + 3]) : 255
      func part(_ offset: Int) -> UInt32 { (UInt32(bytes[start + offset]) * alpha + 127) / 255 }
      return alpha << 24 | part(0) << 16 | part(1) << 8 | part(2)
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }
}
