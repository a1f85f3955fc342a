/// Stands in for a wordy translation: vowels are doubled and accented, and brackets show whether the ends are cut.
enum PseudoLocale {
  private static let vowels: [Character: String] = [
    "a": "àá", "e": "èé", "i": "ìí", "o": "òó", "u": "ùú", "y": "ýÿ", "A": "ÀÁ", "E": "ÈÉ", "I": "ÌÍ", "O": "ÒÓ",
    "U": "ÙÚ",
  ]
  /// Text with few Latin vowels is padded to this share of its length, so that everything grows.
  private static let leastPercentage = 130

  static func lengthened(_ runs: [MarkdownRun]) -> [MarkdownRun] {
    let longer = runs.map { MarkdownRun(doublingVowels(in: $0.text), $0.styles) }
    let leastLength = length(of: runs) * leastPercentage / 100
    let padding = String(repeating: "~", count: max(0, leastLength - length(of: longer)))
    return [MarkdownRun("[")] + longer + [MarkdownRun(padding + "]")]
  }

  private static func doublingVowels(in text: String) -> String { text.map { vowels[$0] ?? String($0) }.joined() }

  private static func length(of runs: [MarkdownRun]) -> Int { runs.reduce(0) { $0 + $1.text.count } }
}
