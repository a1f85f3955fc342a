/// A 64-bit hash that is the same in every process, unlike `Hasher`.
package struct StableHash: Hashable, Codable, Sendable {
  package private(set) var value: UInt64 = Self.fnvOffsetBasis

  private static var fnvOffsetBasis: UInt64 { 0xCBF2_9CE4_8422_2325 }
  private static var fnvPrime: UInt64 { 0x100_0000_01B3 }
  private static var hexLength: Int { 16 }

  package init() {}
  package init(_ bytes: some Sequence<UInt8>) { add(bytes) }

  /// The same texts, cut differently, give another hash.
  package init(of texts: [String]) { self = texts.reduce(StableHash()) { $0.mixed(StableHash($1.utf8)) } }

  package func mixed(_ number: Int) -> StableHash { mixed(bits: UInt64(truncatingIfNeeded: number)) }
  package func mixed(_ other: StableHash) -> StableHash { mixed(bits: other.value) }

  /// FNV-1a.
  package mutating func add(_ bytes: some Sequence<UInt8>) {
    let prime = Self.fnvPrime
    for byte in bytes { value = (value ^ UInt64(byte)) &* prime }
  }

  package var hex: String {
    let digits = String(value, radix: 16)
    return String(repeating: "0", count: Self.hexLength - digits.count) + digits
  }

  /// One step of SplitMix64, with its constants. Scaling `value` first makes the order of mixing count.
  private func mixed(bits: UInt64) -> StableHash {
    var z = (value &* 31 &+ bits) &+ 0x9E37_79B9_7F4A_7C15
    z = (z ^ z >> 30) &* 0xBF58_476D_1CE4_E5B9
    z = (z ^ z >> 27) &* 0x94D0_49BB_1331_11EB
    var result = self
    result.value = z ^ z >> 31
    return result
  }
}
