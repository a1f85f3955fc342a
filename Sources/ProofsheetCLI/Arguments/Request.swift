import Proofsheet

/// What the command line asks for.
enum Request {
  case help((any Command.Type)?)
  case version
  case run(any Command.Type, Arguments)

  init(_ words: [String]) throws {
    switch words.first {
    case nil:
      throw ProofsheetError("No command was given. Try 'proofsheet render Card.swift', or see 'proofsheet --help'.")
    case "--help", "-h", "help":
      let topic = words.dropFirst().first
      self = .help(try topic.map(Self.command(named:)))
    case "--version", "version":
      self = .version
    case let name?:
      let command = try Self.command(named: name)
      let wantsHelp = words.contains("--help") || words.contains("-h")
      self = wantsHelp ? .help(command) : .run(command, try Arguments(words, for: command))
    }
  }

  private static func command(named name: String) throws -> any Command.Type {
    if let command = Commands.all.first(where: { $0.name == name }) { return command }
    let hint =
      if name.hasSuffix(".swift") {
        "Did you mean 'proofsheet render \(name)'?"
      } else {
        Spelling.hint(for: name, in: Commands.names, otherwise: "See 'proofsheet --help'.")
      }
    throw ProofsheetError("'\(name)' is not a command. \(hint)")
  }
}
