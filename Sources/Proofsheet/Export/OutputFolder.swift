import ProofsheetRender
import SwiftUI

/// A folder that files go into whole, or against which they are only compared.
package struct OutputFolder: Sendable {
  package struct Entry: Codable, Sendable {
    package var path: String
    /// Whether the file on disk was missing or different.
    package var wasStale: Bool
  }

  package let path: String
  private let isVerifying: Bool

  /// Makes the folder and tries it, so that a bad one fails before any long work.
  package init(_ path: String, verifying: Bool = false) throws {
    self.path = path.count > 1 && path.hasSuffix("/") ? String(path.dropLast()) : path
    isVerifying = verifying
    guard !verifying else { return }
    try? FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    guard (try? AtomicFile(at: "\(path)/probe")) != nil, !path.isEmpty else {
      var isFolder = ObjCBool(false)
      let reason =
        !FileManager.default.fileExists(atPath: path, isDirectory: &isFolder)
        ? "it cannot be made" : isFolder.boolValue ? "it is read-only" : "it is a file"
      throw ProofsheetError("Cannot write to the folder '\(path)': \(reason). Choose another.")
    }
  }

  package func path(of name: String) -> String { "\(path)/\(name)" }

  /// An unchanged file is left alone, so that its date tells when it last changed.
  package func write(_ data: Data, named name: String) throws -> Entry {
    let file = path(of: name)
    let old = FileManager.default.contents(atPath: path(of: name))
    // Another version of libdeflate may pack the same pixels differently.
    if old == data || isVerifying && name.hasSuffix(".png") && old.flatMap(Bitmap.init(png:)) == Bitmap(png: data) {
      return Entry(path: file, wasStale: false)
    }
    if !isVerifying { try AtomicFile.write(data, to: file) }
    return Entry(path: file, wasStale: true)
  }
}

package enum FileName {
  /// Letters, digits, "_" and "-" alone, so that a name can lead nowhere and a dot can part it from what follows.
  package static func stem(for name: String) -> String {
    var stem = name.split { !($0.isLetter || $0.isNumber || $0 == "_") }.joined(separator: "-")
    while stem.utf8.count > 120 { stem.removeLast() }
    return stem.isEmpty ? "preview" : stem
  }
}
