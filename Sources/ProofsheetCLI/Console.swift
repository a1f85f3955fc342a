import Proofsheet

/// Results go to standard output; progress and warnings to standard error.
@MainActor enum Console {
  static func result(_ text: String) { if !text.isEmpty { write(text, to: STDOUT_FILENO) } }
  static func message(_ text: String) { write(text, to: STDERR_FILENO) }

  /// Rows with their columns lined up.
  nonisolated static func table(_ rows: [[String]], indent: String = "") -> String {
    let rows = rows.map { $0.map(\.printable) }
    var widths: [Int: Int] = [:]
    for row in rows {
      for (column, text) in row.dropLast().enumerated() { widths[column] = max(widths[column] ?? 0, text.count) }
    }
    return rows.map { row -> String in
      let padded = row.dropLast().enumerated().map { column, text -> String in
        text + String(repeating: " ", count: widths[column, default: 0] - text.count + 2)
      }
      return indent + padded.joined() + (row.last ?? "")
    }.joined(separator: "\n")
  }

  private static func write(_ text: String, to descriptor: Int32) {
    let data = Data((harmless(text) + "\n").utf8)
    let failure = Progress.clearing { data.write(toDescriptor: descriptor) ? nil : errno }
    guard let failure, descriptor == STDOUT_FILENO, failure != EPIPE else { return }
    message("error: Cannot write the results: \(String(cString: strerror(failure))).")
    exit(Status.badInput.rawValue)
  }

  /// Whatever is written, no control character gets through, and no line begins as a command to a CI service does.
  private static func harmless(_ text: String) -> String {
    let lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    return lines.map { bytes in
      let line = String(Substring(bytes)).printable
      let start = line.utf8.drop { $0 <= UInt8(ascii: " ") }
      return start.starts(with: "::".utf8) || start.starts(with: "##".utf8) ? "\\" + line : line
    }.joined(separator: "\n")
  }
}
