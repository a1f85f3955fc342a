/// How Xcode turns the name of an asset or a string into one for code.
enum SymbolName {
  static func identifier(_ symbol: String) -> String { symbol.first?.isNumber == true ? "`_\(symbol)`" : "`\(symbol)`" }

  static func typeName(_ name: String) -> String { capitalized(words(in: name)) }

  /// Lower camel case. Nil for a name without letters or digits.
  static func camelCase(_ name: String) -> String? {
    let words = words(in: name)
    guard let first = words.first else { return nil }
    let capitals = first.prefix(while: \.isUppercase).count
    // In `URLIcon`, the last capital begins the next word.
    let lastCapitalBeginsWord = capitals > 1 && first.dropFirst(capitals).first?.isLowercase == true
    let lowered = lastCapitalBeginsWord ? capitals - 1 : capitals
    let head = first.prefix(lowered).lowercased() + first.dropFirst(lowered)
    return head + capitalized(words.dropFirst())
  }

  private static func words(in name: String) -> [Substring] { name.split { !($0.isLetter || $0.isNumber) } }

  private static func capitalized(_ words: some Sequence<Substring>) -> String {
    words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
  }
}
