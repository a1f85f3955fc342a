import Proofsheet
import ProofsheetSource

/// Runs a command again whenever a file that its previews may need is saved. It looks at paths and not at open files, so
/// an editor's save by renaming counts too, and so does a file on a shared or network folder.
@MainActor struct Watcher<Kind: PreviewCommand> {
  /// In seconds.
  private static var leastInterval: Double { 0.02 }
  /// Looking takes at most about a tenth of a core, however large the project.
  private static var restPerLook: Double { 10 }

  private let given: Arguments
  private var files: WatchedFiles
  private let memory = AnswerMemory()

  /// A bad option ends the command here. Once it is watching, an error ends only one round.
  init(_ inputs: InputSet) throws {
    _ = try Kind(inputs.arguments)
    given = inputs.given
    files = WatchedFiles(inputs: given.inputs, output: try inputs.arguments.outputFolder().path)
  }

  /// Runs at once, and again after each change, even one that was made during a round.
  consuming func run() -> Never {
    var before = files.versions()
    while true {
      // Files and settings may have changed, so each round reads them again.
      _ = Status.catching { try PreviewRun<Kind>.perform(InputSet(given), remembering: memory) }
      if let inputs = try? InputSet(given) { before.merge(files.follow(needsOf: inputs)) { old, _ in old } }
      Console.message("Watching for changes. Press Ctrl-C to stop.")
      let after = waitForChange(from: before)
      if WatchedFiles.resources(in: after) != WatchedFiles.resources(in: before) { memory.forget() }
      before = after
    }
  }

  /// A change counts once it has stood still for one interval.
  private func waitForChange(from original: WatchedFiles.Versions) -> WatchedFiles.Versions {
    var previous = original
    while true {
      let start = Date()
      let current = files.versions()
      if current != original, current == previous, files.areInputsPresent { return current }
      previous = current
      Thread.sleep(forTimeInterval: max(Self.leastInterval, -start.timeIntervalSinceNow * Self.restPerLook))
    }
  }
}
