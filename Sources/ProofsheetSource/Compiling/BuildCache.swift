import Foundation
import ProofsheetSupport

/// The answers of the compiler and of SwiftPM, each under a hash of all that was asked. So it saves time, and never
/// changes a result.
///
/// It is private to the user and bounded in size. Runs may share it: an entry appears by renaming, and ends in a checksum
/// that is tested before it is used.
package struct BuildCache: Sendable {
  enum Kind: String, CaseIterable {
    case library = "so"
    case object = "o"
    case interface = "swiftmodule"
    case errors, manifest, names
  }

  private static let checksumLength = 16
  /// What is no entry and older than this was left by an interrupted build.
  private static let abandonedAge = 3_600.0

  package let folder: String
  private let capacity: Int

  package static var standardFolder: String {
    let base = ProcessInfo.processInfo.environment["XDG_CACHE_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
    return (base ?? (ProcessInfo.processInfo.environment["HOME"] ?? NSHomeDirectory()) + "/.cache") + "/proofsheet"
  }

  package init(folder: String = standardFolder, capacity: Int = 256 << 20) throws {
    self.folder = folder
    self.capacity = capacity
    try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    var status = stat()
    guard stat(folder, &status) == 0, status.st_mode & S_IFMT == S_IFDIR, status.st_uid == getuid(),
      chmod(folder, 0o700) == 0
    else {
      throw ProofsheetError("The cache '\(folder)' is not a writable folder of your own. Set XDG_CACHE_HOME to one.")
    }
  }

  /// Clang's precompiled modules, which depend on the toolchain alone. They refuse a path that is spelt differently.
  var moduleCache: String { URL(filePath: folder + "/modules").resolvingSymlinksInPath().path }

  func path(for key: StableHash, kind: Kind) -> String { "\(folder)/\(key.hex).\(kind.rawValue)" }

  private static func checksum(_ data: Data) -> Data { data.withUnsafeBytes { Data(StableHash($0).hex.utf8) } }

  func data(for key: StableHash, kind: Kind) -> Data? {
    let path = path(for: key, kind: kind)
    guard let stored = FileManager.default.contents(atPath: path), stored.count >= Self.checksumLength else {
      return nil
    }
    let data = stored.dropLast(Self.checksumLength)
    guard stored.suffix(Self.checksumLength) == Self.checksum(data) else { return nil }
    utimes(path, nil)
    return data
  }

  func store(_ data: Data, for key: StableHash, kind: Kind) throws {
    try AtomicFile.write(data + Self.checksum(data), to: path(for: key, kind: kind))
  }

  /// Removes the entries that were used longest ago, and what interrupted builds left.
  package func prune() {
    let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).filter { $0 != "modules" }
    let entries = names.map { name in
      var status = stat()
      stat("\(folder)/\(name)", &status)
      let changed = Double(status.st_mtim.tv_sec) + Double(status.st_mtim.tv_nsec) / 1e9
      return (name: name, size: Int(status.st_size), age: Date().timeIntervalSince1970 - changed)
    }
    var total = 0
    for entry in entries.sorted(by: { $0.age < $1.age }) {
      let isEntry = Kind.allCases.contains { entry.name.hasSuffix(".\($0.rawValue)") }
      if isEntry ? total > capacity : entry.age > Self.abandonedAge {
        try? FileManager.default.removeItem(atPath: "\(folder)/\(entry.name)")
      }
      total += entry.size
    }
  }
}

/// A folder for one build's files, which goes when the build is over.
final class WorkFolder: Sendable {
  let path: String

  init(in cache: BuildCache) throws {
    path = "\(cache.folder)/work-\(UUID().uuidString)"
    guard mkdir(path, 0o700) == 0 else {
      let reason = String(cString: strerror(errno))
      throw ProofsheetError(
        "Cannot write to the cache '\(cache.folder)': \(reason). Set XDG_CACHE_HOME to another folder.")
    }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  @discardableResult func write(_ data: Data, named name: String) throws -> String {
    try AtomicFile.write(data, to: "\(path)/\(name)")
    return "\(path)/\(name)"
  }
}
