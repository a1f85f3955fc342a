import Proofsheet

/// An option as `--help` lists it. One without a value's name is a flag.
struct Option: Sendable {
  let name: String
  let value: String?
  let help: String

  init(_ name: String, _ value: String? = nil, help: String) {
    self.name = name
    self.value = value
    self.help = help
  }
}

/// What the command line asks for.
enum Request {
  case help((any Command.Type)?)
  case version
  case run(any Command.Type, Arguments)

  init(_ words: [String]) throws {
    func command(_ name: String) throws -> any Command.Type {
      if let command = Commands.all.first(where: { $0.name == name }) { return command }
      let hint =
        name.hasSuffix(".swift")
        ? "Did you mean 'proofsheet render \(name)'?"
        : Spelling.hint(for: name, in: Commands.all.map { $0.name }, otherwise: "See 'proofsheet --help'.")
      throw ProofsheetError("'\(name)' is not a command. \(hint)")
    }
    switch words.first {
    case nil:
      throw ProofsheetError("No command was given. Try 'proofsheet render Card.swift', or see 'proofsheet --help'.")
    case "--help", "-h", "help": self = .help(try words.dropFirst().first.map(command))
    case "--version", "version": self = .version
    case let name?:
      let command = try command(name)
      self =
        words.contains("--help") || words.contains("-h")
        ? .help(command) : .run(command, try Arguments(words, for: command))
    }
  }
}

/// A command's inputs and options.
struct Arguments {
  /// The command line, which workers get too.
  let words: [String]
  private(set) var inputs: [String] = []
  private(set) var values: [String: [String]] = [:]
  private let optionNames: Set<String>

  init(_ words: [String], for command: any Command.Type) throws {
    self.words = words
    optionNames = Set(command.allOptions.map(\.name))
    var rest = words.dropFirst()
    var lastList: String?
    while let word = rest.popFirst() {
      if word == "--" {
        inputs += rest
        break
      }
      guard word.hasPrefix("-"), word.count > 1 else {
        // "--widths 320, 402" reaches us as two words.
        if let name = lastList, values[name]?.last?.hasSuffix(",") == true {
          values[name]?.append(word)
        } else {
          inputs.append(word)
        }
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      let option = try Self.option(named: parts[0], of: command)
      guard option.value != nil || parts.count == 1 else { throw ProofsheetError("\(option.name) takes no value.") }
      guard let value = option.value == nil ? "" : parts.count > 1 ? parts[1] : rest.popFirst(),
        option.value == nil || !value.isEmpty && !value.hasPrefix("--")
      else {
        throw ProofsheetError("\(option.name) needs a value: \(option.name) \(option.value ?? "").")
      }
      values[option.name, default: []].append(value)
      lastList = option.name
    }
  }

  private static func option(named name: String, of command: any Command.Type) throws -> Option {
    if let option = command.allOptions.first(where: { $0.name == name }) { return option }
    let owners = Commands.all.filter { $0.allOptions.contains { $0.name == name } }.map { "'\($0.name)'" }
    let hint =
      owners.isEmpty
      ? Spelling.hint(
        for: name, in: command.allOptions.map(\.name), otherwise: "See 'proofsheet \(command.name) --help'.")
      : "It belongs to \(Spelling.list(owners))."
    throw ProofsheetError("'\(command.name)' has no option \(name). \(hint)")
  }

  func with(values: [String: [String]]) -> Arguments {
    var copy = self
    copy.values = values
    return copy
  }

  /// These options on top of layers of defaults. An option that this command lacks is passed over.
  func over(_ defaults: [SettingsFile.Layer]) -> Arguments {
    // Either of these says what the columns are, so it replaces the other too.
    let columns = ["--widths", "--devices"]
    var merged: [String: [String]] = [:]
    for layer in defaults + [values] {
      if columns.contains(where: layer.keys.contains) { merged = merged.filter { !columns.contains($0.key) } }
      merged.merge(layer) { $1 }
    }
    return with(values: merged.filter { optionNames.contains($0.key) && !$0.value.isEmpty })
  }

  func has(_ name: String) -> Bool { values[name] != nil }
  func text(_ name: String) -> String? { values[name]?.last }
  func texts(_ name: String) -> [String] { values[name] ?? [] }

  /// The comma-separated values of every use of an option.
  func list(_ name: String) throws -> [String] {
    let items = texts(name).flatMap { $0.split(separator: ",") }.map { $0.trimmingCharacters(in: .whitespaces) }.filter
    { !$0.isEmpty }
    if items.isEmpty, has(name) { throw ProofsheetError("\(name) needs at least one value.") }
    return items
  }

  func choices<Value>(_ name: String, from table: KeyValuePairs<String, Value>) throws -> [Value] {
    try choices(name, from: table.map { ($0, $1) })
  }

  func choices<Value>(_ name: String, from table: [(String, Value)]) throws -> [Value] {
    try list(name).map { word in
      if let match = table.first(where: { Spelling.folded($0.0) == Spelling.folded(word) }) { return match.1 }
      let names = table.map(\.0)
      throw ProofsheetError(
        "'\(word)' is not a value of \(name). \(Spelling.hint(for: word, in: names, otherwise: "Use \(Spelling.list(names, last: "or"))."))"
      )
    }
  }

  func number(_ name: String, in range: ClosedRange<Double>? = nil) throws -> Double? {
    guard let value = try text(name).map({ try Self.number($0, for: name) }) else { return nil }
    if let range, !range.contains(value) {
      throw ProofsheetError(
        "\(name) \(value.label) is out of range. Give a number from \(range.lowerBound.label) to \(range.upperBound.label)."
      )
    }
    return value
  }

  /// A unit such as "pt" or "x" may come with it.
  static func number(_ text: String, for name: String) throws -> Double {
    var digits = text.lowercased().trimmingCharacters(in: .whitespaces).trimmingPrefix("@")
    if let unit = ["pt", "x", "s"].first(where: digits.hasSuffix) { digits = digits.dropLast(unit.count) }
    guard let value = Double(digits.trimmingCharacters(in: .whitespaces)), value.isFinite else {
      throw ProofsheetError("\(name) takes a number, not '\(text)'.")
    }
    return value
  }
}
