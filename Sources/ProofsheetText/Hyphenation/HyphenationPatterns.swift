internal import CHyphen
import Foundation
import ProofsheetSupport
import Synchronization

/// Owns libhyphen's patterns for one language. They are only read, so any thread may use them.
///
/// These are TeX's patterns. In English they break words where iOS's pictures do, even in "ad-d_feed_url_-header".
package final class HyphenationPatterns: @unchecked Sendable {
  /// A file that Proofsheet knows by name. No other is ever used, so installing one changes nothing.
  private struct Source {
    var fileName, debianPackage: String
    var path: String { (Bundled.hyphenation ?? "/usr/share/hyphen") + "/" + fileName }
  }

  private static let sources = [
    "de": Source(fileName: "hyph_de_DE.dic", debianPackage: "hyphen-de"),
    "en": Source(fileName: "hyph_en_US.dic", debianPackage: "hyphen-en-us"),
    "es": Source(fileName: "hyph_es_ES.dic", debianPackage: "hyphen-es"),
    "fr": Source(fileName: "hyph_fr.dic", debianPackage: "hyphen-fr"),
    "it": Source(fileName: "hyph_it_IT.dic", debianPackage: "hyphen-it"),
  ]
  /// Holds nil for a file that is known to be missing.
  private static let loaded = Mutex<[String: HyphenationPatterns?]>([:])
  /// How much longer than the word libhyphen wants its buffer to be.
  private static let bufferMargin = 5

  private let handle: UnsafeMutablePointer<HyphenDict>

  /// The Debian packages whose patterns are not installed.
  package static var missingPackages: [String] {
    sources.values.filter { !FileManager.default.fileExists(atPath: $0.path) }.map(\.debianPackage).sorted()
  }

  /// Nil if there are none. `language` may name a region, as in "de-CH".
  static func of(language: String) -> HyphenationPatterns? {
    guard let source = sources[language.prefix(while: \.isLetter).lowercased()] else { return nil }
    return loaded.withLock { loaded in
      if let known = loaded[source.path] { return known }
      let patterns = HyphenationPatterns(path: source.path)
      loaded[source.path] = .some(patterns)
      return patterns
    }
  }

  private init?(path: String) {
    guard let handle = hnj_hyphen_load(path) else { return nil }
    self.handle = handle
  }

  deinit { hnj_hyphen_free(handle) }

  /// The UTF-8 offsets at which the rest of `word` may begin a line, in ascending order.
  func breaks(in word: String) -> [Int] {
    let scalars = Array(word.unicodeScalars)
    // Punctuation around a word would count as letters.
    guard let first = scalars.firstIndex(where: \.properties.isAlphabetic) else { return [] }
    guard let last = scalars.lastIndex(where: \.properties.isAlphabetic) else { return [] }
    let allowed = allowsHyphenAfterEach(of: scalars[first...last])
    var breaks: [Int] = []
    var offset = 0
    for index in 0..<last {
      offset += scalars[index].utf8.count
      if index >= first, allowed[index - first] { breaks.append(offset) }
    }
    return breaks
  }

  private func allowsHyphenAfterEach(of letters: ArraySlice<Unicode.Scalar>) -> [Bool] {
    let bytes = letters.flatMap(encoded).map { CChar(bitPattern: $0) }
    var scores = [CChar](repeating: 0, count: bytes.count + Self.bufferMargin)
    // Only patterns that respell a word fill these, and libhyphen then leaves them to the caller to free.
    var respellings: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?
    var positions: UnsafeMutablePointer<Int32>?
    var cuts: UnsafeMutablePointer<Int32>?
    hnj_hyphen_hyphenate2(handle, bytes + [0], Int32(bytes.count), &scores, nil, &respellings, &positions, &cuts)
    if let respellings { for index in bytes.indices { free(respellings[index]) } }
    free(respellings)
    free(positions)
    free(cuts)
    // There is a score for each character, and an odd one allows a hyphen.
    return scores.prefix(letters.count).map { !$0.isMultiple(of: 2) }
  }

  /// One small letter, in the patterns' encoding: UTF-8 or Latin-1.
  private func encoded(_ scalar: Unicode.Scalar) -> [UInt8] {
    let small = scalar.properties.lowercaseMapping.unicodeScalars.first ?? scalar
    if handle.pointee.utf8 != 0 { return Array(small.utf8) }
    return [UInt8(exactly: small.value) ?? UInt8(ascii: "?")]
  }
}
