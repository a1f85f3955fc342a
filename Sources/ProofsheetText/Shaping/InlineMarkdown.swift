internal import CMarkdown
import Foundation
import ProofsheetDrawing

/// The Markdown that SwiftUI reads in string literals: inline styles only, with white space kept.
enum InlineMarkdown {
  /// Put at both ends of a line, it keeps cmark from seeing a heading, a list or indentation there. It is punctuation,
  /// so emphasis beside it opens and closes as it would at the line's end.
  private static let fence = "⸮"

  static func runs(in source: String) -> [MarkdownRun] {
    let lines = source.components(separatedBy: "\n").map { applyingStrikethrough(parse(fence + $0 + fence)) }
    var runs = Array(lines.joined(separator: [MarkdownRun("\n")]))
    for index in runs.indices { runs[index].text = runs[index].text.replacingOccurrences(of: fence, with: "") }
    return runs.filter { !$0.text.isEmpty }
  }

  private static func parse(_ line: String) -> [MarkdownRun] {
    let document = cmark_parse_document(line, line.utf8.count, CMARK_OPT_DEFAULT)
    let walk = cmark_iter_new(document)
    defer {
      cmark_iter_free(walk)
      cmark_node_free(document)
    }
    var runs = [MarkdownRun]()
    var open = [MarkdownRun.Style]()
    while case let event = cmark_iter_next(walk), event != CMARK_EVENT_DONE {
      let node = cmark_iter_get_node(walk)
      let type = cmark_node_get_type(node)
      if let literal = cmark_node_get_literal(node) {
        var styles = Set(open)
        if type == CMARK_NODE_CODE { styles.insert(.code) }
        runs.append(MarkdownRun(String(cString: literal), styles))
      } else if let style = style(ofContainer: type) {
        if event == CMARK_EVENT_ENTER { open.append(style) } else { open.removeLast() }
      }
    }
    return runs
  }

  private static func style(ofContainer type: cmark_node_type) -> MarkdownRun.Style? {
    switch type {
    case CMARK_NODE_STRONG: .strong
    case CMARK_NODE_EMPH: .emphasis
    case CMARK_NODE_LINK: .link
    default: nil
    }
  }

  /// Strikethrough is GitHub's addition, which cmark leaves as text. If a mark has no partner, all stay as text.
  private static func applyingStrikethrough(_ runs: [MarkdownRun]) -> [MarkdownRun] {
    let pieces = runs.map { $0.styles.contains(.code) ? [$0.text] : $0.text.components(separatedBy: "~~") }
    let marks = pieces.reduce(0) { $0 + $1.count - 1 }
    guard marks > 0, marks.isMultiple(of: 2) else { return runs }
    var isStruck = false
    return zip(runs, pieces).flatMap { run, texts in
      texts.enumerated().map { index, text in
        if index > 0 { isStruck.toggle() }
        return MarkdownRun(text, run.styles.union(isStruck ? [.strikethrough] : []))
      }
    }
  }
}
