/// What the first word of the command line names. A new one is listed in `Commands.all`.
protocol Command: SendableMetatype {
  static var name: String { get }
  static var summary: String { get }
  static var options: [Option] { get }
  static var examples: [String] { get }

  @MainActor static func run(_ arguments: Arguments) throws -> Status
}

extension Command {
  static var allOptions: [Option] { options + sharedOptions }

  /// The options of every preview command, less those that this one words in its own way.
  static var sharedOptions: [Option] {
    guard self is any PreviewCommand.Type else { return [] }
    let ownNames = options.map(\.name)
    return Option.shared.filter { !ownNames.contains($0.name) }
  }

  static func option(named name: String) -> Option? { allOptions.first { $0.name == name } }
}

enum Commands {
  /// In the order of `--help`.
  static let all: [any Command.Type] = [
    RenderCommand.self, LayoutCommand.self, BreakpointsCommand.self, CheckCommand.self, AuditCommand.self,
    SnapshotCommand.self,
    CompareCommand.self, AnimateCommand.self, GalleryCommand.self, ListCommand.self, InitCommand.self,
    DevicesCommand.self,
    DoctorCommand.self, CompletionsCommand.self,
  ]

  static var names: [String] { all.map { $0.name } }
}
