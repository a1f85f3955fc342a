import Foundation
import ProofsheetDrawing

/// The PNG container around libdeflate's stream. It holds no date and no version, so equal pixels give equal bytes.
enum PNG {
  /// The fastest that finds long matches; the next below is a tenth larger.
  private static let level = 4
  static let signature = Data([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A])

  static func encode(_ surface: Surface, scale: CGFloat) -> Data {
    let opaque = rows(of: surface, hasAlpha: false)
    let data = Deflate.compress(opaque ?? rows(of: surface, hasAlpha: true) ?? [], level: level)
    return start(width: surface.width, height: surface.height, hasAlpha: opaque == nil, scale: scale)
      + chunk("IDAT", data) + chunk("IEND", [])
  }

  /// The signature, the header, and the density at which a viewer shows one point as one point.
  static func start(width: Int, height: Int, hasAlpha: Bool, scale: CGFloat) -> Data {
    let perMetre = bytes(Int((72 * scale / 0.0254).rounded()))
    return signature + chunk("IHDR", bytes(width) + bytes(height) + [8, hasAlpha ? 6 : 2, 0, 0, 0]) + chunk("sRGB", [0])
      + chunk("pHYs", perMetre + perMetre + [1])
  }

  static func chunk(_ name: String, _ body: [UInt8]) -> Data {
    let type = Array(name.utf8)
    var data = Data(bytes(body.count) + type)
    data += body
    data += bytes(Int(Deflate.checksum(body, continuing: Deflate.checksum(type))))
    return data
  }

  static func bytes(_ number: Int, count: Int = 4) -> [UInt8] {
    (0..<count).reversed().map { UInt8(truncatingIfNeeded: number >> (8 * $0)) }
  }

  static func compressedRows(of surface: Surface) -> [UInt8] {
    Deflate.compress(rows(of: surface, hasAlpha: true) ?? [], level: level)
  }

  /// A row that repeats the one above is stored as zeros. Others are stored as they are, which packs text and slanted
  /// gradients a quarter smaller than any of PNG's filters. Nil if a pixel needs the alpha that is not to be stored.
  private static func rows(of surface: Surface, hasAlpha: Bool) -> [UInt8]? {
    let width = surface.width
    let height = surface.height
    let stride = 1 + width * (hasAlpha ? 4 : 3)
    let rows = surface.withPixels { pixels in
      // Each pixel is stored as four bytes, so the last may spill one.
      [UInt8](unsafeUninitializedCapacity: stride * height + 1) { buffer, count in
        guard let output = UnsafeMutableRawPointer(buffer.baseAddress), let source = pixels.baseAddress else { return }
        for y in 0..<height {
          let row = source + y * width
          let line = output + y * stride + 1
          let isRepeat = y > 0 && memcmp(row, row - width, width * 4) == 0
          (line - 1).storeBytes(of: isRepeat ? 2 : 0, as: UInt8.self)
          if isRepeat {
            memset(line, 0, stride - 1)
          } else if hasAlpha {
            for x in 0..<width {
              line.storeBytes(of: straight(row[x]).littleEndian, toByteOffset: x &* 4, as: UInt32.self)
            }
          } else if !storeOpaque(row, count: width, in: line) {
            return
          }
        }
        count = stride * height
      }
    }
    return rows.isEmpty ? nil : rows
  }

  /// False if a pixel is not opaque.
  private static func storeOpaque(_ row: UnsafePointer<UInt32>, count: Int, in line: UnsafeMutableRawPointer) -> Bool {
    var common = UInt32.max
    var x = 0
    while x < count {
      common &= row[x]
      (line + x &* 3).storeBytes(of: (row[x] &<< 8).bigEndian, as: UInt32.self)
      x &+= 1
    }
    return common >> 24 == 255
  }

  /// From premultiplied 0xAARRGGBB to straight 0xAABBGGRR.
  @inline(__always) private static func straight(_ pixel: UInt32) -> UInt32 {
    let alpha = pixel >> 24
    if alpha == 255 || alpha == 0 { return pixel & 0xFF00_FF00 | pixel >> 16 & 255 | (pixel & 255) << 16 }
    func divided(_ shift: UInt32) -> UInt32 { min(255, ((pixel >> shift & 255) * 255 + alpha / 2) / alpha) }
    return alpha << 24 | divided(0) << 16 | divided(8) << 8 | divided(16)
  }
}
