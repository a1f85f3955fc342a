extension String {
  /// The text on one line, with control characters written as escapes. It can then neither drive a terminal nor begin a
  /// line that a CI service reads as a command.
  package var printable: String {
    guard utf8.contains(where: { $0 < 0x20 || $0 >= 0x7F }) else { return self }
    var result = ""
    for scalar in unicodeScalars {
      if scalar.properties.generalCategory == .control && scalar != "\t" || scalar == "\u{2028}" || scalar == "\u{2029}"
      {
        result += scalar == "\n" ? "\\n" : "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}
