import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// One table of strings in one language, from `.xcstrings`, `.strings` and `.stringsdict` files.
struct TranslationTable {
  /// Each key's formats by plural category. A plain string is "other".
  private var entries: [String: (forms: [String: String], language: String)] = [:]

  /// "pt-BR" falls back to "pt", and then to English.
  init(name: String, language: String, paths: [String], problems: inout [String]) {
    let parts = language.split(separator: "-")
    let chain = parts.indices.reversed().map { parts[...$0].joined(separator: "-") } + ["en", "Base"]
    for code in chain {
      for path in paths {
        do {
          if path.hasSuffix("/\(name).xcstrings") || path == "\(name).xcstrings" {
            add(try Self.catalog(at: path, language: code), language: code)
          } else if path.hasSuffix("\(code).lproj/\(name).strings")
            || path.hasSuffix("\(code).lproj/\(name).stringsdict")
          {
            add(try Self.propertyList(at: path), language: code)
          }
        } catch {
          problems.append(
            "The translations in '\(path)' are malformed, so the keys are drawn. Open the file in Xcode to find the mistake."
          )
        }
      }
    }
  }

  private mutating func add(_ more: [String: [String: String]], language: String) {
    entries.merge(more.mapValues { ($0, language) }) { old, new in
      old.language == new.language && new.forms.count > old.forms.count ? new : old
    }
  }

  func format(for key: String, count: Double?) -> String? {
    guard let (forms, language) = entries[key] else { return nil }
    guard let count else { return forms["other"] }
    return (count == 0 ? forms["zero"] : nil) ?? forms[PluralRules.category(of: count, language: language)]
      ?? forms["other"]
  }

  private static func catalog(at path: String, language: String) throws -> [String: [String: String]] {
    typealias Object = [String: Any]
    func forms(_ entry: Object?) -> [String: String]? {
      let variations = entry?["variations"] as? Object
      if let plural = variations?["plural"] as? [String: Object] {
        return plural.compactMapValues { forms($0)?["other"] }
      }
      if let devices = variations?["device"] as? [String: Object] {
        return forms(devices["iphone"] ?? devices["other"])
      }
      guard let value = (entry?["stringUnit"] as? Object)?["value"] as? String else { return nil }
      guard let (name, part) = (entry?["substitutions"] as? [String: Object])?.min(by: { $0.key < $1.key }) else {
        return ["other": value]
      }
      return forms(part)?.mapValues {
        substituting($0.replacingOccurrences(of: "%arg", with: "%lld"), for: name, in: value)
      }
    }
    let root = try JSONSerialization.jsonObject(with: FileManager.default.contents(atPath: path) ?? Data()) as? Object
    guard let strings = root?["strings"] as? [String: Object] else { throw ProofsheetError("There are no strings.") }
    return strings.compactMapValues { forms(($0["localizations"] as? [String: Object])?[language]) }
  }

  private static func propertyList(at path: String) throws -> [String: [String: String]] {
    var data = FileManager.default.contents(atPath: path) ?? Data()
    if data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF]) {
      data = Data((String(data: data, encoding: .utf16) ?? "").utf8)
    }
    if data.starts(with: [0xEF, 0xBB, 0xBF]) { data = data.dropFirst(3) }
    // A strings file is an old-style dictionary without its braces.
    if path.hasSuffix(".strings"), !data.starts(with: "<?xml".utf8), !data.starts(with: "bplist".utf8) {
      data = Data("{".utf8) + data + Data("\n}".utf8)
    }
    guard let table = try PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any] else {
      throw ProofsheetError("There are no strings.")
    }
    return table.compactMapValues { value in
      if let text = value as? String { return ["other": text] }
      guard let rule = value as? [String: Any], let format = rule["NSStringLocalizedFormatKey"] as? String,
        let (name, forms) = rule.compactMapValues({ $0 as? [String: String] }).min(by: { $0.key < $1.key })
      else { return nil }
      return forms.mapValues { substituting($0, for: name, in: format) }
    }
  }

  private static func substituting(_ form: String, for name: String, in format: String) -> String {
    ["%#@", "%1$#@", "%2$#@"].reduce(format) { $0.replacingOccurrences(of: "\($1)\(name)@", with: form) }
  }
}

/// Unicode CLDR's cardinal categories for whole numbers, in the commoner languages.
enum PluralRules {
  static func category(of count: Double, language: String) -> String {
    guard let number = Int(exactly: abs(count)) else { return "other" }
    let ones = number % 10
    let tens = number % 100
    let isFew = (2...4).contains(ones) && !(12...14).contains(tens)
    switch language.prefix(while: \.isLetter) {
    case "ja", "ko", "zh", "th", "vi", "id", "ms": return "other"
    case "fr", "pt", "hi", "fa": return number <= 1 ? "one" : "other"
    case "ru", "uk", "be": return ones == 1 && tens != 11 ? "one" : isFew ? "few" : "many"
    case "hr", "sr", "bs": return ones == 1 && tens != 11 ? "one" : isFew ? "few" : "other"
    case "pl": return number == 1 ? "one" : isFew ? "few" : "many"
    case "cs", "sk": return number == 1 ? "one" : (2...4).contains(number) ? "few" : "other"
    case "ro": return number == 1 ? "one" : number == 0 || (1...19).contains(tens) ? "few" : "other"
    case "he": return number == 1 ? "one" : number == 2 ? "two" : "other"
    case "ar":
      return number <= 2
        ? ["zero", "one", "two"][number] : (3...10).contains(tens) ? "few" : tens >= 11 ? "many" : "other"
    default: return number == 1 ? "one" : "other"
    }
  }
}
