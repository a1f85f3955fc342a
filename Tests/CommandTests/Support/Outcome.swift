import Foundation
import Testing

/// What a run of the command printed, and how it ended.
struct Outcome: Sendable {
  /// A cell of `layout --json`.
  struct Cell: Decodable {
    struct Element: Decodable {
      var kind: String
      var id, text: String?
      var x, y, width, height: Double
      var lines: Int?
      var truncated: Bool?
    }

    var preview, typeSize: String
    var width, height: Double
    var os: Int
    var elements: [Element]

    var texts: [String] { elements.compactMap(\.text) }
  }

  let status: Int32
  let output: String
  /// All of standard error.
  let log: String

  /// Without the lines of progress, which a busy machine adds.
  var errors: String { log.replacing(/(?m)^.*… \(\d+ s\)\n/, with: "") }

  var outputLines: [String] { output.split(separator: "\n").map(String.init) }

  func decode<Value: Decodable>(_ type: Value.Type = Value.self) throws -> Value {
    try JSONDecoder().decode(type, from: Data(output.utf8))
  }

  func cells() throws -> [Cell] {
    struct Document: Decodable { var cells: [Cell] }
    return try decode(Document.self).cells
  }

  /// Checks the status, and the whole of standard error word for word.
  func expect(status: Int32, errors lines: String..., sourceLocation: SourceLocation = #_sourceLocation) {
    #expect(self.status == status, sourceLocation: sourceLocation)
    #expect(errors == lines.map { $0 + "\n" }.joined(), sourceLocation: sourceLocation)
  }

  /// Checks for one error line, status 2 and no results.
  func expectRefusal(_ message: String, sourceLocation: SourceLocation = #_sourceLocation) {
    expect(status: 2, errors: "error: \(message)", sourceLocation: sourceLocation)
    #expect(output.isEmpty, sourceLocation: sourceLocation)
  }
}

/// Options that ask for one cell of each preview.
let oneCell = "--widths 320 --type-sizes large"
