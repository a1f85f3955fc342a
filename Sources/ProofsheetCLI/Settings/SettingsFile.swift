import Proofsheet

/// A `.proofsheet.json`: defaults for the options of the inputs below it. docs/projects.md defines the format, which
/// every later release must read.
struct SettingsFile {
  /// The values of each option, by its name on the command line. A flag that is turned off has none.
  typealias Layer = Arguments.Values

  private typealias Members = [String: SettingsValue]

  /// Options for only some of the files.
  private struct Override {
    var files: [Glob]
    var layer: Layer
  }

  static let name = ".proofsheet.json"
  /// The keys that are not options.
  private static let topKeys = ["exclude", "overrides"]
  /// Their values are paths, which start at the settings' own folder.
  private static let pathOptions: Set<String> = [
    "--out", "--root", "--fonts", "--snapshots", "--junit", "--baseline", "--write-baseline",
  ]

  let path: String
  private var defaults: Layer = [:]
  private var excluded: [Glob] = []
  private var overrides: [Override] = []

  private var folder: String { FilePath.folder(of: path) }

  /// The path of the nearest one in or above a file or a folder.
  static func path(nearestTo input: String) -> String? {
    let candidates = FilePath.lineage(of: FilePath.absolute(input)).lazy.map { FilePath.normal(name, from: $0) }
    return candidates.first(where: FileManager.default.fileExists)
  }

  init(at path: String) throws {
    self.path = path
    var members = try readMembers()
    members["$schema"] = nil
    if let value = members.removeValue(forKey: "exclude") { excluded = try globs(value, key: "exclude") }
    if let value = members.removeValue(forKey: "overrides") { overrides = try overrides(value) }
    defaults = try layer(members)
  }

  func excludes(_ file: String) -> Bool { excluded.match(file) }

  /// Each beats those before it. Without a file, there are only the defaults.
  func layers(for file: String?) -> [Layer] {
    guard let file else { return [defaults] }
    return [defaults] + overrides.filter { $0.files.match(file) }.map(\.layer)
  }

  func problem(_ text: String) -> ProofsheetError { ProofsheetError("In '\(path)': \(text)") }

  private func readMembers() throws -> Members {
    guard let data = FileManager.default.contents(atPath: path) else {
      throw problem("It cannot be read. Check its permissions.")
    }
    let decoder = JSONDecoder()
    // People leave comments and closing commas in such files.
    decoder.allowsJSON5 = true
    do {
      return try decoder.decode(Members.self, from: data)
    } catch DecodingError.dataCorrupted(let context) {
      let detail = (context.underlyingError as NSError?)?.userInfo[NSDebugDescriptionErrorKey] as? String
      throw problem("It is not valid JSON. \(detail ?? "Check its brackets and commas.")")
    } catch {
      throw problem("It must hold one object, such as {\"widths\": [320, 402]}.")
    }
  }

  private func overrides(_ value: SettingsValue) throws -> [Override] {
    let mistake = problem(#""overrides" takes a list such as [{"files": ["Screens/**"], "devices": ["iphone-17"]}]."#)
    guard case .list(let items) = value else { throw mistake }
    let objects = try items.map { item in
      guard case .object(let members) = item else { throw mistake }
      return members
    }
    return try objects.map(override)
  }

  private func override(_ members: Members) throws -> Override {
    var members = members
    guard let files = members.removeValue(forKey: "files") else {
      throw problem("An override needs \"files\", a list of patterns.")
    }
    return Override(files: try globs(files, key: "files"), layer: try layer(members))
  }

  private func layer(_ members: Members) throws -> Layer {
    let options = Commands.all.flatMap { $0.allOptions }.filter { $0.name != Option.exclude.name }
    var layer = Layer()
    // In order, so that a file with two mistakes always gets the same message.
    for (key, value) in members.sorted(by: { $0.key < $1.key }) {
      if Self.topKeys.contains(key) { throw problem("\"\(key)\" belongs at the top, not in an override.") }
      if key == Option.sandbox.key { throw problem("A project cannot choose its own sandbox. Give --sandbox.") }
      guard let option = options.first(where: { $0.key == key }) else {
        let keys = options.map(\.key) + Self.topKeys
        let hint = Spelling.hint(for: key, in: keys, otherwise: "The keys are the names of the long options.")
        throw problem("There is no key '\(key)'. \(hint)")
      }
      layer[option.name] = try values(value, of: option)
    }
    return layer
  }

  private func values(_ value: SettingsValue, of option: Option) throws -> [String] {
    if case .null = value { return [] }
    if option.isFlag {
      guard case .flag(let isOn) = value else { throw problem("\"\(option.key)\" takes true or false.") }
      return isOn ? [""] : []
    }
    if option.name == "--remote" { return try remoteFiles(value) }
    return try words(value, key: option.key).map { word in
      isPath(word, of: option) ? FilePath.normal(word, from: folder) : word
    }
  }

  /// They are an object of paths by address, or a list as on the command line.
  private func remoteFiles(_ value: SettingsValue) throws -> [String] {
    let pairs: [(address: String, path: String)]
    if case .object(let members) = value {
      pairs = try members.sorted { $0.key < $1.key }.flatMap { address, path in
        try words(path, key: address).map { (address, $0) }
      }
    } else {
      do { pairs = try words(value, key: "remote").map(Arguments.remoteFile) } catch {
        throw problem(#""remote" takes an object such as {"https://example.com/*": "Avatar.png"}."#)
      }
    }
    return pairs.map { "\($0.address)=\(FilePath.normal($0.path, from: folder))" }
  }

  /// A system font is a file if there is one of that name, and otherwise a family.
  private func isPath(_ word: String, of option: Option) -> Bool {
    if option.name == "--system-font" { return FileManager.default.fileExists(atPath: "\(folder)/\(word)") }
    return Self.pathOptions.contains(option.name)
  }

  private func words(_ value: SettingsValue, key: String) throws -> [String] {
    switch value {
    case .word(let word): [word]
    case .list(let items): try items.flatMap { try words($0, key: key) }
    default: throw problem("\"\(key)\" takes a text, a number or a list of them.")
    }
  }

  private func globs(_ value: SettingsValue, key: String) throws -> [Glob] {
    try words(value, key: key).map { Glob($0, in: folder) }
  }
}
