import SwiftUI

/// Findings that a team has accepted. docs/check.md defines the format, which every later release must read.
package struct Baseline {
  /// It has no line number, so that code can move.
  private struct Entry: Hashable, Codable {
    var kind: String
    /// From the baseline's own folder.
    var file: String
    /// The line that is blamed, without its indentation.
    var code: String
    /// What the message quotes, or else the message without its numbers.
    var subject: String
  }

  private struct Document: Decodable {
    var version: Int
    var findings: [Entry]
  }

  private static let version = 1

  private let path: String
  private var entries: [Entry] = []

  /// With `mayBeAbsent`, a file that is not there is an empty one.
  package init(at path: String, mayBeAbsent: Bool = false) throws {
    self.path = path
    guard let data = FileManager.default.contents(atPath: path) else {
      if mayBeAbsent, !FileManager.default.fileExists(atPath: path) { return }
      throw ProofsheetError("The baseline '\(path)' cannot be read. Write one with --write-baseline.")
    }
    let decoder = JSONDecoder()
    decoder.allowsJSON5 = true
    guard let document = try? decoder.decode(Document.self, from: data) else {
      throw ProofsheetError(
        "'\(path)' is not a baseline. Mend it, or delete it and write it again with --write-baseline.")
    }
    guard document.version <= Self.version else {
      throw ProofsheetError(
        "The baseline '\(path)' has format \(document.version), which is newer than this Proofsheet. Upgrade it.")
    }
    entries = document.findings
  }

  /// Those that it does not accept, and how many of its entries for these files and kinds no finding needed.
  ///
  /// Each entry accepts one finding: the same one if there is any, or else one with its code or its subject.
  package func filter(_ findings: [Diagnosis], of files: [String], in examination: Examination) -> (
    new: [Diagnosis], unusedCount: Int
  ) {
    let sources = SourceTexts()
    var new = findings.map { (finding: $0, entry: entry(of: $0, sources: sources)) }
    var unused = entries
    let likenesses: [(Entry) -> [String]] = [{ [$0.code, $0.subject] }, { [$0.subject] }, { [$0.code] }]
    for likeness in likenesses {
      func key(_ entry: Entry) -> [String] { [entry.kind, entry.file] + likeness(entry) }
      var offers = Dictionary(grouping: unused, by: key)
      new = new.filter { offers[key($0.entry)]?.popLast() == nil }
      unused = Array(offers.values.joined())
    }
    let scope = Set(files.map(relative))
    return (new.map(\.finding), unused.count { isOf(examination, $0) && scope.contains($0.file) })
  }

  /// The entries of the other command stay, as do those of files that were not looked at and still exist.
  package func write(_ findings: [Diagnosis], of files: [String], in examination: Examination) throws {
    let sources = SourceTexts()
    let fresh = findings.map { entry(of: $0, sources: sources) }
    let scope = Set(files.map(relative) + fresh.map(\.file))
    let kept = entries.filter { entry in
      let exists = FileManager.default.fileExists(atPath: FilePath.absolute(entry.file, from: folder))
      return !isOf(examination, entry) || (exists && !scope.contains(entry.file))
    }
    let lines = (kept + fresh).map { entry in
      JSON.object([
        "file": JSON.string(entry.file), "kind": JSON.string(entry.kind), "code": JSON.string(entry.code),
        "subject": JSON.string(entry.subject),
      ])
    }
    let list = JSON.array(lines.sorted().map { "\n  " + $0 }, separator: ",").dropLast() + "\n]"
    try AtomicFile.write(Data("{\"version\": \(Self.version), \"findings\": \(list)}\n".utf8), to: path)
  }

  private var folder: String { FilePath.folder(of: FilePath.absolute(path)) }
  private func relative(_ file: String) -> String { FilePath.relative(FilePath.absolute(file), from: folder) }
  private func isOf(_ examination: Examination, _ entry: Entry) -> Bool {
    examination.kinds.contains { $0.rawValue == entry.kind }
  }

  private func entry(of finding: Diagnosis, sources: SourceTexts) -> Entry {
    let code = finding.source.map { sources[$0.file].code(at: $0.line).trimmingCharacters(in: .whitespaces) }
    let quoted = finding.message.firstMatch(of: /“(.*?)”/).map { String($0.1) }
    return Entry(
      kind: finding.kind.rawValue, file: finding.source.map { relative($0.file) } ?? "", code: code ?? "",
      subject: quoted ?? finding.message.filter { !$0.isNumber })
  }
}
