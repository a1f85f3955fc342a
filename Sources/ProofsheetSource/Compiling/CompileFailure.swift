import Foundation
import ProofsheetDrawing

/// The compiler's errors, at the user's own files and lines.
package struct CompileFailure: Error, CustomStringConvertible {
  package struct Diagnostic: Hashable, Sendable {
    package var source: SourceLine
    package var column: Int
    package var message: String

    /// Real code compiles on iOS, so such an error is more likely a gap in Proofsheet's names than a mistake.
    func suggestsGap(ownTypes: Set<String>) -> Bool {
      isAboutArguments || isTooComplex || message.contains(/no exact matches|unavailable|ambiguous|not a member type/)
        || message.firstMatch(of: /type '(\w+).*' has no member/).map { !ownTypes.contains(String($0.1)) } == true
    }

    var isTooComplex: Bool { message.contains("in reasonable time") }
    var isAboutArguments: Bool { message.contains(/(extra|extraneous|incorrect|missing) argument|no arguments/) }
  }

  private static let mostShown = 10

  package private(set) var errors: [Diagnostic] = []
  /// What to try, after the errors.
  var advice: String?
  private let output: String
  private let files: [SourceFile]

  /// Imports that were left out because there is no such module here, by file.
  private let missingModules: [String: [String]]

  package init(output: String, files: [SourceFile], missingModules: [String: [String]] = [:]) {
    (self.output, self.files, self.missingModules) = (output, files, missingModules)
    for line in output.split(separator: "\n") {
      guard let match = line.wholeMatch(of: /(.+):(\d+):(\d+): error: (.+)/), let number = Int(match.2),
        let column = Int(match.3)
      else { continue }
      let error = Diagnostic(
        source: SourceLine(file: String(match.1), line: number), column: column, message: String(match.4))
      if !errors.contains(error) { errors.append(error) }
    }
  }

  func keeping(_ isKept: (Diagnostic) -> Bool) -> CompileFailure {
    var copy = self
    copy.errors = errors.filter(isKept)
    return copy
  }

  /// The names that could not be found.
  var missingNames: Set<String> {
    Set(
      errors.compactMap {
        $0.message.firstMatch(of: /(?:cannot find (?:type |operator )?|unknown attribute |has no member )'\$?(.+?)'/)
          .map { String($0.1) }
      })
  }

  /// Every name that the errors quote or point at. One of them may be the project's own, mistaken for an imported one.
  var mentionedNames: Set<String> {
    let errors = errors.filter { Self.unknownName(in: $0.message) == nil }
    let pointed = errors.compactMap { error in
      files.first { $0.path == error.source.file }?.line(error.source.line).map { line in
        String(
          String(decoding: line.utf8.dropFirst(error.column - 1), as: UTF8.self).drop { $0 == "." || $0 == "\\" }.prefix
          { $0.isLetter || $0.isNumber || $0 == "_" })
      }
    }
    var names = Set(pointed)
    for error in errors {
      for (index, part) in error.message.components(separatedBy: "'").enumerated() where index % 2 == 1 {
        let words: [Substring] = part.split { !($0.isLetter || $0.isNumber || $0 == "_") }
        names.formUnion(words.map { String($0) } + [part])
      }
    }
    return names
  }

  /// The first error, on one line.
  package var reason: String {
    telling.first.map { "\(($0.source.file as NSString).lastPathComponent):\($0.source.line): \(message(of: $0))" }
      ?? "the compiler failed"
  }

  /// One unknown name sets off a page of type errors, so where there are unknown names, each is shown once and alone.
  private var telling: [Diagnostic] {
    var seen = Set<Substring>()
    let unknown = errors.filter { Self.unknownName(in: $0.message).map { seen.insert($0).inserted } == true }
    return unknown.isEmpty ? errors : unknown
  }

  /// A type, or a member of a view or of another of Apple's types.
  static func unknownName(in message: String) -> Substring? {
    message.firstMatch(of: /^(?:cannot find (?:type )?|unknown attribute |no macro named )'([A-Z]\w*)'/)?.1
      ?? message.firstMatch(of: /^'(\w+).*not supported in swift-corelibs/.ignoresCase())?.1
      ?? message.firstMatch(
        of: /type '(?:some \w+|any \w+|Text|Image|Font|EnvironmentValues|UI\w+|\w+Style|\w+<.*>)' has no member '(\w+)'/
      )?.1
  }

  private func message(of error: Diagnostic) -> String {
    guard let name = Self.unknownName(in: error.message) else { return error.message }
    let modules = missingModules[error.source.file] ?? []
    let cause =
      modules.isEmpty
      ? ", and the project does not declare it" : ", which may come from \(Spelling.list(modules, last: "or"))"
    return "Proofsheet does not support '\(name)'\(cause) (\(error.message))"
  }

  package var description: String {
    guard !errors.isEmpty else { return "error: The compiler failed:\n" + output.prefix(2_000) }
    let errors = telling
    var lines = errors.prefix(Self.mostShown).flatMap { error -> [String] in
      let head = "\(error.source):\(error.column): error: \(message(of: error))"
      guard let code = files.first(where: { $0.path == error.source.file })?.line(error.source.line), code.count < 400
      else { return [head] }
      let indent = String(decoding: code.utf8.prefix(error.column - 1), as: UTF8.self).map { $0 == "\t" ? "\t" : " " }
        .joined()
      return [head, "  " + code, "  " + indent + "^"]
    }
    if errors.count > Self.mostShown {
      lines.append("…and \(Spelling.count(errors.count - Self.mostShown, "more error")).")
    }
    return (lines + [advice].compactMap(\.self)).joined(separator: "\n")
  }
}
