import Proofsheet

/// Results go to standard output; progress and warnings to standard error.
@MainActor enum Console {
  private static let isTerminal = isatty(STDERR_FILENO) != 0 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
  private static var isShowingProgress = false

  static func result(_ text: String) { write(text, to: STDOUT_FILENO) }
  static func message(_ text: String) { write(text, to: STDERR_FILENO) }

  /// One line that the next replaces, shown only on a terminal. Nil clears it.
  static func progress(_ text: String?) {
    guard isTerminal, text != nil || isShowingProgress else { return }
    _ = Data("\r\u{1B}[K\((text ?? "").filter { !$0.isNewline }.prefix(76))".utf8).write(toDescriptor: STDERR_FILENO)
    isShowingProgress = text != nil
  }

  /// Rows with their columns lined up.
  nonisolated static func table(_ rows: [[String]], indent: String = "") -> String {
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
    progress(nil)
    guard !Data((text + "\n").utf8).write(toDescriptor: descriptor), descriptor == STDOUT_FILENO, errno != EPIPE else {
      return
    }
    message("error: Cannot write the results: \(String(cString: strerror(errno))).")
    exit(Status.badInput.rawValue)
  }
}
