import Proofsheet
import ProofsheetSource

/// Notices saved inputs. It looks at paths and not at open files, so an editor's save by renaming counts too, and so
/// does a file on a shared or network folder.
@MainActor struct Watcher {
  /// Seconds between looks.
  private static let interval = 0.15

  private let inputs: [String]

  init(inputs: [String]) throws {
    _ = try Inputs.paths(inputs)
    self.inputs = inputs
  }

  /// A text for each file that changes when it is saved. Nil while an input is missing, as it is for a moment in some
  /// editors' saves.
  private var stamps: [String]? {
    try? Inputs.paths(inputs).map { path in
      var status = stat()
      stat(path, &status)
      return "\(path) \(status.st_ino) \(status.st_size) \(status.st_mtim.tv_sec) \(status.st_mtim.tv_nsec)"
    }
  }

  /// Runs `action` at once, and again after each change, even one that was made while it ran.
  func run(_ action: () -> Void) -> Never {
    while true {
      let before = stamps
      action()
      Console.message("Watching for changes. Press Ctrl-C to stop.")
      waitForChange(from: before)
    }
  }

  /// A change counts once it has stood still for one interval.
  private func waitForChange(from original: [String]?) {
    var previous = original
    while true {
      Thread.sleep(forTimeInterval: Self.interval)
      let current = stamps
      let isChanged = current != nil && current != original
      if isChanged, current == previous { return }
      previous = current
    }
  }
}
