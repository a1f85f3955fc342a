import SwiftUI

/// One kind that a `// proofsheet:ignore` comment names.
package struct Waiver: Hashable, Codable, Sendable {
  /// The comment's own line.
  package let source: SourceLine
  /// Nil where it names none, and so waives every kind of the check.
  let kind: FaultKind?

  func covers(_ other: FaultKind) -> Bool { kind.map { $0 == other } ?? Examination.check.kinds.contains(other) }
}

/// The waivers of one file. They are comments, which leave it as it was for Apple's compiler.
package struct Waivers {
  /// Lines count from 1, which leaves this key free.
  private static let wholeFile = 0
  private static let directives = ["ignore", "ignore-file", "do"]

  /// By the line of the view that they are about.
  private(set) var byLine: [Int: [Waiver]] = [:]
  /// About those that cannot be read.
  package private(set) var mistakes: [Warning] = []

  init(in file: SourceText) {
    guard file.lines.contains(where: { $0.utf8.contains(UInt8(ascii: "/")) && $0.contains("proofsheet:") }) else {
      return
    }
    let lines = file.lines.map(Line.init)
    for (index, line) in lines.enumerated() {
      guard let match = line.text.firstMatch(of: /\/\/\s*proofsheet:\s*(?<word>[A-Za-z]+(?:-[A-Za-z]+)?)(?<rest>.*)/)
      else { continue }
      let source = SourceLine(file: file.path, line: index + 1)
      let directive = match.word.lowercased()
      guard directive != "do" else { continue }
      guard Self.directives.contains(directive) else {
        let hint = Spelling.hint(for: directive, in: Self.directives, otherwise: "Use 'ignore' or 'ignore-file'.")
        mistakes.append(Warning("'proofsheet:\(match.word)' is no waiver. \(hint)", at: source, kind: .advice))
        continue
      }
      let key = directive == "ignore" ? Self.startOfStatement(near: index, in: lines) + 1 : Self.wholeFile
      byLine[key, default: []] += kinds(in: match.rest, at: source).map { Waiver(source: source, kind: $0) }
    }
  }

  func covering(_ kind: FaultKind, at line: Int) -> [Waiver] {
    (byLine[Self.wholeFile, default: []] + byLine[line, default: []]).filter { $0.covers(kind) }
  }

  /// About those of an examination's kinds that are not among `used`.
  package func idle(besides used: Set<Waiver>, in examination: Examination) -> [Warning] {
    let idle = byLine.values.joined().filter { !used.contains($0) && examination.kinds.contains(where: $0.covers) }
    return idle.sorted { $0.source.line < $1.source.line }.map { waiver in
      let subject = waiver.kind.map { "The waiver of '\($0.rawValue)'" } ?? "The waiver"
      return Warning(
        "\(subject) waives nothing in the cells that were checked. Remove it, or move it to the view's first line.",
        at: waiver.source, kind: .advice)
    }
  }

  /// The list may stand after a colon or in brackets, and may be followed by a reason.
  private mutating func kinds(in rest: Substring, at source: SourceLine) -> [FaultKind?] {
    let beforeReason = rest.components(separatedBy: " --")[0].lowercased()
    guard !beforeReason.allSatisfy(\.isWhitespace) else { return [nil] }
    let list = beforeReason.drop { !$0.isLetter }.prefix { $0.isLetter || ", -_\t".contains($0) }
    let words = list.split { ", \t".contains($0) }.map(String.init)
    let names = FaultKind.allCases.map(\.rawValue)
    let kinds = words.compactMap { word in
      FaultKind.allCases.first { Spelling.folded($0.rawValue) == Spelling.folded(word) }
    }
    for word in words where !names.map(Spelling.folded).contains(Spelling.folded(word)) {
      guard let meant = Spelling.nearest(to: word, in: names) else { continue }
      mistakes.append(
        Warning("The waiver names '\(word)', which is no kind. Did you mean '\(meant)'?", at: source, kind: .advice))
    }
    if kinds.isEmpty, mistakes.last?.source != source {
      let advice = "Name some of \(Spelling.list(names)), and put a reason after ' -- '."
      mistakes.append(Warning("The waiver names no kind, so it waives nothing. \(advice)", at: source, kind: .advice))
    }
    return kinds.uniqued()
  }

  /// A comment is about the code on its line, or else the next code below. A view is known by the first line of its
  /// statement, so a comment on one of its modifiers is moved up there.
  private static func startOfStatement(near comment: Int, in lines: [Line]) -> Int {
    let code = lines[comment...].firstIndex(where: \.hasCode) ?? comment
    let start = lines[...code].lastIndex { $0.indent <= lines[code].indent && $0.mayStartStatement }
    return start ?? code
  }
}

private struct Line {
  /// What follows the indentation.
  let text: Substring
  let indent: Int

  init(_ line: Substring) {
    text = line.drop(while: \.isWhitespace)
    indent = line.prefix(while: \.isWhitespace).count
  }

  var hasCode: Bool { !text.isEmpty && !text.hasPrefix("//") }

  /// A modifier, a closing bracket and a comment do not.
  var mayStartStatement: Bool {
    guard let first = text.first else { return false }
    return !".})/".contains(first)
  }
}
