import Proofsheet
import ProofsheetSource

@main enum Main {
  static let version = "0.1.0"
  // These two are for the Makefile alone.
  private static let prepareFlag = "--prepare-modules"
  private static let listFlag = "--list-modules"

  @MainActor static func main() {
    var arguments = Array(CommandLine.arguments.dropFirst())
    let isWorker = arguments.first == Worker.flag
    if isWorker { arguments.removeFirst() } else { ChildProcess.endAllOnSignals() }
    exit(Status.catching { try run(arguments, isWorker: isWorker) }.rawValue)
  }

  @MainActor private static func run(_ arguments: [String], isWorker: Bool) throws -> Status {
    guard arguments != [prepareFlag] else {
      let cache = try BuildCache(folder: URL.temporaryDirectory.appending(path: "proofsheet-\(UUID())").path)
      defer { try? FileManager.default.removeItem(atPath: cache.folder) }
      try Compiler(installation: Installation(), cache: cache).prepareModules()
      return .fine
    }
    guard arguments != [listFlag] else {
      Console.result(Installation.ownModules.joined(separator: "\n"))
      return .fine
    }
    switch try Request(arguments) {
    case .help(let command): Console.result(Help.text(for: command))
    case .version: Console.result("proofsheet \(version)")
    case .run(let command, let arguments):
      guard isWorker else { return try command.run(arguments) }
      if let command = command as? any PreviewCommand.Type {
        try Worker.serve(command, arguments: arguments)
      }
    }
    return .fine
  }
}

/// The exit status. A greater one outranks a lesser.
enum Status: Int32, Comparable, Codable {
  case fine, faults, badInput, crashed

  static func < (a: Status, b: Status) -> Bool { a.rawValue < b.rawValue }

  @MainActor static func catching(_ body: () throws -> Status) -> Status {
    do {
      return try body()
    } catch {
      Console.message(error is CompileFailure ? "\(error)" : "error: \(error)".printable)
      return .badInput
    }
  }
}
