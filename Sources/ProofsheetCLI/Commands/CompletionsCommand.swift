import Proofsheet

enum CompletionsCommand: Command {
  static let name = "completions"
  static let summary = "Prints the completion script for bash, zsh or fish"
  static let examples = ["completions bash"]
  static let options: [Option] = []

  static func run(_ arguments: Arguments) throws -> Status {
    switch arguments.inputs {
    case ["bash"]: Console.result(bash)
    case ["zsh"]: Console.result(zsh)
    case ["fish"]: Console.result(fish)
    default: throw ProofsheetError("Name one shell: bash, zsh or fish.")
    }
    return .fine
  }

  private static var bash: String {
    """
    _proofsheet() {
      local word=${COMP_WORDS[COMP_CWORD]} choices=""
      if [ "$COMP_CWORD" = 1 ]; then choices="\(commandNames)"; elif [[ $word == -* ]]; then case ${COMP_WORDS[1]} in
    \(caseArms { options in "choices=\"\(options)\"" })
      esac; fi
      COMPREPLY=($(compgen -W "$choices" -- "$word"))
    }
    complete -o default -F _proofsheet proofsheet
    """
  }

  private static var zsh: String {
    """
    #compdef proofsheet
    if (( CURRENT == 2 )); then compadd \(commandNames); elif [[ $PREFIX == -* ]]; then case $words[2] in
    \(caseArms { options in "compadd -- \(options)" })
    esac; else _files; fi
    """
  }

  private static var fish: String {
    var lines = ["complete -c proofsheet -f -n __fish_use_subcommand -a '\(commandNames)'"]
    for command in Commands.all {
      for option in command.allOptions {
        let line = "complete -c proofsheet -n '__fish_seen_subcommand_from \(command.name)' -l \(option.key)"
        lines.append(option.isFlag ? line : line + " -r")
      }
    }
    return lines.joined(separator: "\n")
  }

  private static var commandNames: String { Commands.names.joined(separator: " ") }

  /// An arm of a shell's `case` for each command. `offer` makes the statement that offers its options.
  private static func caseArms(_ offer: (String) -> String) -> String {
    let arms = Commands.all.map { command in
      let options = command.allOptions.map(\.name) + ["--help"]
      return "    \(command.name)) \(offer(options.joined(separator: " "))) ;;"
    }
    return arms.joined(separator: "\n")
  }
}
