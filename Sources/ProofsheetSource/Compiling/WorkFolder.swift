import Foundation
import ProofsheetSupport

/// A folder in the cache for the files of one build or one worker, which goes when that is over.
package final class WorkFolder: Sendable {
  package static let prefix = "work-"

  package let path: String

  package init(in cache: BuildCache) throws {
    path = "\(cache.folder)/\(Self.prefix)\(UUID().uuidString)"
    guard mkdir(path, BuildCache.ownerOnly) == 0 else {
      let reason = String(cString: strerror(errno))
      throw ProofsheetError(
        "Cannot write to the cache '\(cache.folder)': \(reason). Set XDG_CACHE_HOME to another folder.")
    }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  /// Returns the file's path.
  @discardableResult func write(_ data: Data, named name: String) throws -> String {
    let file = "\(path)/\(name)"
    try AtomicFile.write(data, to: file)
    return file
  }
}
