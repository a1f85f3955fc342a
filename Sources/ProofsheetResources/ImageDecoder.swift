internal import CPixbuf
import Foundation
import ProofsheetDrawing
import ProofsheetSupport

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
    let width = Int(gdk_pixbuf_get_width(buffer))
    let height = Int(gdk_pixbuf_get_height(buffer))
    let stride = Int(gdk_pixbuf_get_rowstride(buffer))
    let channels = Int(gdk_pixbuf_get_n_channels(buffer))
    guard let bytes = gdk_pixbuf_read_pixels(buffer) else { return Bitmap(width: 0, height: 0, pixels: []) }
    // A plain loop, since a command plugin runs a debug build, in which `map` takes seconds over a photograph.
    let pixels = [UInt32](unsafeUninitializedCapacity: width * height) { buffer, count in
      guard let output = buffer.baseAddress else { return }
      while count < width * height {
        let pixel = bytes + (count / width * stride + count % width * channels)
        let alpha = channels == 4 ? Int(pixel[3]) : 255
        let red = Int(pixel[0]) * alpha + 127
        let green = Int(pixel[1]) * alpha + 127
        let blue = Int(pixel[2]) * alpha + 127
        output[count] = UInt32(alpha * 0x100_0000 + red / 255 * 0x10000 + green / 255 * 0x100 + blue / 255)
        count += 1
      }
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }
}
