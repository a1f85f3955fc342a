import Foundation

/// JSON with its keys in the order given, and the same bytes on every run.
package enum JSON {
  package static func object(_ members: KeyValuePairs<String, String?>) -> String {
    "{" + members.compactMap { key, value in value.map { "\"\(key)\": \($0)" } }.joined(separator: ", ") + "}"
  }

  package static func array(_ values: some Sequence<String>, separator: String = ", ") -> String {
    "[" + values.joined(separator: separator) + "]"
  }

  /// At most four decimals. JSON has no number that is not finite, so such a one becomes 0.
  package static func number(_ value: CGFloat) -> String {
    guard value.isFinite else { return "0" }
    let stepsPerUnit = 10_000.0
    let rounded = (Double(value) * stepsPerUnit).rounded() / stepsPerUnit
    let isWhole = rounded == rounded.rounded() && abs(rounded) < Double.wholeNumberLimit
    return isWhole ? String(Int(rounded)) : rounded.description
  }

  /// With `isInHTML`, the string cannot end a script element either.
  package static func string(_ text: String, isInHTML: Bool = false) -> String {
    var result = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\": result += "\\\(scalar)"
      case "\n": result += "\\n"
      case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}": result += String(format: "\\u%04x", scalar.value)
      case "<" where isInHTML: result += "\\u003c"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }
}
