import Proofsheet
import ProofsheetSource

/// Notices saved inputs. It looks at paths and not at open files, so an editor's save by renaming counts too, and so
/// does a file on a shared or network folder.
@MainActor struct Watcher {
  private static let interval = 0.15

  private let inputs: [String]

  init(inputs: [String]) throws {
    _ = try Inputs.paths(inputs)
    self.inputs = inputs
  }

  /// Nil while an input is missing, as it is for a moment in some editors' saves.
  private var state: [String]? {
    try? Inputs.paths(inputs).map { path in
      var status = stat()
      stat(path, &status)
      return "\(path) \(status.st_ino) \(status.st_size) \(status.st_mtim.tv_sec) \(status.st_mtim.tv_nsec)"
    }
  }

  func run(_ action: () -> Void) -> Never {
    while true {
      let drawn = state
      action()
      Console.message("Watching for changes. Press Ctrl-C to stop.")
      // A change counts once it has stood still for one interval.
      var previous = drawn
      var current = drawn
      while current == drawn || current == nil || current != previous {
        Thread.sleep(forTimeInterval: Self.interval)
        previous = current
        current = state
      }
    }
  }
}
