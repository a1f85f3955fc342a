import Proofsheet

/// Results go to standard output; progress and warnings to standard error.
@MainActor enum Console {
  private static var isQuiet = false

  static func result(_ text: String) { if !text.isEmpty { write(text, to: STDOUT_FILENO) } }
  /// The one kind of line that may begin as a command to a CI service does.
  static func annotation(_ line: String) { write(line.printable, to: STDOUT_FILENO, asItIs: true) }
  static func message(_ text: String) { if !isQuiet { write(text, to: STDERR_FILENO) } }

  static func withoutMessages<Result>(_ body: () throws -> Result) rethrows -> Result {
    isQuiet = true
    defer { isQuiet = false }
    return try body()
  }

  /// Rows with their columns lined up. A row's last entry is not padded, and does not widen its column.
  nonisolated static func table(_ rows: [[String]], indent: String = "") -> String {
    let gutter = 2
    let rows = rows.map { $0.map(\.printable) }
    var widths: [Int: Int] = [:]
    for row in rows {
      for (column, text) in row.dropLast().enumerated() { widths[column] = max(widths[column] ?? 0, text.count) }
    }
    let lines = rows.map { row in
      var line = indent
      for (column, text) in row.dropLast().enumerated() {
        let padding = widths[column, default: 0] - text.count + gutter
        line += text + String(repeating: " ", count: padding)
      }
      return line + (row.last ?? "")
    }
    return lines.joined(separator: "\n")
  }

  private static func write(_ text: String, to descriptor: Int32, asItIs: Bool = false) {
    let data = Data(((asItIs ? text : harmless(text)) + "\n").utf8)
    let failure = Progress.clearing { data.write(toDescriptor: descriptor) ? nil : errno }
    guard let failure, descriptor == STDOUT_FILENO else { return }
    // A reader such as `head` may leave once it has enough.
    guard failure != EPIPE else { return }
    message("error: Cannot write the results: \(String(cString: strerror(failure))).")
    exit(Status.badInput.rawValue)
  }

  /// Whatever is written, no control character gets through, and no line begins as a command to a CI service does.
  private static func harmless(_ text: String) -> String {
    let lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    return lines.map { harmless(line: String(Substring($0))) }.joined(separator: "\n")
  }

  private static func harmless(line: String) -> String {
    let line = line.printable
    let start = line.utf8.drop { $0 <= UInt8(ascii: " ") }
    let looksLikeCommand = start.starts(with: "::".utf8) || start.starts(with: "##".utf8)
    return looksLikeCommand ? "\\" + line : line
  }
}
