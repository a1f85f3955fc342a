extension String {
  var isCapitalized: Bool { first?.isUppercase == true }

  var isOperator: Bool {
    guard let first else { return false }
    return !first.isLetter && first != "_"
  }

  /// An argument label goes by its name and a colon, which keeps it apart from a member of that name.
  var asLabel: String { self + ":" }
  var isLabel: Bool { hasSuffix(":") }
  var withoutColon: String { isLabel ? String(dropLast()) : self }

  /// Whether it has the word, other than as a part of a longer one. This searches whole projects, and so works on bytes.
  func containsWord(_ word: String) -> Bool {
    var text = self
    var word = word
    return text.withUTF8 { text in word.withUTF8 { text.containsWord($0) } }
  }
}

extension UnsafeBufferPointer<UInt8> {
  fileprivate func containsWord(_ word: Self) -> Bool {
    guard let first = word.first, count >= word.count else { return false }
    return (0...count - word.count).contains { start in
      let end = start + word.count
      guard self[start] == first, self[start..<end].elementsEqual(word) else { return false }
      let beginsWord = start == 0 || !self[start - 1].isWord
      let endsWord = end == count || !self[end].isWord
      return beginsWord && endsWord
    }
  }
}

extension Character {
  var isOfIdentifier: Bool { isLetter || isNumber || self == "_" }
}
