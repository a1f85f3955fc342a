import Foundation
import ProofsheetSupport

/// One of the compiler's errors, at its place in the text that the compiler was given.
struct Diagnostic: Hashable, Codable, Sendable {
  var file: String
  var line: Int
  var column: Int
  var message: String
  /// The names that the compiler thinks may have been meant.
  var suggestions: [String] = []

  static let crashMessage = "the compiler crashed"

  /// The errors in a front end's output. One inside a macro's expansion is put where the macro is used.
  static func all(in output: String) -> [Diagnostic] {
    var errors: [Diagnostic] = []
    for line in output.split(separator: "\n") {
      guard let (place, kind, text) = parts(of: line) else { continue }
      let suggestion = text.components(separatedBy: "did you mean '").dropFirst().first?.prefix { $0 != "'" }
      if kind == "error" {
        errors.append(place)
        errors[errors.count - 1].message = text.components(separatedBy: "; did you mean '")[0]
      } else if text.contains("in expansion of macro"), let last = errors.popLast() {
        errors.append(Diagnostic(file: place.file, line: place.line, column: place.column, message: last.message))
      }
      if let suggestion, !errors.isEmpty { errors[errors.count - 1].suggestions.append(String(suggestion)) }
    }
    return errors.uniqued()
  }

  /// Where the compiler was at work when it crashed: the last place that its report names.
  static func crash(in output: String) -> Diagnostic? {
    guard let match = output.matches(of: /\(?(?:at |at \[)([^\n\[]+?\.swift):(\d+):(\d+)/).last,
      let line = Int(match.2),
      let column = Int(match.3)
    else { return nil }
    return Diagnostic(file: String(match.1), line: line, column: column, message: crashMessage)
  }

  private static func parts(of line: Substring) -> (place: Diagnostic, kind: String, text: String)? {
    for kind in ["error", "note"] {
      let halves = line.components(separatedBy: ": \(kind): ")
      let fields = halves[0].split(separator: ":", omittingEmptySubsequences: false)
      guard halves.count > 1, fields.count >= 3, let number = Int(fields[fields.count - 2]),
        let column = Int(fields[fields.count - 1])
      else { continue }
      let place = Diagnostic(file: fields.dropLast(2).joined(separator: ":"), line: number, column: column, message: "")
      return (place, kind, halves.dropFirst().joined(separator: ": \(kind): "))
    }
    return nil
  }
}
