import Proofsheet

enum CompletionsCommand: Command {
  static let name = "completions"
  static let summary = "Prints the completion script for bash, zsh or fish"
  static let examples = ["completions bash"]
  static let options: [Option] = []

  static func run(_ arguments: Arguments) throws -> Status {
    let names = Commands.all.map { $0.name }.joined(separator: " ")
    func arms(_ arm: (String) -> String) -> String {
      Commands.all.map { "    \($0.name)) \(arm(($0.allOptions.map(\.name) + ["--help"]).joined(separator: " "))) ;;" }
        .joined(separator: "\n")
    }
    switch arguments.inputs {
    case ["bash"]:
      Console.result(
        """
        _proofsheet() {
          local word=${COMP_WORDS[COMP_CWORD]} choices=""
          if [ "$COMP_CWORD" = 1 ]; then choices="\(names)"; elif [[ $word == -* ]]; then case ${COMP_WORDS[1]} in
        \(arms { "choices=\"\($0)\"" })
          esac; fi
          COMPREPLY=($(compgen -W "$choices" -- "$word"))
        }
        complete -o default -F _proofsheet proofsheet
        """)
    case ["zsh"]:
      Console.result(
        """
        #compdef proofsheet
        if (( CURRENT == 2 )); then compadd \(names); elif [[ $PREFIX == -* ]]; then case $words[2] in
        \(arms { "compadd -- \($0)" })
        esac; else _files; fi
        """)
    case ["fish"]:
      let options = Commands.all.flatMap { command in
        command.allOptions.map {
          "complete -c proofsheet -n '__fish_seen_subcommand_from \(command.name)' -l \($0.name.dropFirst(2))\($0.value == nil ? "" : " -r")"
        }
      }
      Console.result(
        (["complete -c proofsheet -f -n __fish_use_subcommand -a '\(names)'"] + options).joined(separator: "\n"))
    default: throw ProofsheetError("Name one shell: bash, zsh or fish.")
    }
    return .fine
  }
}
