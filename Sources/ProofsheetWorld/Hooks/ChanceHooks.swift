import Foundation

private let realUUID: @convention(c) (UnsafeMutablePointer<UInt8>) -> Void = original(
  "_foundation_uuid_generate_random")
private let realArc4Random: @convention(c) () -> UInt32 = original("arc4random")
private let realArc4Uniform: @convention(c) (UInt32) -> UInt32 = original("arc4random_uniform")

/// The hook for `syscall`, in CSystemCall, calls this.
@_cdecl("proofsheet_fill_with_chance") package func fillWithChance(_ start: UnsafeMutableRawPointer, _ count: Int)
  -> Bool
{
  guard let world = World.current else { return false }
  let buffer = UnsafeMutableRawBufferPointer(start: start, count: count)
  for index in buffer.indices { buffer[index] = UInt8(truncatingIfNeeded: world.nextRandomBits()) }
  return true
}

/// Foundation would read /dev/urandom. The version and the variant are those of RFC 9562 for a random UUID.
@_cdecl("_foundation_uuid_generate_random") package func virtualUUID(_ bytes: UnsafeMutablePointer<UInt8>) {
  guard fillWithChance(bytes, MemoryLayout<uuid_t>.size) else { return realUUID(bytes) }
  bytes[6] = bytes[6] & 0x0F | 0x40
  bytes[8] = bytes[8] & 0x3F | 0x80
}

@_cdecl("arc4random") package func virtualArc4Random() -> UInt32 {
  World.current == nil ? realArc4Random() : .random(in: .min ... .max)
}

@_cdecl("arc4random_uniform") package func virtualArc4Uniform(_ limit: UInt32) -> UInt32 {
  World.current == nil ? realArc4Uniform(limit) : .random(in: 0..<max(1, limit))
}
