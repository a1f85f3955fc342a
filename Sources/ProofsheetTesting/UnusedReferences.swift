import Proofsheet
import Synchronization

/// A test process cannot tell whether it was given every test, so the user says so: with `PROOFSHEET_UNUSED` set to
/// `list` or `delete`, the references that no assertion claimed are listed or deleted as the process ends.
enum UnusedReferences {
  private enum Request: String {
    case list, delete
  }

  private static let folders = Mutex<Set<String>>([])
  private static let request = ProcessInfo.processInfo.environment["PROOFSHEET_UNUSED"].flatMap(Request.init)

  static func watch(_ folder: String) {
    guard request != nil else { return }
    let isFirst = folders.withLock { folders in
      let wasEmpty = folders.isEmpty
      folders.insert(folder)
      return wasEmpty
    }
    if isFirst { atexit { UnusedReferences.finish() } }
  }

  private static func finish() {
    let isPartialRun = CommandLine.arguments.contains { $0 == "--filter" || $0 == "--skip" }
    guard !isPartialRun else { return }
    let watched = folders.withLock { $0 }
    let unclaimed = UnclaimedReferences(ofTestsIn: watched, claimed: SnapshotStore.claimedPaths)
    for path in unclaimed.unused.flatMap(UnclaimedReferences.files) {
      if request == .delete, (try? FileManager.default.removeItem(atPath: path)) != nil {
        print("Deleted: \(path)")
      } else {
        print("Unused: \(path)")
      }
    }
  }
}
