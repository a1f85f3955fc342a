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
      throw ProofsheetError("Cannot write to the folder '\(path)': \(Self.obstacle(at: path)). Choose another.")
    }
  }

  package func path(of name: String) -> String { "\(path)/\(name)" }

  /// An unchanged file is left alone, so that its date tells when it last changed.
  package func write(_ data: Data, named name: String) throws -> Entry {
    let file = path(of: name)
    let isStale = !holds(data, at: file)
    if isStale, !isVerifying { try AtomicFile.write(data, to: file) }
    return Entry(path: file, wasStale: isStale)
  }

  /// Deletes the pages that these pictures had when they were longer or shorter. If it only verifies, it returns them.
  func dropOtherPages(of written: [Entry]) throws -> [Entry] {
    func whole(_ name: String) -> String { name.replacing(/\.page\d+(?=[.@~])/, with: "") }
    let names = Set(written.map { FilePath.name(of: $0.path) })
    let pictures = Set(names.map(whole))
    let present = FileManager.default.names(in: path)
    let stale = present.filter { !names.contains($0) && pictures.contains($0.contains(".page") ? whole($0) : $0) }
    if isVerifying { return stale.sorted().map { Entry(path: path(of: $0), wasStale: true) } }
    for name in stale { try FileManager.default.removeItem(atPath: path(of: name)) }
    return []
  }

  private func holds(_ data: Data, at file: String) -> Bool {
    guard let old = FileManager.default.contents(atPath: file) else { return false }
    if old == data { return true }
    // Another compressor, or another processor, may pack the same pixels differently.
    guard isVerifying, file.hasSuffix(".png") else { return false }
    return Bitmap(png: old) == Bitmap(png: data)
  }

  private static func obstacle(at path: String) -> String {
    var isFolder = ObjCBool(false)
    guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else { return "it cannot be made" }
    return isFolder.boolValue ? "it is read-only" : "it is a file"
  }
}
