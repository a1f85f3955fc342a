internal import CPixbuf
import ProofsheetDrawing

/// Owns a picture that gdk-pixbuf has decoded.
final class Pixbuf {
  private let handle: OpaquePointer

  /// Read from the file's header. Nil if it is no picture, or an empty one.
  static func size(ofFile path: String) -> (width: Int, height: Int)? {
    var width: Int32 = 0
    var height: Int32 = 0
    guard gdk_pixbuf_get_file_info(path, &width, &height) != nil, width > 0, height > 0 else { return nil }
    return (Int(width), Int(height))
  }

  private init(owning handle: OpaquePointer) { self.handle = handle }

  convenience init?(path: String, width: Int, height: Int) {
    let keepsAspectRatio: gboolean = 0
    guard let handle = gdk_pixbuf_new_from_file_at_scale(path, Int32(width), Int32(height), keepsAspectRatio, nil)
    else { return nil }
    self.init(owning: handle)
  }

  deinit { g_object_unref(UnsafeMutableRawPointer(handle)) }

  var width: Int { Int(gdk_pixbuf_get_width(handle)) }
  var height: Int { Int(gdk_pixbuf_get_height(handle)) }

  /// Turned as the file's orientation tag says.
  var upright: Pixbuf { gdk_pixbuf_apply_embedded_orientation(handle).map(Pixbuf.init(owning:)) ?? self }

  /// gdk-pixbuf's bytes are red, green, blue and perhaps alpha, and are not premultiplied.
  var bitmap: Bitmap {
    defer { withExtendedLifetime(self) {} }
    let width = width
    let height = height
    let stride = Int(gdk_pixbuf_get_rowstride(handle))
    let channels = Int(gdk_pixbuf_get_n_channels(handle))
    let hasAlpha = gdk_pixbuf_get_has_alpha(handle) != 0
    guard let bytes = gdk_pixbuf_read_pixels(handle) else { return Bitmap(width: 0, height: 0, pixels: []) }
    let opaque = 0xFF
    let rounding = opaque / 2
    // A plain loop, since a command plugin runs a debug build, in which `map` takes seconds over a photograph.
    let pixels = [UInt32](unsafeUninitializedCapacity: width * height) { buffer, count in
      guard let output = buffer.baseAddress else { return }
      while count < width * height {
        let pixel = bytes + (count / width * stride + count % width * channels)
        let alpha = hasAlpha ? Int(pixel[3]) : opaque
        let red = (Int(pixel[0]) * alpha + rounding) / opaque
        let green = (Int(pixel[1]) * alpha + rounding) / opaque
        let blue = (Int(pixel[2]) * alpha + rounding) / opaque
        output[count] = UInt32(alpha * 0x100_0000 + red * 0x10000 + green * 0x100 + blue)
        count += 1
      }
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }
}
