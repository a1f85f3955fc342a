internal import CMarkdown
import Foundation
import ProofsheetDrawing

/// The Markdown that SwiftUI reads in string literals: CommonMark's inline styles, with GitHub's strikethrough and bare
/// addresses. White space is kept.
///
/// cmark reads blocks too, so the text is handed to it as the middle of one line.
enum InlineMarkdown {
  /// A word at each end keeps cmark from seeing a heading, a list or indentation. Beside its space, emphasis and addresses
  /// begin and end as they would at the text's own ends.
  private static let opening = "x "
  private static let closing = " x"
  /// A form feed ends no line for cmark, and the spaces beside it end an address.
  private static let lineBreak = " \u{C} "

  static func runs(in source: String) -> [MarkdownRun] {
    let line = source.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
      .joined(separator: lineBreak)
    var runs = MarkdownDocument(opening + line + closing).runs
    guard !runs.isEmpty else { return [MarkdownRun(source)] }
    // By scalars, since a combining mark makes one character with the space before it.
    runs[0].text.unicodeScalars.removeFirst(opening.count)
    runs[runs.count - 1].text.unicodeScalars.removeLast(closing.count)
    return runs.filter { !$0.text.isEmpty }.map { MarkdownRun($0.text.replacing(lineBreak, with: "\n"), $0.styles) }
  }
}

/// Owns a tree that cmark has parsed.
private final class MarkdownDocument {
  private static let extensionNames = ["strikethrough", "autolink"]
  /// cmark's registry is not safe to fill from two threads, and a static is made once.
  private static let registration: Void = cmark_gfm_core_extensions_ensure_registered()

  private let root: OpaquePointer?

  init(_ source: String) {
    Self.registration
    let parser = cmark_parser_new(CMARK_OPT_DEFAULT)
    defer { cmark_parser_free(parser) }
    for name in Self.extensionNames { cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name)) }
    cmark_parser_feed(parser, source, source.utf8.count)
    root = cmark_parser_finish(parser)
  }

  deinit { cmark_node_free(root) }

  var runs: [MarkdownRun] {
    let walk = cmark_iter_new(root)
    defer { cmark_iter_free(walk) }
    var runs: [MarkdownRun] = []
    var open: [MarkdownRun.Style] = []
    while case let event = cmark_iter_next(walk), event != CMARK_EVENT_DONE {
      let node = cmark_iter_get_node(walk)
      // An extension's types have no constants, so all go by name.
      let style = Self.style(ofType: String(cString: cmark_node_get_type_string(node)))
      if let literal = cmark_node_get_literal(node) {
        runs.append(MarkdownRun(String(cString: literal), Set(open + [style].compactMap(\.self))))
      } else if let style {
        if event == CMARK_EVENT_ENTER { open.append(style) } else { open.removeLast() }
      }
    }
    return runs
  }

  private static func style(ofType name: String) -> MarkdownRun.Style? {
    switch name {
    case "strong": .strong
    case "emph": .emphasis
    case "code": .code
    case "link": .link
    case "strikethrough": .strikethrough
    default: nil
    }
  }
}
