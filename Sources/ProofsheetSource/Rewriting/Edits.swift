import SwiftSyntax

/// Changes to a text, by UTF-8 offset. A change inside a replaced range is dropped, and of two replacements of one range
/// the later wins. Text that is put around a node nests as the nodes do, and around one node the later is the outer.
struct Edits: Sendable {
  private struct Wrap {
    var range: Range<Int>
    var prefix: String
    var suffix: String
  }

  /// One text that takes the place of one range, which for the halves of a wrap is empty.
  private struct Step {
    /// In the order in which they are written at one offset.
    enum Phase: Comparable {
      case closing, opening, replacing
    }

    var range: Range<Int>
    var text: String
    var phase: Phase
    /// Larger for the outer of two in one phase.
    var extent: Int
    /// What an error in the text is put down to.
    var owner: Range<Int>

    func precedes(_ other: Step) -> Bool {
      if range.lowerBound != other.range.lowerBound { return range.lowerBound < other.range.lowerBound }
      if phase != other.phase { return phase < other.phase }
      // The inner closes first, and the outer opens first.
      return phase == .closing ? extent < other.extent : extent > other.extent
    }
  }

  private var replacements: [Range<Int>: String] = [:]
  private var wraps: [Wrap] = []

  mutating func replace(_ range: Range<Int>, with text: String) { replacements[range] = text }
  mutating func replace(_ node: some SyntaxProtocol, with text: String) { replace(node.offsets, with: text) }
  mutating func remove(_ node: some SyntaxProtocol) { replace(node, with: "") }

  mutating func wrap(_ node: some SyntaxProtocol, in prefix: String, _ suffix: String) {
    wraps.append(Wrap(range: node.offsets, prefix: prefix, suffix: suffix))
  }

  mutating func insert(_ text: String, before node: some SyntaxProtocol) { wrap(node, in: text, "") }
  mutating func insert(_ text: String, after node: some SyntaxProtocol) { wrap(node, in: "", text) }

  mutating func add(_ other: Edits) {
    replacements.merge(other.replacements) { _, later in later }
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
      text.insert(contentsOf: lineBreaks, at: endsInBracket ? text.count - 1 : text.count)
      result.insert(text, for: step.owner)
      copied = step.range.upperBound
    }
    result.copy(bytes[copied...])
    return result
  }

  private var steps: [Step] {
    var steps = replacements.map { range, text in
      Step(range: range, text: text, phase: .replacing, extent: range.count, owner: range)
    }
    for (index, wrap) in wraps.enumerated() where !replaces(wrap.range) {
      let start = wrap.range.lowerBound
      let end = wrap.range.upperBound
      // The index counts only between ranges of one length.
      let extent = wrap.range.count * wraps.count + index
      steps.append(Step(range: start..<start, text: wrap.prefix, phase: .opening, extent: extent, owner: wrap.range))
      steps.append(Step(range: end..<end, text: wrap.suffix, phase: .closing, extent: extent, owner: wrap.range))
    }
    return steps.sorted { $0.precedes($1) }
  }
}

extension Range<Int> {
  func encloses(_ other: Range<Int>) -> Bool { lowerBound <= other.lowerBound && other.upperBound <= upperBound }
}
