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
  /// The last round's, if it can serve the next.
  private var workshop: Workshop?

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
      var added = WatchedFiles.Versions()
      _ = Status.catching { try runRound(added: &added) }
      before.merge(added) { old, _ in old }
      Console.message("Watching for changes. Press Ctrl-C to stop.")
      let after = waitForChange(from: before)
      forgetWhatIsOutdated(from: before, to: after)
      before = after
    }
  }

  private mutating func forgetWhatIsOutdated(from before: WatchedFiles.Versions, to after: WatchedFiles.Versions) {
    let changed = Set(before.keys).union(after.keys).filter { before[$0] != after[$0] }
    let areAllSources = changed.allSatisfy(Inputs.isSource)
    memory.savedFiles = changed
    if !areAllSources { memory.forget() }
    // Workers keep their fonts, and builders the lists of files.
    if !areAllSources || before.keys != after.keys || workshop?.isCurrent == false { workshop = nil }
  }

  /// `added` gets the files that are watched from now on, even if the round fails.
  private mutating func runRound(added: inout WatchedFiles.Versions) throws -> Status {
    let start = Date()
    // Files and settings may have changed, so each round reads them again.
    let inputs = try InputSet(given)
    let workshop = try workshop ?? Workshop(inputs, isForWatch: true)
    self.workshop = workshop
    workshop.forgetSources()
    defer {
      // One that was saved during the round is left out, and so counts as a change.
      added = files.follow(needsOf: inputs, builders: workshop.builders).filter { path, _ in
        FileStatus(of: path).map { $0.age > -start.timeIntervalSinceNow } ?? true
      }
      try? workshop.pool.prepareForNextRound()
    }
    do {
      return try PreviewRun<Kind>.perform(inputs, in: workshop, remembering: memory)
    } catch {
      // It may have written over some pictures of the last round.
      memory.forget()
      throw error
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
