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
    let scalars = text.unicodeScalars
    var result = "\""
    var plainStart = scalars.startIndex
    for index in scalars.indices {
      guard let escape = escape(of: scalars[index], isInHTML: isInHTML) else { continue }
      result += Substring(scalars[plainStart..<index])
      result += escape
      plainStart = scalars.index(after: index)
    }
    result += Substring(scalars[plainStart...])
    return result + "\""
  }

  private static func escape(of scalar: Unicode.Scalar, isInHTML: Bool) -> String? {
    switch scalar {
    case "\"": "\\\""
    case "\\": "\\\\"
    case "\n": "\\n"
    case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}": String(format: "\\u%04x", scalar.value)
    case "<" where isInHTML: "\\u003c"
    default: nil
    }
  }
}
