import Proofsheet
import ProofsheetSource

/// The home folder of a worker, so that users' code neither reads nor changes the real one.
enum ScratchHome {
  private static let variable = "CFFIXED_USER_HOME"
  /// Where Foundation has an app's documents and caches, which exist on a new device.
  private static let folders = ["Documents", ".cache"]

  /// Makes a folder the home of a process with this environment.
  static func use(_ folder: String, in environment: inout [String: String]) {
    environment["HOME"] = folder
    environment[variable] = folder
    environment["XDG_CACHE_HOME"] = nil
    environment["XDG_DATA_HOME"] = nil
    // `UserDefaults` would keep its values here.
    environment["XDG_CONFIG_HOME"] = "/dev/null"
  }

  /// In a worker, removes all files and defaults that users' code has stored.
  static func empty() {
    UserDefaults.emptyAll()
    guard let home = ProcessInfo.processInfo.environment[variable], FilePath.name(of: home).hasPrefix(WorkFolder.prefix)
    else { return }
    let files = FileManager.default
    for name in files.names(in: home) { try? files.removeItem(atPath: "\(home)/\(name)") }
    for name in folders { try? files.createDirectory(atPath: "\(home)/\(name)", withIntermediateDirectories: false) }
  }
}
