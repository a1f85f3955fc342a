import Foundation

/// A file that appears whole or not at all. It has no name while it is written, so an interruption leaves nothing.
package final class AtomicFile {
  /// Linux's `O_TMPFILE`, which Glibc does not export to Swift.
  private static let namelessFlag: Int32 = 0o20_000_000 | O_DIRECTORY
  /// Reading and writing for all, less what the umask takes away.
  private static let permissions: mode_t = 0o666

  private let path: String
  private let temporary: String
  private let descriptor: Int32
  /// False on a file system that has no nameless files, where the file is written under its temporary name.
  private let isNameless: Bool

  package init(at path: String) throws {
    let folder = (path as NSString).deletingLastPathComponent
    let place = folder.isEmpty ? "." : folder
    self.path = path
    temporary = "\(place)/.proofsheet-\(UUID().uuidString)"
    let nameless = open(place, Self.namelessFlag | O_WRONLY | O_CLOEXEC, Self.permissions)
    isNameless = nameless >= 0
    descriptor = isNameless ? nameless : open(temporary, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, Self.permissions)
    if descriptor < 0 { throw Self.failure(at: path) }
  }

  deinit {
    close(descriptor)
    unlink(temporary)
  }

  package static func write(_ data: Data, to path: String) throws {
    let file = try AtomicFile(at: path)
    try file.append(data)
    try file.commit()
  }

  package func append(_ data: Data) throws {
    guard data.write(toDescriptor: descriptor) else { throw Self.failure(at: path) }
  }

  /// A link cannot replace a file, so a nameless one gets its temporary name first.
  package func commit() throws {
    if isNameless {
      let status = linkat(AT_FDCWD, "/proc/self/fd/\(descriptor)", AT_FDCWD, temporary, AT_SYMLINK_FOLLOW)
      guard status == 0 else { throw Self.failure(at: path) }
    }
    guard rename(temporary, path) == 0 else { throw Self.failure(at: path) }
  }

  private static func failure(at path: String) -> ProofsheetError {
    let code = errno
    let advice = code == ENOSPC ? "Free some space" : "Choose another folder"
    return ProofsheetError("Cannot write '\(path)': \(String(cString: strerror(code))). \(advice).")
  }
}

extension Data {
  /// False if it could not all be written, with the reason in `errno`.
  package func write(toDescriptor descriptor: Int32) -> Bool {
    withUnsafeBytes { bytes in
      var done = 0
      while done < bytes.count, let start = bytes.baseAddress {
        let count = Glibc.write(descriptor, start + done, bytes.count - done)
        if count < 0, errno != EINTR { return false }
        done += Swift.max(0, count)
      }
      return true
    }
  }
}
