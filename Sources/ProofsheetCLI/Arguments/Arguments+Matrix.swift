import Proofsheet

/// The options that say which variants are wanted.
extension Arguments {
  private static let scrollOffsets = 0.0...1_000_000
  private static let rangeSeparators = ["...", "…", ".."]
  /// Only between numbers, since a name may have a dash of its own.
  private static let dashes = ["-", "–"]

  func matrix() throws -> Matrix {
    var matrix = Matrix()
    matrix.widths = try list("--widths").flatMap(Self.widths)
    matrix.height = try number("--height").map { CGFloat($0) }
    matrix.devices = try list("--devices").map(Device.init)
    matrix.typeSizes = try list("--type-sizes").flatMap(Self.typeSizes)
    matrix.sizeClass = try choices(
      "--size-class", from: ["compact": UserInterfaceSizeClass.compact, "regular": .regular]
    ).last
    matrix.systems = try choices("--os", from: ["18": .iOS18, "26": .iOS26])
    matrix.defaultOS = defaultOS
    matrix.directions = try choices("--directions", from: ["ltr": .leftToRight, "rtl": .rightToLeft])
    matrix.scale = try number("--scale").map { CGFloat($0) }
    matrix.fonts = Fonts(folders: texts("--fonts"), systemFont: text("--system-font"))
    if has("--appearances") { matrix.appearances = try colorSchemes("--appearances") }
    if has("--bold-text") { matrix.boldText = try choices("--bold-text", from: ["off": false, "on": true]) }
    if has("--locales") { matrix.locales = try list("--locales").map(Self.locale) }
    matrix.scrolling.offset = try number("--scroll-offset", in: Self.scrollOffsets).map { CGFloat($0) }
    matrix.scrolling.showsWholeContent = has("--scroll-content")
    matrix.reducesMotion = has("--reduce-motion")
    matrix.steps = try texts("--do").map(Matrix.Step.init(parsing:))
    if let wait = try number("--wait") { matrix.wait = wait }
    if let now = text("--now") { matrix.now = try Self.moment(now) }
    for pair in texts("--remote") {
      let (address, path) = try Self.remoteFile(pair)
      matrix.remoteFiles[address] = path
    }
    try matrix.validate()
    return matrix
  }

  /// Nil for the real time.
  private static func moment(_ text: String) throws -> Date? {
    guard text.lowercased() != "real" else { return nil }
    guard let date = Date(iso8601: text.trimmingCharacters(in: .whitespaces)), date.timeIntervalSince1970 >= 0 else {
      throw ProofsheetError("'\(text)' is not a date from 1970 on. Give one such as 2025-03-04T09:41:00Z, or real.")
    }
    return date
  }

  /// An address may have equals signs of its own, so the last one counts.
  static func remoteFile(_ text: String) throws -> (address: String, path: String) {
    guard let sides = text.wholeMatch(of: /(.+)=([^=]+)/) else {
      throw ProofsheetError(
        "'\(text)' is not a value of --remote. Give URL=FILE, such as 'https://example.com/*=Avatar.png'.")
    }
    return (String(sides.1), String(sides.2))
  }

  func colorSchemes(_ name: String) throws -> [ColorScheme] {
    try choices(name, from: ["light": .light, "dark": .dark])
  }

  /// Nil unless one of the separators stands once in the text, with something on each side.
  private static func ends(ofRange text: String, separators: [String]) -> (first: String, last: String)? {
    for separator in separators {
      let parts = text.components(separatedBy: separator)
      if parts.count == 2, !parts.contains("") { return (first: parts[0], last: parts[1]) }
    }
    return nil
  }

  /// Every whole width of a range, or numbers with spaces between them.
  private static func widths(_ text: String) throws -> [CGFloat] {
    guard let ends = ends(ofRange: text, separators: rangeSeparators + dashes) else {
      let words = text.split(separator: " ").filter { $0 != "pt" }
      return try words.map { CGFloat(try number(String($0), for: "--widths")) }
    }
    let low = try number(ends.first, for: "--widths")
    let high = try number(ends.last, for: "--widths")
    // The ends are checked first, so that a huge range is never spelt out.
    try Matrix(widths: [low, high]).validate()
    let wholeLow = low.rounded(.up)
    guard wholeLow <= high else {
      throw ProofsheetError("The range of widths '\(text)' is empty. Did you mean '\(high.label)...\(low.label)'?")
    }
    return (Int(wholeLow)...Int(high)).map { CGFloat($0) }
  }

  /// One size, all, or a range in either direction.
  private static func typeSizes(_ text: String) throws -> [DynamicTypeSize] {
    if text.lowercased() == "all" { return DynamicTypeSize.allCases }
    guard let ends = ends(ofRange: text, separators: rangeSeparators) else {
      return [try DynamicTypeSize(parsing: text)]
    }
    let first = try DynamicTypeSize(parsing: ends.first)
    let last = try DynamicTypeSize(parsing: ends.last)
    let range = min(first, last)...max(first, last)
    return DynamicTypeSize.allCases.filter(range.contains)
  }

  /// POSIX's spelling is read too: "pt_BR.UTF-8" is "pt-BR".
  private static func locale(_ text: String) throws -> String {
    if text.lowercased() == "pseudo" { return "pseudo" }
    let pattern = /(?<language>[A-Za-z]{2,3})(?<subtags>(?:[-_][A-Za-z0-9]{2,8})*)(?:\.[A-Za-z0-9-]+)?/
    guard let match = text.wholeMatch(of: pattern) else {
      throw ProofsheetError("'\(text)' is not a locale. Use an identifier such as de or pt-BR, or pseudo.")
    }
    return match.language.lowercased() + match.subtags.replacingOccurrences(of: "_", with: "-")
  }
}
