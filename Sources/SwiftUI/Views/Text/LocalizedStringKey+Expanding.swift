extension LocalizedStringKey {
  /// Private-use characters hold the arguments' places while the string around them is read as Markdown.
  private static let firstMark: UInt32 = 0x10_F000

  /// The string in styled parts, with the arguments put in.
  func texts(table: String?, bundle: String?, in environment: EnvironmentValues, service: (any TextMeasuring)?)
    -> [Text]
  {
    let count = arguments.lazy.compactMap(\.count).first
    let format =
      RunningApp.current.resources(ofBundle: bundle)?.translation(
        of: key, table: table, language: environment[DeviceSettings.self].language, count: count) ?? key
    let template = arguments.isEmpty ? format : Self.markingArguments(in: format)
    let mayHaveMarkup = template.utf8.contains { $0 == 0x2A || $0 == 0x5F || $0 == 0x60 || $0 == 0x7E || $0 == 0x5B }
    var runs = (mayHaveMarkup ? service?.runs(inMarkdown: template) : nil) ?? [MarkdownRun(template)]
    if environment[DeviceSettings.self].isPseudoLocalized, !key.isEmpty { runs = PseudoLocale.lengthened(runs) }
    return runs.flatMap { run in
      split(run.text).map { run.styles.isEmpty ? $0 : Text(.joined([$0])).styled(run.styles) }
    }
  }

  private func split(_ string: String) -> [Text] {
    guard !arguments.isEmpty else { return [Text(verbatim: string)] }
    var texts = [Text]()
    var literal = ""
    for scalar in string.unicodeScalars {
      guard scalar.value >= Self.firstMark else {
        literal.unicodeScalars.append(scalar)
        continue
      }
      let index = Int(scalar.value - Self.firstMark)
      texts += [Text(verbatim: literal)] + (index < arguments.count ? [arguments[index].text] : [])
      literal = ""
    }
    return texts + [Text(verbatim: literal)]
  }

  /// Replaces each printf specifier, such as `%@`, `%2$lld` or `%.1f`, with its argument's mark.
  private static func markingArguments(in format: String) -> String {
    var result = ""
    var rest = format.unicodeScalars[...]
    var next = 0
    while let scalar = rest.popFirst() {
      let options = rest.prefix { "0123456789$.+-# 'lhqzt".unicodeScalars.contains($0) }
      guard scalar == "%", let conversion = rest.dropFirst(options.count).first,
        "%@diufFeEgGxXos".unicodeScalars.contains(conversion)
      else {
        result.unicodeScalars.append(scalar)
        continue
      }
      rest = rest.dropFirst(options.count + 1)
      let position = options.contains("$") ? Int(String(options.prefix { $0 != "$" })).map { $0 - 1 } : nil
      result.unicodeScalars.append(
        conversion == "%" ? "%" : Unicode.Scalar(firstMark + UInt32((position ?? next).clamped(0, 999))) ?? "?")
      if conversion != "%" { next += 1 }
    }
    return result
  }
}

extension Text {
  func styled(_ styles: Set<MarkdownRun.Style>) -> Text {
    var text = self
    if styles.contains(.strong) { text = text.bold() }
    if styles.contains(.emphasis) { text = text.italic() }
    if styles.contains(.code) { text = text.monospaced() }
    if styles.contains(.strikethrough) { text = text.strikethrough() }
    if styles.contains(.link) { text = text.foregroundStyle(.tint) }
    return text
  }
}

/// Stands in for a wordy translation: vowels are doubled and accented, and brackets show whether the ends are cut.
enum PseudoLocale {
  private static let vowels: [Character: String] = [
    "a": "àá", "e": "èé", "i": "ìí", "o": "òó", "u": "ùú", "y": "ýÿ", "A": "ÀÁ", "E": "ÈÉ", "I": "ÌÍ", "O": "ÒÓ",
    "U": "ÙÚ",
  ]

  static func lengthened(_ runs: [MarkdownRun]) -> [MarkdownRun] {
    let longer = runs.map { MarkdownRun($0.text.map { vowels[$0] ?? String($0) }.joined(), $0.styles) }
    func length(_ runs: [MarkdownRun]) -> Int { runs.reduce(0) { $0 + $1.text.count } }
    // Text with few Latin vowels is padded, so that everything grows by at least 30%.
    let padding = String(repeating: "~", count: max(0, length(runs) * 13 / 10 - length(longer)))
    return [MarkdownRun("[")] + longer + [MarkdownRun(padding + "]")]
  }
}
