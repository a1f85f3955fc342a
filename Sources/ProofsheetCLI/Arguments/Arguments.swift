import Proofsheet

/// A command's inputs and options.
struct Arguments {
  /// By an option's name, a value for each use of it. A flag's value is empty.
  typealias Values = [String: [String]]

  /// Either of these says what the columns are, so it replaces the other too.
  private static let columnOptions = ["--widths", "--devices"]

  /// The command line, which workers get too.
  let words: [String]
  private(set) var inputs: [String] = []
  private(set) var values: Values = [:]
  /// What stands where `--os` is not given. It is known only once a preview's modules are.
  private(set) var defaultOS = OSVersion.iOS18
  private let optionNames: Set<String>

  /// The first word is the command's name.
  init(_ words: [String], for command: any Command.Type) throws {
    self.words = words
    optionNames = Set(command.allOptions.map(\.name))
    var rest = words.dropFirst()
    var lastOption: String?
    while let word = rest.popFirst() {
      if word == "--" {
        inputs += rest
        break
      }
      if word.hasPrefix("-"), word != "-" {
        lastOption = try readOption(word, followedBy: &rest, of: command)
      } else if let lastOption, lastOption != "--do", text(lastOption)?.hasSuffix(",") == true {
        // "--widths 320, 402" reaches us as two words.
        values[lastOption]?.append(word)
      } else {
        inputs.append(word)
      }
    }
  }

  /// Reads "--flag", "--name=value", or "--name" and the next word. It returns the option's name.
  private mutating func readOption(
    _ word: String, followedBy rest: inout ArraySlice<String>, of command: any Command.Type
  ) throws -> String {
    let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    let option = try Self.option(named: parts[0], of: command)
    let attachedValue = parts.dropFirst().first
    if option.isFlag {
      guard attachedValue == nil else { throw ProofsheetError("\(option.name) takes no value.") }
      values[option.name, default: []].append("")
    } else {
      guard let value = attachedValue ?? rest.popFirst(), !value.isEmpty, !value.hasPrefix("--") else {
        throw ProofsheetError("\(option.name) needs a value: \(option.usage).")
      }
      values[option.name, default: []].append(value)
    }
    return option.name
  }

  private static func option(named name: String, of command: any Command.Type) throws -> Option {
    if let option = command.option(named: name) { return option }
    let owners = Commands.all.filter { $0.option(named: name) != nil }.map { "'\($0.name)'" }
    let hint =
      if owners.isEmpty {
        Spelling.hint(
          for: name, in: command.allOptions.map(\.name), otherwise: "See 'proofsheet \(command.name) --help'.")
      } else {
        "It belongs to \(Spelling.list(owners))."
      }
    throw ProofsheetError("'\(command.name)' has no option \(name). \(hint)")
  }

  func with(values: Values) -> Arguments {
    var copy = self
    copy.values = values
    return copy
  }

  /// The options that hold for a job's preview.
  func applying(to job: Job) -> Arguments {
    var copy = with(values: job.options)
    copy.defaultOS = job.defaultOS
    return copy
  }

  /// These options on top of layers of defaults. An option that this command lacks is passed over.
  func over(_ defaults: [SettingsFile.Layer]) -> Arguments {
    var merged = Values()
    for layer in defaults + [values] {
      if Self.columnOptions.contains(where: layer.keys.contains) {
        for name in Self.columnOptions { merged[name] = nil }
      }
      merged.merge(layer) { _, upper in upper }
    }
    return with(values: merged.filter { optionNames.contains($0.key) && !$0.value.isEmpty })
  }
}
