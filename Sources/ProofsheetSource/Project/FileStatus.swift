import Foundation

/// What `stat` says of a path, following links.
package struct FileStatus {
  private static let nanosecondsPerSecond = 1e9

  private var status = stat()

  /// Nil if nothing is there.
  package init?(of path: String) {
    guard stat(path, &status) == 0 else { return nil }
  }

  var isFolder: Bool { status.st_mode & S_IFMT == S_IFDIR }
  var isUsersOwn: Bool { status.st_uid == getuid() }
  /// In bytes.
  var size: Int { Int(status.st_size) }

  /// The seconds since it was last changed.
  package var age: TimeInterval {
    let changed = Double(status.st_mtim.tv_sec) + Double(status.st_mtim.tv_nsec) / Self.nanosecondsPerSecond
    return Date().timeIntervalSince1970 - changed
  }

  /// A text that changes whenever the file does.
  var version: String { "\(size) \(status.st_mtim.tv_sec).\(status.st_mtim.tv_nsec)" }

  /// It also changes when another file is moved into its place.
  package var versionAndIdentity: String { "\(status.st_ino) \(version)" }
}
