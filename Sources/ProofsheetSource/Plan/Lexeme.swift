/// A word, an operator or a mark of punctuation. Comments and strings yield none.
///
/// SwiftSyntax has no lexer apart from its parser, which takes a second for each megabyte.
struct Lexeme {
  var text: String
  /// Line breaks inside comments and strings are not counted, so this only tells how far apart two lexemes are.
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
    private static let tripleQuoteLength = 3

    let bytes: [UInt8]
    var index = 0
    var line = 1

    /// Zero past the end.
    private func byte(_ ahead: Int = 0) -> UInt8 { index + ahead < bytes.count ? bytes[index + ahead] : 0 }

    private var isAtTripleQuote: Bool { byte() == .quote && byte(1) == .quote && byte(2) == .quote }

    /// Moves past the next thing, and tells whether that is a lexeme.
    mutating func advance() -> Bool {
      let first = byte()
      if first == .slash, byte(1) == .slash {
        skipLineComment()
      } else if first == .slash, byte(1) == .star {
        skipBlockComment()
      } else if first == .quote {
        if isAtTripleQuote { skipMultilineString() } else { skipString() }
      } else if first <= .space || first == .backtick {
        index += 1
        if first == .newline { line += 1 }
      } else {
        skipLexeme(beginningWith: first)
        return true
      }
      return false
    }

    private mutating func skipLexeme(beginningWith first: UInt8) {
      index += 1
      if first.isWord {
        while byte().isWord { index += 1 }
      } else if first.isOperator {
        while byte().isOperator { index += 1 }
      }
    }

    private mutating func skipLineComment() {
      while index < bytes.count, bytes[index] != .newline { index += 1 }
    }

    private mutating func skipBlockComment() {
      while index < bytes.count, byte() != .star || byte(1) != .slash { index += 1 }
      index += 2
    }

    private mutating func skipMultilineString() {
      index += Self.tripleQuoteLength
      while index < bytes.count, !isAtTripleQuote { index += 1 }
      index += Self.tripleQuoteLength
    }

    /// One that is not closed ends with its line.
    private mutating func skipString() {
      index += 1
      while index < bytes.count, byte() != .quote, byte() != .newline {
        let isEscape = byte() == .backslash
        index += isEscape ? 2 : 1
      }
      if byte() == .quote { index += 1 }
    }
  }
}

extension UInt8 {
  static let newline = UInt8(ascii: "\n")
  static let underscore = UInt8(ascii: "_")
  fileprivate static let space = UInt8(ascii: " ")
  fileprivate static let backtick = UInt8(ascii: "`")
  fileprivate static let slash = UInt8(ascii: "/")
  fileprivate static let star = UInt8(ascii: "*")
  fileprivate static let backslash = UInt8(ascii: "\\")
  fileprivate static let quote = UInt8(ascii: "\"")
  private static let operators = Set("/=-+!*%<>&|^~?".utf8)

  /// A letter, a digit, an underscore, or part of a character beyond ASCII.
  var isWord: Bool { !isASCII || isASCIIWord }

  /// This runs for each byte of a project and of the compiled modules. So it compares with plain numbers, which is quick
  /// in a debug build too.
  var isASCIIWord: Bool {
    let isSmallLetter = self >= 0x61 && self <= 0x7A
    let isCapital = self >= 0x41 && self <= 0x5A
    let isDigit = self >= 0x30 && self <= 0x39
    let isUnderscore = self == 0x5F
    return isSmallLetter || isCapital || isDigit || isUnderscore
  }

  private var isASCII: Bool { self < 0x80 }
  fileprivate var isOperator: Bool { Self.operators.contains(self) }
}
