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
  @MainActor func perform(_ proof: Proof, job: Int) throws -> Output
  @MainActor func report(_ results: Results<Output>) throws -> Status
}

/// The outputs of the previews whose jobs all succeeded, in source order.
struct Results<Output> {
  var previews: [(name: String, outputs: [Output])] = []
  /// Whether every preview of the inputs ran: none was filtered out and none failed.
  var isComplete = true

  var failures: [(name: String, message: String)] = []

  var outputs: [Output] { previews.flatMap(\.outputs) }
}

extension Command {
  static var allOptions: [Option] { options + (self is any PreviewCommand.Type ? Option.shared : []) }
}

extension PreviewCommand {
  var jobsPerPreview: Int { 1 }
  var numbersNamesPerFile: Bool { false }

  @MainActor static func run(_ arguments: Arguments) throws -> Status { try PreviewRun(arguments).perform(Self.self) }
}

enum Commands {
  static let all: [any Command.Type] = [
    RenderCommand.self, LayoutCommand.self, BreakpointsCommand.self, CheckCommand.self, SnapshotCommand.self,
    AnimateCommand.self, DevicesCommand.self, DoctorCommand.self, CompletionsCommand.self,
  ]
}
