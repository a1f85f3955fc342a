/// One table of strings in one language, from `.xcstrings`, `.strings` and `.stringsdict` files.
///
/// Each key falls back on its own: from "pt-BR" to "pt", and then to English.
struct TranslationTable {
  private struct Entry {
    var forms: TranslationFile.Forms
    /// The language that the forms are in, whose plural rules then apply.
    var language: String
  }

  private var entries: [String: Entry] = [:]

  init(name: String, language: String, paths: [String], problems: inout [String]) {
    for code in Self.fallbackChain(of: language) {
      for path in paths {
        do {
          guard let strings = try TranslationFile.strings(at: path, table: name, language: code) else { continue }
          add(strings, language: code)
        } catch {
          problems.append(
            "The translations in '\(path)' are malformed, so the keys are drawn. Open the file in Xcode to find the mistake."
          )
        }
      }
    }
  }

  /// With a count of 0, a "zero" form is taken in any language.
  func format(for key: String, count: Double?) -> String? {
    guard let entry = entries[key] else { return nil }
    func form(_ category: PluralCategory) -> String? { entry.forms[category.rawValue] }
    guard let count else { return form(.other) }
    if count == 0, let zero = form(.zero) { return zero }
    return form(PluralCategory(of: count, language: entry.language)) ?? form(.other)
  }

  private static func fallbackChain(of language: String) -> [String] {
    let parts = language.split(separator: "-")
    let prefixes = parts.indices.reversed().map { parts[...$0].joined(separator: "-") }
    return prefixes + ["en", "Base"]
  }

  /// The first entry for a key stays, unless a later one in the same language has more plural forms.
  private mutating func add(_ strings: [String: TranslationFile.Forms], language: String) {
    entries.merge(strings.mapValues { Entry(forms: $0, language: language) }) { old, new in
      let isRicher = old.language == new.language && new.forms.count > old.forms.count
      return isRicher ? new : old
    }
  }
}
