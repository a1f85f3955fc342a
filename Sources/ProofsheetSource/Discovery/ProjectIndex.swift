import Foundation
import ProofsheetDrawing
import Synchronization

/// Knows which of a project's files may declare a name. It only scans bytes; a file is parsed when a name leads to it.
final class ProjectIndex: Sendable {
  private static let keywords = Set(
    [
      "struct", "class", "enum", "protocol", "actor", "typealias", "extension", "func", "var", "let", "init",
      "subscript",
    ].map { ArraySlice($0.utf8) })

  let entries: [String]
  private let build: PhoneBuild
  private let sources: [String: SourceFile]
  private let declarers: [String: [String]]
  private let parsed = Mutex<[String: ParsedFile]>([:])

  init(entries: [String], build: PhoneBuild) {
    (self.entries, self.build) = (entries, build)
    let files =
      entries.filter(Inputs.isSource).compactMap { try? SourceFile(reading: $0) } + [AssetSymbols.file(for: entries)]
      + ManagedClasses.files(for: entries)
    sources = Dictionary(files.map { ($0.path, $0) }) { first, _ in first }
    declarers = files.reduce(into: [:]) { index, file in
      for name in Self.declaredNames(in: file.text) { index[name, default: []].append(file.path) }
    }
  }

  func paths(declaring name: String) -> [String] { declarers[name] ?? [] }

  func file(at path: String) -> ParsedFile? {
    if let known = parsed.withLock({ $0[path] }) { return known }
    let file = sources[path].map { ParsedFile($0, build: build) }
    parsed.withLock { $0[path] = file }
    return file
  }

  /// The word after each declaring keyword. Indented functions and variables count only after an extension or an `#if`.
  private static func declaredNames(in text: String) -> Set<String> {
    func isWord(_ byte: UInt8) -> Bool {
      byte >= 0x80 || byte == 0x5F || byte &- 0x30 < 10 || (byte | 0x20) &- 0x61 < 26
    }
    var (names, countsIndented) = (Set<String>(), false)
    for line in Array(text.utf8).split(separator: 10) {
      if line.starts(with: "#if".utf8) { countsIndented = true }
      let words = line.split { !isWord($0) }
      for (word, next) in zip(words, words.dropFirst()) where word.count <= 9 && keywords.contains(word) {
        if word.elementsEqual("extension".utf8) { countsIndented = true }
        if word.elementsEqual("func".utf8),
          let sign = line[word.endIndex..<next.startIndex].split(whereSeparator: { $0 == 0x20 || $0 == 0x28 }).first
        {
          names.insert(String(decoding: sign, as: UTF8.self))
        }
        if countsIndented || line.first.map({ $0 > 0x20 }) == true {
          names.insert(String(decoding: next, as: UTF8.self))
        }
      }
    }
    return names
  }
}
