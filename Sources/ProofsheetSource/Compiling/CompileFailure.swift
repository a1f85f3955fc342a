import Foundation
import ProofsheetDrawing

/// The compiler's errors, at the user's own files and lines.
package struct CompileFailure: Error, CustomStringConvertible {
  package struct Diagnostic: Hashable, Sendable {
    package var source: SourceLine
    package var column: Int
    package var message: String
  }

  private static let mostShown = 10

  package private(set) var errors: [Diagnostic] = []
  private let output: String
  private let files: [SourceFile]

  package init(output: String, files: [SourceFile]) {
    (self.output, self.files) = (output, files)
    for line in output.split(separator: "\n") {
      guard let match = line.wholeMatch(of: /(.+):(\d+):(\d+): error: (.+)/), let number = Int(match.2),
        let column = Int(match.3)
      else { continue }
      let error = Diagnostic(
        source: SourceLine(file: String(match.1), line: number), column: column, message: String(match.4))
      if !errors.contains(error) { errors.append(error) }
    }
  }

  package var description: String {
    guard !errors.isEmpty else { return "error: The compiler failed:\n" + output.prefix(2_000) }
    var lines = errors.prefix(Self.mostShown).flatMap { error -> [String] in
      let head = "\(error.source):\(error.column): error: \(error.message)"
      guard let code = files.first(where: { $0.path == error.source.file })?.line(error.source.line), code.count < 400
      else { return [head] }
      let indent = String(decoding: code.utf8.prefix(error.column - 1), as: UTF8.self).map { $0 == "\t" ? "\t" : " " }
        .joined()
      return [head, "  " + code, "  " + indent + "^"]
    }
    if errors.count > Self.mostShown {
      lines.append("…and \(Spelling.count(errors.count - Self.mostShown, "more error")).")
    }
    return lines.joined(separator: "\n")
  }
}
