import ProofsheetSupport

/// Keeps users' text as text in XML and HTML.
package enum Markup {
  package static func escaped(_ text: String) -> String {
    var result = ""
    for scalar in printable(text).unicodeScalars {
      switch scalar {
      case "&": result += "&amp;"
      case "<": result += "&lt;"
      case ">": result += "&gt;"
      case "\"": result += "&quot;"
      case "'": result += "&#39;"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
  }

  /// Replaces what XML cannot hold even when escaped.
  package static func printable(_ text: String) -> String {
    let replacement: Unicode.Scalar = "\u{FFFD}"
    return String(String.UnicodeScalarView(text.unicodeScalars.map { isAllowed($0) ? $0 : replacement }))
  }

  private static func isAllowed(_ scalar: Unicode.Scalar) -> Bool {
    let isControl = scalar < " "
    if isControl { return scalar == "\n" || scalar == "\t" }
    return !scalar.properties.isNoncharacterCodePoint
  }
}
