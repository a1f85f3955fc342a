enum Help {
  static func text(for command: (any Command.Type)?) -> String {
    guard let command else { return overview }
    func section(_ title: String, _ options: [Option]) -> String? {
      options.isEmpty
        ? nil
        : title + "\n"
          + Console.table(options.map { [$0.name + ($0.value.map { " " + $0 } ?? ""), $0.help] }, indent: "  ")
    }
    let takesInputs = command.allOptions.contains { $0.name == Option.exclude.name }
    return [
      command.summary + ".", "Usage: proofsheet \(command.name)\(takesInputs ? " INPUT... [options]" : "")",
      section("Options:", command.options),
      section("Options of every command:", Array(command.allOptions.dropFirst(command.options.count))),
      "Examples:\n" + command.examples.map { "  proofsheet " + $0 }.joined(separator: "\n"),
    ].compactMap(\.self).joined(separator: "\n\n")
  }

  private static var overview: String {
    """
    Draws SwiftUI previews on Linux, at every width and type size.

    Usage: proofsheet COMMAND INPUT... [options]

    An input is a .swift file or a folder. Drawing a file runs its code.

    Commands:
    \(Console.table(Commands.all.map { [$0.name, $0.summary] }, indent: "  "))

    Examples:
    \(Commands.all.prefix(6).map { "  proofsheet " + $0.examples[0] }.joined(separator: "\n"))

    'proofsheet COMMAND --help' lists a command's options, and 'proofsheet --version' prints the version.
    Exit status: 0 fine, 1 faults, differences or refused gaps, 2 bad input, 3 a preview crashed or passed a limit.
    """
  }
}
