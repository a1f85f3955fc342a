import Proofsheet

/// A `.proofsheet.json`: defaults for the options of the inputs below it. docs/projects.md defines the format, which
/// every later release must read.
struct SettingsFile {
  /// The values of each option, by its name on the command line. A flag that is turned off has none.
  typealias Layer = [String: [String]]

  private enum Value: Decodable {
    case flag(Bool)
    case word(String)
    case list([Value])
    case object([String: Value])
    case null

    init(from decoder: any Decoder) throws {
      let value = try decoder.singleValueContainer()
      if let flag = try? value.decode(Bool.self) {
        self = .flag(flag)
      } else if let number = try? value.decode(Double.self) {
        self = .word(Int(exactly: number).map(String.init) ?? String(number))
      } else if let text = try? value.decode(String.self) {
        self = .word(text)
      } else if let list = try? value.decode([Value].self) {
        self = .list(list)
      } else {
        self = value.decodeNil() ? .null : .object(try value.decode([String: Value].self))
      }
    }
  }

  static let name = ".proofsheet.json"
  /// Their values are paths, which start at the settings' own folder.
  private static let pathOptions: Set<String> = ["--out", "--root", "--fonts", "--snapshots", "--junit"]

  let path: String
  private var defaults: Layer = [:]
  private var excluded: [Glob] = []
  private var overrides: [(files: [Glob], layer: Layer)] = []

  private var folder: String { FilePath.folder(of: path) }

  /// The path of the nearest one in or above a file or a folder.
  static func path(nearestTo input: String) -> String? {
    FilePath.lineage(of: FilePath.absolute(input)).lazy.map { FilePath.normal(name, from: $0) }
      .first(where: FileManager.default.fileExists)
  }

  init(at path: String) throws {
    self.path = path
    guard let data = FileManager.default.contents(atPath: path) else {
      throw problem("It cannot be read. Check its permissions.")
    }
    let decoder = JSONDecoder()
    // People leave comments and closing commas in such files.
    decoder.allowsJSON5 = true
    var members: [String: Value]
    do {
      members = try decoder.decode([String: Value].self, from: data)
    } catch DecodingError.dataCorrupted(let context) {
      let detail = (context.underlyingError as NSError?)?.userInfo[NSDebugDescriptionErrorKey] as? String
      throw problem("It is not valid JSON. \(detail ?? "Check its brackets and commas.")")
    } catch {
      throw problem("It must hold one object, such as {\"widths\": [320, 402]}.")
    }
    excluded = try globs(members.removeValue(forKey: "exclude"), key: "exclude")
    overrides = try objects(members.removeValue(forKey: "overrides")).map { members in
      guard members["files"] != nil else { throw problem("An override needs \"files\", a list of patterns.") }
      return (try globs(members["files"], key: "files"), try layer(members.filter { $0.key != "files" }))
    }
    defaults = try layer(members.filter { $0.key != "$schema" })
  }

  func excludes(_ file: String) -> Bool { excluded.contains { $0.matches(file) } }

  /// Each beats those before it. Without a file, there are only the defaults.
  func layers(for file: String?) -> [Layer] {
    [defaults]
      + overrides.filter { override in file.map { path in override.files.contains { $0.matches(path) } } == true }.map(
        \.layer)
  }

  func problem(_ text: String) -> ProofsheetError { ProofsheetError("In '\(path)': \(text)") }

  private func layer(_ members: [String: Value]) throws -> Layer {
    let options = Commands.all.flatMap { $0.allOptions }.filter { $0.name != Option.exclude.name }
    var layer = Layer()
    for (key, value) in members.sorted(by: { $0.key < $1.key }) {
      guard let option = options.first(where: { $0.name == "--" + key }) else {
        guard !["exclude", "overrides"].contains(key) else {
          throw problem("\"\(key)\" belongs at the top, not in an override.")
        }
        let keys = options.map { String($0.name.dropFirst(2)) } + ["exclude", "overrides"]
        let hint = Spelling.hint(for: key, in: keys, otherwise: "The keys are the names of the long options.")
        throw problem("There is no key '\(key)'. \(hint)")
      }
      layer[option.name] = try values(value, of: option, key: key)
    }
    return layer
  }

  private func values(_ value: Value, of option: Option, key: String) throws -> [String] {
    if case .null = value { return [] }
    guard option.value != nil else {
      guard case .flag(let isOn) = value else { throw problem("\"\(key)\" takes true or false.") }
      return isOn ? [""] : []
    }
    return try words(value, key: key).map { word in
      let isFontFile = option.name == "--system-font" && FileManager.default.fileExists(atPath: "\(folder)/\(word)")
      return Self.pathOptions.contains(option.name) || isFontFile ? FilePath.normal(word, from: folder) : word
    }
  }

  private func words(_ value: Value, key: String) throws -> [String] {
    switch value {
    case .word(let word): [word]
    case .list(let items): try items.flatMap { try words($0, key: key) }
    default: throw problem("\"\(key)\" takes a text, a number or a list of them.")
    }
  }

  private func globs(_ value: Value?, key: String) throws -> [Glob] {
    try words(value ?? .list([]), key: key).map { Glob($0, in: folder) }
  }

  private func objects(_ value: Value?) throws -> [[String: Value]] {
    let mistake = problem(
      "\"overrides\" takes a list such as [{\"files\": [\"Screens/**\"], \"devices\": [\"iphone-17\"]}].")
    guard case .list(let items) = value ?? .list([]) else { throw mistake }
    return try items.map { item in
      guard case .object(let members) = item else { throw mistake }
      return members
    }
  }
}
