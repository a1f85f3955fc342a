import SwiftUI

extension LayoutRecord {
  init(parsing data: Data) throws {
    let lines = Self.lines(of: data)
    var rest = lines[...]
    let format = try Self.format(inHeading: rest.popFirst() ?? "")
    let size = try Self.cellSize(in: rest.popFirst() ?? "")
    let listed = try Self.entries(in: rest.filter { !$0.hasPrefix("#") })
    func notes(after prefix: String) -> [String] {
      rest.filter { $0.hasPrefix(prefix) }.map { $0.dropFirst(prefix.count).trimmingCharacters(in: .whitespaces) }
    }
    // Format 1 names no release, and only one wrote it.
    let maker = (notes(after: Prefix.release).last ?? "0.1.0").components(separatedBy: Self.systemSeparator)
    self.init(
      format: format, size: size, entries: format == 1 ? listed : Self.inCellCoordinates(listed),
      gaps: try notes(after: Prefix.gap).map(Self.unquoted), faults: try notes(after: Prefix.fault).map(Self.unquoted),
      owner: try notes(after: Prefix.owner).last.map(Self.unquoted),
      origin: Origin(release: maker[0], system: maker.dropFirst().first, tools: notes(after: Prefix.tools).last ?? ""))
  }

  private static func inCellCoordinates(_ relative: [Entry]) -> [Entry] {
    var ancestors = Ancestors()
    return relative.map { listed in
      let parent = ancestors.origin(above: listed.depth)
      var entry = listed
      entry.frame.origin = CGPoint(x: (parent.x + listed.frame.minX).stored, y: (parent.y + listed.frame.minY).stored)
      ancestors.enter(entry)
      return entry
    }
  }

  /// Those that are not blank. Line ends, a byte-order mark and trailing spaces may have been changed by git or an
  /// editor.
  private static func lines(of data: Data) -> [Substring] {
    let utf16Marks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]
    let isUTF16 = utf16Marks.contains { data.starts(with: $0) }
    let text = String(data: data, encoding: isUTF16 ? .utf16 : .utf8) ?? ""
    let lines = text.trimmingPrefix("\u{FEFF}").split { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
    return lines.filter { !$0.allSatisfy(\.isWhitespace) }
  }

  private static func format(inHeading line: Substring) throws -> Int {
    guard let match = line.wholeMatch(of: /proofsheet layout (?<version>\d+)\s*/), let found = Int(match.version) else {
      throw ProofsheetError("it does not begin with '\(Prefix.heading)\(currentFormat)'")
    }
    guard found <= currentFormat else {
      throw ProofsheetError("it has version \(found) of the format, which needs a newer Proofsheet")
    }
    return found
  }

  private static func cellSize(in line: Substring) throws -> CGSize {
    guard let match = line.wholeMatch(of: /cell (?<width>\S+) × (?<height>\S+)\s*/),
      let width = Double(match.width), let height = Double(match.height)
    else { throw ProofsheetError("its second line is not the cell's size") }
    return CGSize(width: width, height: height)
  }

  /// Reads what `Entry.line` writes.
  private static func entries(in lines: [Substring]) throws -> [Entry] {
    // Matching by scalars keeps a text's first accent from joining the quotation mark before it.
    let pattern =
      #/
      (?<indent>\x20*) (?<kind>\w+)
      (?: \x20\# (?<identifier>"(?:[^"\\]|\\.)*") )?
      (?: \x20 (?<text>"(?:[^"\\]|\\.)*") )?
      \x20\x20 (?<width>\S+) \x20×\x20 (?<height>\S+) \x20at\x20 (?<x>\S+) ,\x20 (?<y>\S+)
      (?: \x20\x20 (?<lineCount>\d+) \x20lines )?
      (?<truncated>\x20\x20truncated)?
      (?<facts> (?: \x20\x20 [a-z]+ (?: \x20 [^\x20"]+ )+ )* )
      \s*
      /#
      .matchingSemantics(.unicodeScalar)
    return try lines.map { line in
      guard let match = line.wholeMatch(of: pattern),
        let width = Double(match.width), let height = Double(match.height),
        let x = Double(match.x), let y = Double(match.y)
      else { throw ProofsheetError("the line '\(line.prefix(longestQuotedLine))' is not a view") }
      return Entry(
        depth: match.indent.count / spacesPerLevel,
        kind: String(match.kind),
        identifier: try match.identifier.map(unquoted),
        text: try match.text.map(unquoted),
        frame: CGRect(x: x, y: y, width: width, height: height),
        lineCount: match.lineCount.flatMap { Int($0) } ?? 1,
        isTruncated: match.truncated != nil,
        facts: facts(in: match.facts))
    }
  }

  private static func facts(in fields: Substring) -> [String: String] {
    let pairs = fields.components(separatedBy: fieldSeparator).dropFirst().map { field in
      let key = field.prefix(while: \.isLetter)
      return (String(key), String(field.unicodeScalars.dropFirst(key.count + 1)))
    }
    return Dictionary(pairs) { _, last in last }
  }

  private static let longestQuotedLine = 60

  private static func unquoted(_ json: some StringProtocol) throws -> String {
    guard let text = try? JSONDecoder().decode(String.self, from: Data(json.utf8)) else {
      throw ProofsheetError("\(json.prefix(longestQuotedLine)) is not a quoted text")
    }
    return text
  }
}
