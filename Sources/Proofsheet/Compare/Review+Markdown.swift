import SwiftUI

extension Review {
  // These keep the summary within the 65,536 characters of a comment on GitHub.
  private static let mostItems = 40
  private static let longestQuote = 200

  /// For a pull request or a job summary.
  package var markdown: String {
    let sections = [
      ("Look at these first", items(for: causes.filter { $0.rank == .harm })),
      ("What changed", items(for: causes.filter { $0.rank != .harm })),
      ("Previews", changes.map { $0.fate(quoting: Self.code) }),
      (
        "Gaps, which may hide more", gaps.map { "\(Self.code($0.message)) at \(Self.code($0.source.shortDescription))" }
      ),
    ]
    var blocks = ["## Previews against \(Self.code(base))", tally]
    if !problems.isEmpty { blocks += ["### Could not be drawn", Self.codeBlock(problems.joined(separator: "\n"))] }
    for (title, items) in sections where !items.isEmpty { blocks += ["### " + title, Self.list(items.uniqued())] }
    return blocks.joined(separator: "\n\n") + "\n"
  }

  private func items(for causes: [Cause]) -> [String] {
    causes.map { "\($0.headline(quoting: Self.code)), \($0.extent(quoting: Self.code))" }
  }

  private static func list(_ items: [String]) -> String {
    let hidden = items.count - mostItems
    let shown = items.prefix(mostItems) + (hidden > 0 ? ["and \(hidden) more"] : [])
    return shown.map { "- " + $0 }.joined(separator: "\n")
  }

  /// Nothing in an indented line can end the block.
  private static func codeBlock(_ text: String) -> String {
    let lines = text.split(separator: "\n").prefix(mostItems)
    return lines.map { "    " + String($0).printable.prefix(longestQuote) }.joined(separator: "\n")
  }

  /// Only in a code span does GitHub leave mentions, references, links and emoji alone.
  private static func code(_ text: String) -> String {
    let whole = text.printable
    let shown = whole.count > longestQuote ? whole.prefix(longestQuote) + "…" : whole
    let longestRun = shown.utf8.split { $0 != UInt8(ascii: "`") }.map(\.count).max() ?? 0
    let fence = String(repeating: "`", count: longestRun + 1)
    let padding = longestRun > 0 || shown.isEmpty ? " " : ""
    return fence + padding + shown + padding + fence
  }
}
