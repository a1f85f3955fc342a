import Foundation
import ProofsheetSupport
import SwiftDiagnostics
import SwiftParserDiagnostics
import SwiftSyntax

/// Why some previews could not be built, at the user's own files and lines.
package struct CompileFailure: Error, CustomStringConvertible {
  struct Mistake {
    var file: SourceFile
    /// In UTF-8 bytes.
    var offset: Int
    var message: String

    private var linesUpToIt: [ArraySlice<UInt8>] {
      Array(file.text.utf8.prefix(offset)).split(separator: .newline, omittingEmptySubsequences: false)
    }

    var source: SourceLine { SourceLine(file: file.path, line: linesUpToIt.count) }

    /// The error, its line of code, and a caret.
    var lines: [String] {
      let before = linesUpToIt.last ?? []
      let head = "\(source):\(before.count + 1): error: \(message)"
      guard let code = file.line(source.line), code.count < CompileFailure.longestQuote else { return [head] }
      let indent = String(decoding: before, as: UTF8.self).map { $0 == "\t" ? "\t" : " " }.joined()
      return [head, "  " + code, "  " + indent + "^"]
    }
  }

  private static let mostShown = 10
  /// In characters. A line of code this long is not shown.
  private static let longestQuote = 400

  let mistakes: [Mistake]
  /// Whether a name was not found, so that advice on where names are looked for may help.
  var lacksName = false
  /// What to try, after the errors.
  var advice: String?

  init(_ mistakes: [Mistake]) { self.mistakes = mistakes }

  /// `shownAs` is the one file under the name that the user gave it.
  init(syntaxErrorsIn files: [ParsedFile], shownAs: SourceFile? = nil) {
    mistakes = files.flatMap { file in
      let errors = ParseDiagnosticsGenerator.diagnostics(for: file.tree).filter { $0.diagMessage.severity == .error }
      let source = shownAs ?? file.source
      return errors.map { Mistake(file: source, offset: $0.position.utf8Offset, message: $0.message) }
    }
  }

  /// The first error, on one line.
  package var reason: String {
    guard let first = mistakes.first else { return "it has a syntax error" }
    return "\(FilePath.name(of: first.file.path)):\(first.source.line): \(first.message)"
  }

  package var description: String {
    var lines = mistakes.prefix(Self.mostShown).flatMap(\.lines)
    if mistakes.count > Self.mostShown {
      lines.append("…and \(Spelling.count(mistakes.count - Self.mostShown, "more error")).")
    }
    if let advice { lines.append(advice) }
    return lines.map(\.printable).joined(separator: "\n")
  }
}
