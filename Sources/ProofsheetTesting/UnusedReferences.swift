import Proofsheet
import Synchronization

/// A test process cannot tell whether it was given every test, so the user says so: with `PROOFSHEET_UNUSED` set to
/// `list` or `delete`, the references that no assertion claimed are listed or deleted as the process ends.
enum UnusedReferences {
  private static let folders = Mutex<Set<String>>([])
  private static let request = ProcessInfo.processInfo.environment["PROOFSHEET_UNUSED"] ?? ""

  static func watch(_ folder: String) {
    guard ["list", "delete"].contains(request) else { return }
    let isFirst = folders.withLock { $0.insert(folder).inserted && $0.count == 1 }
    if isFirst { atexit { UnusedReferences.finish() } }
  }

  private static func finish() {
    guard !CommandLine.arguments.contains(where: ["--filter", "--skip"].contains) else { return }
    for path in SnapshotStore.unusedFiles(in: folders.withLock { $0 }, claimed: SnapshotStore.claimedPaths) {
      let isDeleted = request == "delete" && (try? FileManager.default.removeItem(atPath: path)) != nil
      print("\(isDeleted ? "Deleted" : "Unused"): \(path)")
    }
  }
}
