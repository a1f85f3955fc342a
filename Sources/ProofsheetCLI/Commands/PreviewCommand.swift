import Proofsheet

/// A command that works on previews. Its jobs run in worker processes, and its report in the main one.
protocol PreviewCommand: Command {
  associatedtype Output: Codable

  /// Checks the options. Each worker makes the command again from the same arguments.
  init(_ arguments: Arguments) throws
  /// The number of jobs into which each preview's work is split.
  var jobsPerPreview: Int { get }
  /// Whether previews of different files may share a name.
  var numbersNamesPerFile: Bool { get }
  /// Whether `--strict` gives status 1 for a gap.
  func refuses(_ gap: Gap) -> Bool
  /// Whether a watch can have a draft drawn first.
  var hasDraft: Bool { get }
  /// False if a job is known to have left its pictures as they were.
  static func mayShowChange(_ output: Output) -> Bool
  @MainActor func drawDraft(of proof: Proof) throws
  @MainActor func perform(_ proof: Proof, job: Int) throws -> Output
  @MainActor func report(_ results: Results<Output>) throws -> Status
}

extension PreviewCommand {
  var jobsPerPreview: Int { 1 }
  var numbersNamesPerFile: Bool { false }
  func refuses(_ gap: Gap) -> Bool { true }
  var hasDraft: Bool { false }
  static func mayShowChange(_ output: Output) -> Bool { true }
  @MainActor func drawDraft(of proof: Proof) throws {}

  @MainActor static func run(_ arguments: Arguments) throws -> Status {
    try PreviewRun<Self>.perform(InputSet(arguments))
  }
}

/// What a command has to report on.
struct Results<Output> {
  /// A preview that failed, or a file that did not build.
  struct Failure {
    var name: String
    var message: String
    /// The previews that it cost. A file whose previews are not known stands for them.
    var previews: [(name: String, source: SourceLine)]
    var isOfFile = false
  }

  /// The files that were looked at.
  var inputs: [String]
  /// The previews whose jobs all succeeded, in source order, with an output for each job.
  var previews: [(name: String, outputs: [Output])] = []
  /// Whether every preview of the inputs ran: none was filtered out and none failed.
  var isComplete = true
  /// By a previewed file's path, the name of its target, if it is in one.
  var modules: [String: String] = [:]
  /// How many of the files have their widths or devices from the settings.
  var narrowedFileCount = 0
  var failures: [Failure] = []
  var gaps: [Gap] = []
  /// Those that `--strict` does not let pass.
  var refusedGaps: [Gap] = []

  var outputs: [Output] { previews.flatMap(\.outputs) }
  var isEmpty: Bool { previews.isEmpty && failures.isEmpty }
}
