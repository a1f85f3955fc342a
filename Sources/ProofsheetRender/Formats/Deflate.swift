internal import CDeflate
import Foundation

/// libdeflate, which is several times as fast as the zlib in Cairo's PNG writer.
package enum Deflate {
  /// A zlib stream. Levels run from 1, the fastest, to 12.
  package static func compress(_ bytes: [UInt8], level: Int) -> [UInt8] {
    let compressor = libdeflate_alloc_compressor(Int32(level))
    defer { libdeflate_free_compressor(compressor) }
    let capacity = libdeflate_zlib_compress_bound(compressor, bytes.count)
    return [UInt8](unsafeUninitializedCapacity: capacity) { output, count in
      count = libdeflate_zlib_compress(compressor, bytes, bytes.count, output.baseAddress, capacity)
    }
  }

  /// CRC-32. Empty bytes are kept from libdeflate, which takes a null pointer as a request to start again.
  static func checksum(_ bytes: [UInt8], continuing start: UInt32 = 0) -> UInt32 {
    bytes.isEmpty ? start : libdeflate_crc32(start, bytes, bytes.count)
  }
}
