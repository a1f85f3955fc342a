import Foundation

/// Messages are JSON, one to a line.
struct LineBuffer {
  private static let newline = UInt8(ascii: "\n")

  private var bytes: [UInt8] = []
  /// How many bytes are known to hold no newline, so that a long line is searched only once.
  private var searched = 0

  static func line(_ value: some Encodable) -> Data {
    let encoder = JSONEncoder()
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    let json = (try? encoder.encode(value)) ?? Data()
    return json + [newline]
  }

  static func value<Value: Decodable>(from line: Data) throws -> Value {
    let decoder = JSONDecoder()
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return try decoder.decode(Value.self, from: line)
  }

  mutating func append(_ more: [UInt8]) { bytes += more }

  /// Takes out the first line, once it is whole.
  mutating func next() -> Data? {
    guard let end = bytes[searched...].firstIndex(of: Self.newline) else {
      searched = bytes.count
      return nil
    }
    let line = Data(bytes[..<end])
    bytes = Array(bytes[(end + 1)...])
    searched = 0
    return line
  }
}
