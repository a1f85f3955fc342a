import Foundation
import ProofsheetSupport

/// A Swift file of the user's. It is only ever read.
package struct SourceFile: Sendable {
  /// The byte order marks with which a file may begin.
  private static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]
  private static let utf16Marks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]

  /// As the user gave it, which is how diagnostics name it.
  package let path: String
  package let text: String

  package init(path: String, text: String) {
    self.path = path
    self.text = text
  }

  package init(reading path: String) throws {
    guard let data = FileManager.default.contents(atPath: path) else {
      throw ProofsheetError("Cannot read '\(path)'. Check its permissions.")
    }
    guard let text = Self.decoding(data) else {
      throw ProofsheetError("'\(path)' is not UTF-8 text. Save it as UTF-8.")
    }
    self.init(path: path, text: Self.withPlainLineBreaks(text))
  }

  private static func decoding(_ data: Data) -> String? {
    if utf16Marks.contains(where: { data.starts(with: $0) }) { return String(data: data, encoding: .utf16) }
    let body = data.starts(with: utf8Mark) ? data.dropFirst(utf8Mark.count) : data
    return String(validating: body, as: UTF8.self)
  }

  private static func withPlainLineBreaks(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: "\r")) else { return text }
    return text.replacingOccurrences(of: "\r\n", with: "\n").replacingOccurrences(of: "\r", with: "\n")
  }

  /// A quick look, outside comments and strings. A file with a syntax error cannot be trusted to a parser.
  package var mayHavePreviews: Bool {
    text.utf8.firstRange(of: "Preview".utf8) != nil && NameScan(text).mentionsPreviews
  }

  package var baseName: String { URL(filePath: path).deletingPathExtension().lastPathComponent }

  /// Lines count from 1.
  package func line(_ number: Int) -> String? {
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
    return lines.dropFirst(max(0, number - 1)).first.map(String.init)
  }
}
