import SwiftSyntax

/// Changes to a text, by UTF-8 offset. A change inside a replaced range is dropped, and of two replacements of one range
/// the later wins.
struct Edits: Sendable {
  private struct Wrap {
    var range: Range<Int>
    var prefix, suffix: String
  }

  private struct Step {
    var range: Range<Int>
    var text: String
    /// At one offset, what closes comes before what opens, and the wraps nest.
    var order: (phase: Int, size: Int)
    /// What an error in the text is put down to.
    var owner: Range<Int>
  }

  private var replacements: [Range<Int>: String] = [:]
  private var wraps: [Wrap] = []

  mutating func replace(_ range: Range<Int>, with text: String) { replacements[range] = text }
  mutating func replace(_ node: some SyntaxProtocol, with text: String) { replace(node.offsets, with: text) }

  mutating func wrap(_ node: some SyntaxProtocol, in prefix: String, _ suffix: String) {
    wraps.append(Wrap(range: node.offsets, prefix: prefix, suffix: suffix))
  }

  mutating func add(_ other: Edits) {
    replacements.merge(other.replacements) { $1 }
    wraps += other.wraps
  }

  var isEmpty: Bool { replacements.isEmpty && wraps.isEmpty }

  /// Whether a range is replaced, or lies in one that is.
  func replaces(_ range: Range<Int>) -> Bool { replacements.keys.contains { $0.encloses(range) } }

  /// Whether a range lies in a larger one that is replaced.
  func hides(_ range: Range<Int>) -> Bool { replacements.keys.contains { $0 != range && $0.encloses(range) } }

  /// With `keepsLines`, everything stays on its line.
  func applied(to source: String, keepsLines: Bool = true) -> RewrittenText {
    let bytes = Array(source.utf8)
    var result = RewrittenText()
    var copied = 0
    for step in steps where step.range.lowerBound >= copied {
      result.copy(bytes[copied..<step.range.lowerBound])
      var text = Array(step.text.utf8)
      let lineBreaks = keepsLines ? bytes[step.range].filter { $0 == .newline } : []
      // Inside a closing bracket, line breaks cannot cut off what follows.
      let endsInBracket = step.text.hasSuffix(")") || step.text.hasSuffix("}")
      text.insert(contentsOf: lineBreaks, at: text.count - (endsInBracket ? 1 : 0))
      result.insert(text, for: step.owner)
      copied = step.range.upperBound
    }
    result.copy(bytes[copied...])
    return result
  }

  private var steps: [Step] {
    var steps = replacements.map { Step(range: $0, text: $1, order: (2, -$0.count), owner: $0) }
    for (index, wrap) in wraps.enumerated() where !replaces(wrap.range) {
      let start = wrap.range.lowerBound
      let end = wrap.range.upperBound
      let size = wrap.range.count * wraps.count + index
      steps.append(Step(range: start..<start, text: wrap.prefix, order: (1, -size), owner: wrap.range))
      steps.append(Step(range: end..<end, text: wrap.suffix, order: (0, size), owner: wrap.range))
    }
    return steps.sorted {
      ($0.range.lowerBound, $0.order.phase, $0.order.size) < ($1.range.lowerBound, $1.order.phase, $1.order.size)
    }
  }
}

/// A changed text that knows where each of its bytes came from.
struct RewrittenText: Sendable {
  private struct Piece {
    var start: Int
    var origin: Range<Int>
    var isInserted: Bool
  }

  private var bytes: [UInt8] = []
  private var pieces: [Piece] = []

  var text: String { String(decoding: bytes, as: UTF8.self) }

  fileprivate mutating func copy(_ slice: ArraySlice<UInt8>) {
    pieces.append(Piece(start: bytes.count, origin: slice.indices, isInserted: false))
    bytes += slice
  }

  fileprivate mutating func insert(_ text: [UInt8], for origin: Range<Int>) {
    pieces.append(Piece(start: bytes.count, origin: origin, isInserted: true))
    bytes += text
  }

  /// The offset in the source. Inside inserted text it is the start of the code that the text stands for, `replaced`.
  func origin(line: Int, column: Int) -> (offset: Int, replaced: Range<Int>?) {
    let lines = bytes.split(separator: .newline, maxSplits: max(0, line), omittingEmptySubsequences: false)
    let offset = (lines.prefix(line).last?.startIndex ?? 0) + column - 1
    guard let piece = pieces.last(where: { $0.start <= offset }) else { return (0, nil) }
    return piece.isInserted
      ? (piece.origin.lowerBound, piece.origin) : (piece.origin.lowerBound + offset - piece.start, nil)
  }
}

extension Range<Int> {
  func encloses(_ other: Range<Int>) -> Bool { lowerBound <= other.lowerBound && other.upperBound <= upperBound }
}
