/// A word, an operator or a mark of punctuation. Comments and strings yield none.
///
/// SwiftSyntax has no lexer apart from its parser, which takes a second for each megabyte.
struct Lexeme {
  var text: String
  var line: Int

  static func all(in bytes: [UInt8]) -> [Lexeme] {
    var cursor = Cursor(bytes: bytes)
    var lexemes: [Lexeme] = []
    while cursor.index < bytes.count {
      let start = cursor.index
      guard cursor.advance() else { continue }
      lexemes.append(Lexeme(text: String(decoding: bytes[start..<cursor.index], as: UTF8.self), line: cursor.line))
    }
    return lexemes
  }

  private struct Cursor {
    let bytes: [UInt8]
    var index = 0
    var line = 1

    /// Zero past the end.
    private func byte(_ ahead: Int = 0) -> UInt8 { index + ahead < bytes.count ? bytes[index + ahead] : 0 }

    private var isAtThreeQuotes: Bool { byte() == .quote && byte(1) == .quote && byte(2) == .quote }

    /// Moves past the next thing, and tells whether that is a lexeme.
    mutating func advance() -> Bool {
      let first = byte()
      if first == .slash, byte(1) == .slash {
        while index < bytes.count, bytes[index] != .newline { index += 1 }
      } else if first == .slash, byte(1) == .star {
        while index < bytes.count, byte() != .star || byte(1) != .slash { index += 1 }
        index += 2
      } else if first == .quote {
        skipString()
      } else if first <= .space || first == .backtick {
        index += 1
        if first == .newline { line += 1 }
      } else {
        index += 1
        while first.isWord ? byte().isWord : first.isOperator && byte().isOperator { index += 1 }
        return true
      }
      return false
    }

    private mutating func skipString() {
      guard !isAtThreeQuotes else {
        index += 3
        while index < bytes.count, !isAtThreeQuotes { index += 1 }
        return index += 3
      }
      index += 1
      while index < bytes.count, byte() != .quote, byte() != .newline { index += byte() == .backslash ? 2 : 1 }
      if byte() == .quote { index += 1 }
    }
  }
}

extension UInt8 {
  static let newline = UInt8(ascii: "\n")
  fileprivate static let space = UInt8(ascii: " ")
  fileprivate static let backtick = UInt8(ascii: "`")
  fileprivate static let slash = UInt8(ascii: "/")
  fileprivate static let star = UInt8(ascii: "*")
  fileprivate static let backslash = UInt8(ascii: "\\")
  fileprivate static let quote = UInt8(ascii: "\"")
  private static let operators = Set("/=-+!*%<>&|^~?".utf8)

  /// A letter, a digit, an underscore, or part of a character beyond ASCII.
  var isWord: Bool { self >= 0x80 || self == 0x5F || self &- 0x30 < 10 || (self | 0x20) &- 0x61 < 26 }
  fileprivate var isOperator: Bool { Self.operators.contains(self) }
}
