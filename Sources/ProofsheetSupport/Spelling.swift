/// Forgiving comparison of names that people type.
package enum Spelling {
  /// A word may have about one slip in so many letters, and still be recognised.
  private static let lettersPerSlip = 3

  /// Lower case, with only letters and digits.
  package static func folded(_ name: some StringProtocol) -> String {
    name.lowercased().filter { $0.isLetter || $0.isNumber }
  }

  /// The candidate that `typed` most likely misspells.
  package static func nearest(to typed: String, in candidates: some Sequence<String>) -> String? {
    let word = Array(folded(typed))
    let mostSlips = max(1, (word.count + 1) / lettersPerSlip)
    let scored = candidates.map { (name: $0, slips: distance(word, Array(folded($0)))) }
    guard let best = scored.min(by: { $0.slips < $1.slips }), best.slips <= mostSlips else { return nil }
    return best.name
  }

  /// A question that suggests a near miss, or else `advice`.
  package static func hint(for typed: String, in candidates: some Sequence<String>, otherwise advice: String) -> String
  {
    nearest(to: typed, in: candidates).map { "Did you mean '\($0)'?" } ?? advice
  }

  /// "a, b and c".
  package static func list(_ words: [String], last conjunction: String = "and") -> String {
    guard words.count > 1, let last = words.last else { return words.joined() }
    return words.dropLast().joined(separator: ", ") + " \(conjunction) " + last
  }

  /// "1 cell", "2 cells".
  package static func count(_ number: Int, _ noun: String) -> String { "\(number) \(noun)\(number == 1 ? "" : "s")" }

  /// Edits from one word to the other; swapping two neighbours counts as one.
  ///
  /// This is the optimal string alignment distance. A row has the distances from one prefix of `a` to each of `b`.
  package static func distance(_ a: [Character], _ b: [Character]) -> Int {
    var older = [Int]()
    var previous = Array(0...b.count)
    for i in a.indices {
      var row = [i + 1]
      for j in b.indices {
        let deletion = previous[j + 1] + 1
        let insertion = row[j] + 1
        let substitution = previous[j] + (a[i] == b[j] ? 0 : 1)
        var cost = min(deletion, insertion, substitution)
        let isSwap = i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j]
        if isSwap { cost = min(cost, older[j - 1] + 1) }
        row.append(cost)
      }
      older = previous
      previous = row
    }
    return previous[b.count]
  }
}
