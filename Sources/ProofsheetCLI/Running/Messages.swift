import Proofsheet
import ProofsheetSource

/// What a worker is asked to do. Without a preview, it lists the site's previews by name.
struct Job: Codable {
  struct Preview: Codable {
    var index: Int
    var name: String
    var fileStem: String
  }

  var build: ProjectBuilder.Build
  var site: PreviewSite
  /// The values of the options that hold for its file.
  var options: [String: [String]]
  var preview: Preview?
  var part = 0

  /// Jobs with one key fail together.
  var key: String { "\(site.symbol) \(preview?.index ?? -1)" }
  var title: String { preview?.name ?? site.name }

  func parts(_ count: Int) -> [Job] {
    (0..<count).map { Job(build: build, site: site, options: options, preview: preview, part: $0) }
  }
}

enum Reply: Codable {
  case progress
  case warning(String)
  case gap(Warning)
  case failure(String)
  /// The next line holds the output.
  case done
}

/// Messages are JSON, one to a line.
struct LineBuffer {
  private var bytes: [UInt8] = []
  private var searched = 0

  static func line(_ value: some Encodable) -> Data {
    let encoder = JSONEncoder()
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return ((try? encoder.encode(value)) ?? Data()) + [10]
  }

  static func value<Value: Decodable>(from line: Data) throws -> Value {
    let decoder = JSONDecoder()
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return try decoder.decode(Value.self, from: line)
  }

  mutating func append(_ more: [UInt8]) { bytes += more }

  mutating func next() -> Data? {
    guard let end = bytes[searched...].firstIndex(of: 10) else {
      searched = bytes.count
      return nil
    }
    defer {
      bytes = Array(bytes[(end + 1)...])
      searched = 0
    }
    return Data(bytes[..<end])
  }
}
