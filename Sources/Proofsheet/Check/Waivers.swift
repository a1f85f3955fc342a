import SwiftUI

/// Reads `// proofsheet:ignore` comments, which leave a file as it was for Apple's compiler.
struct Waivers {
  /// By file and line, the kinds that are waived. Line 0 stands for the whole file.
  private var files: [String: [Int: Set<Finding.Kind>]] = [:]

  mutating func waives(_ kind: Finding.Kind, at lines: [SourceLine]) -> Bool {
    lines.contains { place in
      let waived =
        files[place.file]
        ?? Self.waivers(
          in: FileManager.default.contents(atPath: place.file).map { String(decoding: $0, as: UTF8.self) } ?? "")
      files[place.file] = waived
      return waived[0]?.contains(kind) == true || waived[place.line]?.contains(kind) == true
    }
  }

  static func waivers(in source: String) -> [Int: Set<Finding.Kind>] {
    guard source.contains("proofsheet:ignore") else { return [:] }
    let lines = source.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
    let codes = lines.map { $0.drop(while: \.isWhitespace) }
    let indents = lines.map { $0.prefix(while: \.isWhitespace).count }
    var result: [Int: Set<Finding.Kind>] = [:]
    for (index, line) in lines.enumerated() {
      guard let match = line.firstMatch(of: /\/\/\s*proofsheet:ignore(-file)?\b([a-z, -]*)/) else { continue }
      let words = match.2.split { $0 == "," || $0 == " " }
      let kinds = words.isEmpty ? Finding.Kind.allCases : words.compactMap { Finding.Kind(rawValue: String($0)) }
      // A view is known by the first line of its statement, so a comment on one of its modifiers is moved up there.
      let code = lines.indices[index...].first { !codes[$0].isEmpty && !codes[$0].hasPrefix("//") } ?? index
      let start =
        (0...code).last { indents[$0] <= indents[code] && codes[$0].first.map { !".})/".contains($0) } == true } ?? code
      result[match.1 == nil ? start + 1 : 0, default: []].formUnion(kinds)
    }
    return result
  }
}
