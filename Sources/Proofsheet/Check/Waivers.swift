import SwiftUI

/// Reads `// proofsheet:ignore` comments, which leave a file as it was for Apple's compiler.
struct Waivers {
  /// The kinds that a file waives, by the number of the line.
  typealias Table = [Int: Set<Finding.Kind>]

  /// Lines count from 1, which leaves this key free.
  private static let wholeFile = 0

  private var tables: [String: Table] = [:]

  mutating func waives(_ kind: Finding.Kind, at lines: [SourceLine]) -> Bool {
    lines.contains { place in
      let table = table(ofFile: place.file)
      return table[Self.wholeFile, default: []].contains(kind) || table[place.line, default: []].contains(kind)
    }
  }

  static func waivers(in source: String) -> Table {
    guard source.contains("proofsheet:ignore") else { return [:] }
    let lines = source.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }.map(Line.init)
    let comment = /\/\/\s*proofsheet:ignore(?<fileSuffix>-file)?\b(?<kinds>[a-z, -]*)/
    var table = Table()
    for (index, line) in lines.enumerated() {
      guard let match = line.text.firstMatch(of: comment) else { continue }
      let key = match.fileSuffix == nil ? startOfStatement(near: index, in: lines) + 1 : wholeFile
      table[key, default: []].formUnion(kinds(in: match.kinds))
    }
    return table
  }

  private mutating func table(ofFile path: String) -> Table {
    if let known = tables[path] { return known }
    let data = FileManager.default.contents(atPath: path) ?? Data()
    let table = Self.waivers(in: String(decoding: data, as: UTF8.self))
    tables[path] = table
    return table
  }

  /// A comment that names no kind waives all.
  private static func kinds(in list: Substring) -> [Finding.Kind] {
    let words = list.split { $0 == "," || $0 == " " }
    guard !words.isEmpty else { return Finding.Kind.allCases }
    return words.compactMap { Finding.Kind(rawValue: String($0)) }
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
