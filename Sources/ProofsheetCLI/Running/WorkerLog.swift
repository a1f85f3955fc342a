import Proofsheet

/// Shows workers' warnings and what previews print. A body runs for each pass of each cell, so nothing is shown twice.
@MainActor struct WorkerLog {
  private static let mostPrintedLines = 20
  private static let longestLine = 500

  private var shown = Set<String>()
  private var printedLineCount = 0

  mutating func show(warning: String) {
    if shown.insert(warning).inserted { Console.message(warning.printable) }
  }

  /// Only the first few lines of a whole run are shown.
  mutating func show(printed lines: [Substring]) {
    for line in lines {
      guard printedLineCount < Self.mostPrintedLines else { return }
      guard shown.insert(String(line)).inserted else { continue }
      printedLineCount += 1
      Console.message(String(line.prefix(Self.longestLine)))
    }
  }
}
