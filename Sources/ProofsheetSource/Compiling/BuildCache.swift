import Foundation
import ProofsheetDrawing

/// Compiled previews, private to the user and bounded in size. Runs may share it: a library appears by renaming, and
/// ends in a checksum that is tested before it is loaded.
package struct BuildCache: Sendable {
  package let folder: String
  private let capacity: Int

  package static var standardFolder: String {
    let base = ProcessInfo.processInfo.environment["XDG_CACHE_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
    return (base ?? (ProcessInfo.processInfo.environment["HOME"] ?? NSHomeDirectory()) + "/.cache") + "/proofsheet"
  }

  package init(folder: String = standardFolder, capacity: Int = 256 << 20) throws {
    (self.folder, self.capacity) = (folder, capacity)
    try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    var status = stat()
    guard stat(folder, &status) == 0, status.st_mode & S_IFMT == S_IFDIR, status.st_uid == getuid(),
      chmod(folder, 0o700) == 0
    else {
      throw ProofsheetError("The cache '\(folder)' is not a writable folder of your own. Set XDG_CACHE_HOME to one.")
    }
  }

  /// Clang's precompiled modules, which depend on the toolchain alone.
  var moduleCache: String { folder + "/modules" }

  private func path(for key: StableHash) -> String { "\(folder)/\(key.hex).so" }
  private static func checksum(_ data: Data) -> Data { data.withUnsafeBytes { Data(StableHash($0).hex.utf8) } }

  package func library(for key: StableHash) -> String? {
    guard let data = FileManager.default.contents(atPath: path(for: key)), data.count > 16,
      data.suffix(16) == Self.checksum(data.dropLast(16))
    else { return nil }
    utimes(path(for: key), nil)
    return path(for: key)
  }

  package func store(_ library: Data, for key: StableHash) throws -> String {
    try AtomicFile.write(library + Self.checksum(library), to: path(for: key))
    prune()
    return path(for: key)
  }

  /// What an earlier build of a file learned, which spares the next one its first tries. It is only a hint.
  func hint<Hint: Decodable>(for key: StableHash) -> Hint? {
    FileManager.default.contents(atPath: "\(folder)/\(key.hex).hint").flatMap {
      try? JSONDecoder().decode(Hint.self, from: $0)
    }
  }

  func store(hint: some Encodable, for key: StableHash) {
    try? AtomicFile.write(JSONEncoder().encode(hint), to: "\(folder)/\(key.hex).hint")
  }

  func makeWorkFolder() throws -> String {
    let path = "\(folder)/work-\(UUID().uuidString)"
    guard mkdir(path, 0o700) == 0 else {
      throw ProofsheetError(
        "Cannot write to the cache '\(folder)': \(String(cString: strerror(errno))). Set XDG_CACHE_HOME to another folder."
      )
    }
    return path
  }

  /// Removes the libraries that were used longest ago, and what interrupted builds left.
  private func prune() {
    let entries = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).map { name in
      var status = stat()
      stat("\(folder)/\(name)", &status)
      return (
        name: name, size: Int(status.st_size),
        age: Date().timeIntervalSince1970 - Double(status.st_mtim.tv_sec) - Double(status.st_mtim.tv_nsec) / 1e9
      )
    }
    var total = 0
    for (index, entry) in entries.filter({ $0.name != "modules" }).sorted(by: { $0.age < $1.age }).enumerated() {
      total += entry.size
      if entry.name.hasSuffix(".so")
        ? total > capacity && index > 0 : entry.age > (entry.name.hasSuffix(".hint") ? 30 * 86_400 : 3_600)
      {
        try? FileManager.default.removeItem(atPath: "\(folder)/\(entry.name)")
      }
    }
  }
}
