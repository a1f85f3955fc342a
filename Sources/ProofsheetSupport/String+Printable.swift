extension String {
  /// The text on one line, with control characters written as escapes. It can then neither drive a terminal nor begin a
  /// line that a CI service reads as a command.
  package var printable: String {
    let isPlainASCII = utf8.allSatisfy { $0 >= UInt8(ascii: " ") && $0 <= UInt8(ascii: "~") }
    guard !isPlainASCII else { return self }
    var result = ""
    for scalar in unicodeScalars {
      if scalar == "\n" {
        result += "\\n"
      } else if scalar.needsEscape {
        result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}

extension Unicode.Scalar {
  fileprivate var needsEscape: Bool {
    switch properties.generalCategory {
    case .control: self != "\t"
    case .lineSeparator, .paragraphSeparator: true
    default: false
    }
  }
}
