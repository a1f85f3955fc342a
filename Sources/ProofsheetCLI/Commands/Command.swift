import Proofsheet

protocol Command: SendableMetatype {
  static var name: String { get }
  static var summary: String { get }
  static var options: [Option] { get }
  static var examples: [String] { get }

  @MainActor static func run(_ arguments: Arguments) throws -> Status
}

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
  @MainActor func perform(_ proof: Proof, job: Int) throws -> Output
  @MainActor func report(_ results: Results<Output>) throws -> Status
}

/// The outputs of the previews whose jobs all succeeded, in source order.
struct Results<Output> {
  /// The files that were looked at, and those that were passed over.
  var inputs, excluded: [String]
  var previews: [(name: String, outputs: [Output])] = []
  /// Whether every preview of the inputs ran: none was filtered out and none failed.
  var isComplete = true
  /// The previews that failed, and the files that did not build.
  var failures: [(name: String, message: String)] = []
  var gaps: [Gap] = []
  /// Those that `--strict` does not let pass.
  var refusedGaps: [Gap] = []

  var outputs: [Output] { previews.flatMap(\.outputs) }
}

extension Command {
  static var allOptions: [Option] {
    guard self is any PreviewCommand.Type else { return options }
    return options + Option.shared.filter { shared in !options.contains { $0.name == shared.name } }
  }
}

extension PreviewCommand {
  var jobsPerPreview: Int { 1 }
  var numbersNamesPerFile: Bool { false }
  func refuses(_ gap: Gap) -> Bool { true }

  @MainActor static func run(_ arguments: Arguments) throws -> Status { try PreviewRun<Self>.perform(arguments) }
}

enum Commands {
  static let all: [any Command.Type] = [
    RenderCommand.self, LayoutCommand.self, BreakpointsCommand.self, CheckCommand.self, SnapshotCommand.self,
    AnimateCommand.self, ListCommand.self, InitCommand.self, DevicesCommand.self, DoctorCommand.self,
    CompletionsCommand.self,
  ]
}
