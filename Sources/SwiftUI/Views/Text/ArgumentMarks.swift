/// Private-use characters that hold the places of a localized string's arguments while it is read as Markdown, so that
/// an argument is never taken for markup.
enum ArgumentMarks {
  private static let firstMark: UInt32 = 0x10_F000
  /// Keeps every mark within Unicode, whatever position a translation names.
  private static let lastIndex = 999
  /// What may stand between a printf specifier's `%` and its conversion: a position, flags, a width and a length.
  private static let optionCharacters = "0123456789$.+-# 'lhqzt".unicodeScalars
  private static let conversionCharacters = "%@diufFeEgGxXos".unicodeScalars

  /// The argument that a character stands for. Nil if it is no mark.
  static func index(of scalar: Unicode.Scalar) -> Int? {
    scalar.value >= firstMark ? Int(scalar.value - firstMark) : nil
  }

  /// Replaces each printf specifier, such as `%@`, `%2$lld` or `%.1f`, with its argument's mark.
  static func replacingSpecifiers(in format: String) -> String {
    var result = ""
    var rest = format.unicodeScalars[...]
    var nextIndex = 0
    while let scalar = rest.popFirst() {
      guard scalar == "%", let specifier = Specifier(takingFrom: &rest) else {
        result.unicodeScalars.append(scalar)
        continue
      }
      if specifier.isPercentSign {
        result.unicodeScalars.append("%")
      } else {
        result.unicodeScalars.append(mark(for: specifier.index ?? nextIndex))
        nextIndex += 1
      }
    }
    return result
  }

  private static func mark(for index: Int) -> Unicode.Scalar {
    Unicode.Scalar(firstMark + UInt32(index.clamped(0, lastIndex))) ?? "?"
  }

  private struct Specifier {
    let isPercentSign: Bool
    /// The argument that it names, as `%2$@` does, but counted from 0.
    let index: Int?

    /// Takes what follows a `%`. If that is no specifier, `rest` is left alone.
    init?(takingFrom rest: inout Substring.UnicodeScalarView) {
      let options = rest.prefix { optionCharacters.contains($0) }
      guard let conversion = rest.dropFirst(options.count).first, conversionCharacters.contains(conversion) else {
        return nil
      }
      rest = rest.dropFirst(options.count + 1)
      isPercentSign = conversion == "%"
      let position = options.contains("$") ? Int(String(options.prefix { $0 != "$" })) : nil
      index = position.map { $0 - 1 }
    }
  }
}
