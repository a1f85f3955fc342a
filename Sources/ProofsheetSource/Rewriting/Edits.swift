import SwiftSyntax

/// Changes to a text, by UTF-8 offset.
struct Edits {
  private var changes: [(range: Range<Int>, text: String)] = []

  mutating func replace(_ range: Range<AbsolutePosition>, with text: String) {
    changes.append((range.lowerBound.utf8Offset..<range.upperBound.utf8Offset, text))
  }
  mutating func insert(_ text: String, at position: AbsolutePosition) { replace(position..<position, with: text) }

  /// Unlike an insertion at the node's end, this goes when the node does.
  mutating func append(_ text: String, to node: some SyntaxProtocol) {
    guard let last = node.lastToken(viewMode: .sourceAccurate) else { return }
    replace(last.trimmedRange, with: last.text + text)
  }

  /// `text` and then spaces take the node's place, so that everything else keeps its line and column.
  mutating func blank(_ node: some SyntaxProtocol, leaving text: String = "") {
    let spaces = node.trimmedDescription.utf8.map { $0 == 10 ? UInt8(10) : 32 }
    replace(
      node.trimmedRange,
      with: text
        + String(decoding: spaces.dropFirst(spaces.prefix(text.utf8.count).prefix { $0 == 32 }.count), as: UTF8.self))
  }

  /// A change inside a larger one is dropped.
  func applied(to text: String) -> String {
    let source = Array(text.utf8)
    var (result, copied) = ([UInt8](), 0)
    func order(_ range: Range<Int>) -> (Int, Int) { (range.lowerBound, range.isEmpty ? .min : -range.count) }
    for (range, text) in changes.sorted(by: { order($0.range) < order($1.range) }) where range.lowerBound >= copied {
      result += source[copied..<range.lowerBound] + text.utf8
      copied = range.upperBound
    }
    return String(decoding: result + source[copied...], as: UTF8.self)
  }
}
