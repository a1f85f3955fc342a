import Proofsheet

/// An option's value as a text, a list, a choice or a number. Where one value is wanted, the last use counts.
extension Arguments {
  func has(_ name: String) -> Bool { values[name] != nil }
  func text(_ name: String) -> String? { values[name]?.last }
  func texts(_ name: String) -> [String] { values[name] ?? [] }

  /// The comma-separated values of every use of an option.
  func list(_ name: String) throws -> [String] {
    let pieces = texts(name).flatMap { $0.split(separator: ",") }
    let items = pieces.map { $0.trimmingCharacters(in: .whitespaces) }.filter { !$0.isEmpty }
    if items.isEmpty, has(name) { throw ProofsheetError("\(name) needs at least one value.") }
    return items
  }

  func choices<Value>(_ name: String, from table: KeyValuePairs<String, Value>) throws -> [Value] {
    try indices(of: name, among: table.map(\.key)).map { table[$0].value }
  }

  func choices<Value: CaseIterable & RawRepresentable<String>>(_ name: String, of type: Value.Type) throws -> [Value] {
    let cases = Array(Value.allCases)
    return try indices(of: name, among: cases.map(\.rawValue)).map { cases[$0] }
  }

  func number(_ name: String, in range: ClosedRange<Double>? = nil) throws -> Double? {
    guard let text = text(name) else { return nil }
    let value = try Self.number(text, for: name)
    if let range, !range.contains(value) {
      let advice = "Give a number from \(range.lowerBound.label) to \(range.upperBound.label)."
      throw ProofsheetError("\(name) \(value.label) is out of range. \(advice)")
    }
    return value
  }

  /// A unit such as "pt" or "x" may come with it.
  static func number(_ text: String, for name: String) throws -> Double {
    var digits = text.lowercased().trimmingCharacters(in: .whitespaces).trimmingPrefix("@")
    if let unit = ["pt", "x", "s"].first(where: digits.hasSuffix) { digits = digits.dropLast(unit.count) }
    guard let value = Double(digits.trimmingCharacters(in: .whitespaces)), value.isFinite else {
      throw ProofsheetError("\(name) takes a number, not '\(text)'.")
    }
    return value
  }

  /// Where each item of an option's list is among the words that it may be.
  private func indices(of name: String, among allowed: [String]) throws -> [Int] {
    try list(name).map { word in
      if let index = allowed.firstIndex(where: { Spelling.folded($0) == Spelling.folded(word) }) { return index }
      let hint = Spelling.hint(for: word, in: allowed, otherwise: "Use \(Spelling.list(allowed, last: "or")).")
      throw ProofsheetError("'\(word)' is not a value of \(name). \(hint)")
    }
  }
}
