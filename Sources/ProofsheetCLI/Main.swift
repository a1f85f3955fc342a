import Proofsheet
import ProofsheetSource

@main enum Main {
  // These two are for the Makefile alone.
  private static let prepareFlag = "--prepare-modules"
  private static let listFlag = "--list-modules"

  @MainActor static func main() {
    var words = Array(CommandLine.arguments.dropFirst())
    let isWorker = words.first == Worker.flag
    if isWorker {
      words.removeFirst()
    } else {
      ChildProcess.endAllOnSignals()
    }
    let status = Status.catching { try run(words, isWorker: isWorker) }
    exit(status.rawValue)
  }

  @MainActor private static func run(_ words: [String], isWorker: Bool) throws -> Status {
    if words == [prepareFlag] {
      try prepareModules()
      return .fine
    }
    if words == [listFlag] {
      Console.result(Installation.ownModules.joined(separator: "\n"))
      return .fine
    }
    switch try Request(words) {
    case .help(let command): Console.result(Help.text(for: command))
    case .version: Console.result("proofsheet \(Release.version)")
    case .run(let command, let arguments):
      if arguments.has(Option.sandbox.name) { return try Sandbox(command, arguments: arguments).run() }
      guard isWorker else { return try command.run(arguments) }
      if let command = command as? any PreviewCommand.Type {
        try Worker.serve(command, arguments: arguments)
      }
    }
    return .fine
  }

  /// The cache is a temporary one, so that installing leaves nothing in the user's own.
  @MainActor private static func prepareModules() throws {
    let cache = try BuildCache(folder: URL.temporaryDirectory.appending(path: "proofsheet-\(UUID())").path)
    defer { try? FileManager.default.removeItem(atPath: cache.folder) }
    try Compiler(installation: Installation(), cache: cache).prepareModules()
  }
}
