import SwiftUI

/// A cell's layout as it is stored beside its picture. docs/snapshots.md defines the format; every later release must
/// read each earlier version.
struct LayoutRecord {
  struct Entry: Equatable {
    var depth: Int
    var kind: String
    var identifier: String?
    var text: String?
    var frame: CGRect
    var lineCount = 1
    var isTruncated = false
  }

  static let version = 1
  static let fileSuffix = ".layout.txt"
  private static let heading = "proofsheet layout "
  private static let toolsPrefix = "# made with "

  var size: CGSize
  var entries: [Entry]
  /// The fonts and libraries of the recording. They explain a difference, and never are one.
  var tools: String

  var text: String {
    let head = ["\(Self.heading)\(Self.version)", "cell \(size.width.label) × \(size.height.label)"]
    return (head + entries.map(\.line) + [Self.toolsPrefix + tools]).joined(separator: "\n") + "\n"
  }
}

extension LayoutRecord {
  @MainActor init(_ cell: Cell, tools: String) {
    self.init(
      size: CGSize(width: cell.size.width.stored, height: cell.size.height.stored),
      entries: cell.elements.map(Entry.init), tools: tools)
  }

  /// Line ends, a byte-order mark and trailing spaces may have been changed by git or an editor.
  init(parsing data: Data) throws {
    let text =
      String(
        data: data, encoding: data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF]) ? .utf16 : .utf8) ?? ""
    let lines = text.trimmingPrefix("\u{FEFF}").split { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }.filter {
      !$0.allSatisfy(\.isWhitespace)
    }
    guard let version = lines.first?.wholeMatch(of: /proofsheet layout (\d+)\s*/).flatMap({ Int($0.1) }) else {
      throw ProofsheetError("it does not begin with '\(Self.heading)\(Self.version)'")
    }
    guard version <= Self.version else {
      throw ProofsheetError("it has version \(version) of the format, which needs a newer Proofsheet")
    }
    guard let cell = lines.dropFirst().first?.wholeMatch(of: /cell (\S+) × (\S+)\s*/), let width = Double(cell.1),
      let height = Double(cell.2)
    else {
      throw ProofsheetError("its second line is not the cell's size")
    }
    let pattern =
      #/( *)(\w+)(?: #("(?:[^"\\]|\\.)*"))?(?: ("(?:[^"\\]|\\.)*"))?  (\S+) × (\S+) at (\S+), (\S+)(?:  (\d+) lines)?(  truncated)?\s*/#
      .matchingSemantics(.unicodeScalar)
    let entries = try lines.dropFirst(2).filter { !$0.hasPrefix("#") }.map { line -> Entry in
      func string(_ quoted: Substring?) throws -> String? {
        try quoted.map { try JSONDecoder().decode(String.self, from: Data($0.utf8)) }
      }
      guard let match = line.wholeMatch(of: pattern), let width = Double(match.5), let height = Double(match.6),
        let x = Double(match.7), let y = Double(match.8)
      else { throw ProofsheetError("the line '\(line.prefix(60))' is not a view") }
      return Entry(
        depth: match.1.count / 2, kind: String(match.2), identifier: try string(match.3), text: try string(match.4),
        frame: CGRect(x: x, y: y, width: width, height: height), lineCount: match.9.flatMap { Int($0) } ?? 1,
        isTruncated: match.10 != nil)
    }
    let tools = lines.last { $0.hasPrefix(Self.toolsPrefix) }?.dropFirst(Self.toolsPrefix.count).trimmingCharacters(
      in: .whitespaces)
    self.init(size: CGSize(width: width, height: height), entries: entries, tools: tools ?? "")
  }
}

extension LayoutRecord.Entry {
  init(_ element: Element) {
    let frame = element.frame
    self.init(
      depth: element.depth, kind: element.kind.rawValue, identifier: element.identifier, text: element.text?.string,
      frame: CGRect(x: frame.minX.stored, y: frame.minY.stored, width: frame.width.stored, height: frame.height.stored),
      lineCount: element.text?.baselines.count ?? 1, isTruncated: element.text?.truncation != nil)
  }

  var line: String {
    var line = String(repeating: "  ", count: depth) + kind
    if let identifier { line += " #" + JSON.string(identifier) }
    if let text { line += " " + JSON.string(text) }
    line += "  \(frame.width.label) × \(frame.height.label) at \(frame.minX.label), \(frame.minY.label)"
    return line + (lineCount > 1 ? "  \(lineCount) lines" : "") + (isTruncated ? "  truncated" : "")
  }
}

extension CGFloat {
  fileprivate var stored: CGFloat { isFinite ? (self * 100).rounded() / 100 : 0 }
}
