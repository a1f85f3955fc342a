import Foundation

/// Pixels as a PNG holds them before compression: each row is a byte that names its filter, and then its channels.
///
/// A row that repeats the one above is stored as zeros. Others are stored as they are, which packs text and slanted
/// gradients a quarter smaller than any of PNG's filters.
enum PNGRows {
  private enum Filter: UInt8 {
    case unfiltered = 0
    case differenceFromAbove = 2
  }

  private static let rgbSize = 3
  private static let rgbaSize = 4

  /// Nil if there are no rows, or if a pixel needs the alpha that is not to be stored.
  static func bytes(of surface: Surface, hasAlpha: Bool, rows wanted: Range<Int>? = nil) -> [UInt8]? {
    let width = surface.width
    let band = wanted ?? 0..<surface.height
    let height = band.count
    let channelBytes = width * (hasAlpha ? rgbaSize : rgbSize)
    let stride = 1 + channelBytes
    let rows = surface.withPixels { pixels in
      // Each pixel is stored as four bytes, so the last may spill one.
      [UInt8](unsafeUninitializedCapacity: stride * height + 1) { buffer, count in
        guard let output = UnsafeMutableRawPointer(buffer.baseAddress), let source = pixels.baseAddress else { return }
        for y in band {
          let row = source + y * width
          let line = output + (y - band.lowerBound) * stride
          let channels = line + 1
          let isRepeat = y > 0 && memcmp(row, row - width, width * MemoryLayout<UInt32>.stride) == 0
          let filter: Filter = isRepeat ? .differenceFromAbove : .unfiltered
          line.storeBytes(of: filter.rawValue, as: UInt8.self)
          if isRepeat {
            memset(channels, 0, channelBytes)
          } else if hasAlpha {
            storeRGBA(row, count: width, in: channels)
          } else {
            guard storeRGB(row, count: width, in: channels) else { return }
          }
        }
        count = stride * height
      }
    }
    return rows.isEmpty ? nil : rows
  }

  private static func storeRGBA(_ row: UnsafePointer<UInt32>, count: Int, in output: UnsafeMutableRawPointer) {
    let size = rgbaSize
    for x in 0..<count {
      output.storeBytes(of: straight(row[x]).littleEndian, toByteOffset: x &* size, as: UInt32.self)
    }
  }

  /// False if a pixel is not opaque. Each pixel's fourth byte is overwritten by the next.
  private static func storeRGB(_ row: UnsafePointer<UInt32>, count: Int, in output: UnsafeMutableRawPointer) -> Bool {
    let size = rgbSize
    var commonBits = UInt32.max
    var x = 0
    while x < count {
      commonBits &= row[x]
      let withoutAlpha = row[x] &<< 8
      (output + x &* size).storeBytes(of: withoutAlpha.bigEndian, as: UInt32.self)
      x &+= 1
    }
    let commonAlpha = commonBits >> 24
    return commonAlpha == 0xFF
  }

  /// From premultiplied 0xAARRGGBB to straight 0xAABBGGRR.
  @inline(__always) private static func straight(_ pixel: UInt32) -> UInt32 {
    let alpha = pixel >> 24
    let red = pixel >> 16 & 0xFF
    let blue = pixel & 0xFF
    if alpha == 0xFF || alpha == 0 {
      let alphaAndGreen = pixel & 0xFF00_FF00
      return alphaAndGreen | blue << 16 | red
    }
    let green = pixel >> 8 & 0xFF
    func divided(_ channel: UInt32) -> UInt32 { min(0xFF, (channel * 0xFF + alpha / 2) / alpha) }
    return alpha << 24 | divided(blue) << 16 | divided(green) << 8 | divided(red)
  }
}
