internal import CISAL
import Foundation

/// Owns a zlib stream of ISA-L's, which is eight times as fast as libdeflate and writes a third more.
final class QuickDeflate {
  private static let level: UInt32 = 1
  private static let outputSize = 1 << 16

  private let stream = UnsafeMutablePointer<isal_zstream>.allocate(capacity: 1)
  private let tables = UnsafeMutablePointer<UInt8>.allocate(capacity: Int(CISALLevelBufferSize))
  private let output = UnsafeMutablePointer<UInt8>.allocate(capacity: outputSize)
  private(set) var compressed: [UInt8] = []

  init() {
    // What the memory held before must not reach the choice of matches.
    memset(stream, 0, MemoryLayout<isal_zstream>.size)
    tables.initialize(repeating: 0, count: Int(CISALLevelBufferSize))
    isal_deflate_init(stream)
    stream.pointee.level = Self.level
    stream.pointee.level_buf = tables
    stream.pointee.level_buf_size = CISALLevelBufferSize
    stream.pointee.gzip_flag = UInt16(IGZIP_ZLIB)
  }

  deinit {
    stream.deallocate()
    tables.deallocate()
    output.deallocate()
  }

  func add(_ bytes: [UInt8], isLast: Bool) {
    guard stream.pointee.total_in == 0 else { return compress(bytes[...], isLast: isLast) }
    // At the start of a stream, the fast loop of ISA-L 2.30 hashes the stream's address in place of the data, so a few
    // addresses give other bytes. A first byte that is flushed alone never reaches that loop.
    stream.pointee.flush = UInt16(SYNC_FLUSH)
    compress(bytes.prefix(1), isLast: false)
    stream.pointee.flush = UInt16(NO_FLUSH)
    compress(bytes.dropFirst(), isLast: isLast)
  }

  private func compress(_ bytes: ArraySlice<UInt8>, isLast: Bool) {
    bytes.withUnsafeBufferPointer { input in
      // It only reads the input, and copies what it needs of it before it asks for more.
      stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
      stream.pointee.avail_in = UInt32(input.count)
      stream.pointee.end_of_stream = isLast ? 1 : 0
      repeat {
        stream.pointee.next_out = output
        stream.pointee.avail_out = UInt32(Self.outputSize)
        let status = isal_deflate(stream)
        precondition(status == COMP_OK, "ISA-L refuses its settings")
        compressed += UnsafeBufferPointer(start: output, count: Self.outputSize - Int(stream.pointee.avail_out))
      } while stream.pointee.avail_out == 0 || stream.pointee.avail_in > 0
    }
  }
}
