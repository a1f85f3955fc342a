import Foundation
import ProofsheetSupport

/// One file in any of Xcode's three formats of translations.
struct TranslationFile {
  private typealias Object = [String: Any]

  private static let other = Translation.other
  private static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]
  private static let utf16Marks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]

  /// By a language's tag, and by key.
  private(set) var strings: [String: [String: Translation]] = [:]
  /// The language of a catalog's keys.
  private(set) var sourceLanguage: String?
  /// The keys that a catalog marks as not to be translated.
  private(set) var untranslatable: [String] = []
  /// The name of the variation that the device takes.
  private let device: String

  /// Nil if the file is not for this table, or for any of these languages. A catalog gives its source language too.
  init?(at path: String, table: String, languages: [String], isPad: Bool) throws {
    device = isPad ? "ipad" : "iphone"
    let name = FilePath.name(of: path)
    if name == "\(table).xcstrings" {
      try readCatalog(at: path, languages: languages)
      return
    }
    guard name == "\(table).strings" || name == "\(table).stringsdict" else { return nil }
    let folder = Self.tag(FilePath.name(of: FilePath.folder(of: path)))
    guard let language = languages.first(where: { folder == "\($0).lproj" }) else { return nil }
    strings[language] = try propertyList(at: path)
  }

  /// The one spelling by which languages are compared.
  static func tag(_ language: String) -> String { language.lowercased().replacing("_", with: "-") }

  private mutating func readCatalog(at path: String, languages: [String]) throws {
    let root = try JSONSerialization.jsonObject(with: FileManager.default.contents(atPath: path) ?? Data()) as? Object
    guard let all = root?["strings"] as? [String: Object] else { throw ProofsheetError("There are no strings.") }
    let source = Self.tag(root?["sourceLanguage"] as? String ?? "en")
    sourceLanguage = source
    for (key, string) in all {
      strings[source, default: [:]][key] = Translation(forms: [:])
      if string["shouldTranslate"] as? Bool == false { untranslatable.append(key) }
      for (language, entry) in string["localizations"] as? [String: Object] ?? [:] {
        let tag = Self.tag(language)
        guard tag == source || languages.contains(tag), let translation = translation(inCatalogEntry: entry) else {
          continue
        }
        strings[tag, default: [:]][key] = translation
      }
    }
  }

  private func translation(inCatalogEntry entry: Object) -> Translation? {
    guard let forms = forms(inCatalogEntry: entry) else { return nil }
    let variables = (entry["substitutions"] as? [String: Object] ?? [:]).mapValues { variable in
      let specifier = "%" + (variable["formatSpecifier"] as? String ?? "lld")
      let forms = (self.forms(inCatalogEntry: variable) ?? [:]).mapValues { $0.replacing("%arg", with: specifier) }
      return Translation.Variable(argument: variable["argNum"] as? Int, forms: forms)
    }
    return Translation(forms: forms, variables: variables)
  }

  /// An entry varies by plural or by device, each variation being an entry again, or it holds a string.
  private func forms(inCatalogEntry entry: Object?) -> [String: String]? {
    guard let entry else { return nil }
    let variations = entry["variations"] as? Object
    if let plural = variations?["plural"] as? [String: Object] {
      return plural.compactMapValues { forms(inCatalogEntry: $0)?[Self.other] }
    }
    if let devices = variations?["device"] as? [String: Object] {
      return forms(inCatalogEntry: devices[device] ?? devices["other"])
    }
    guard let format = (entry["stringUnit"] as? Object)?["value"] as? String else { return nil }
    // A specifier may name its argument, as `%(count)lld` does, for the sake of a generated symbol.
    let mayNameArguments = format.utf8.contains(UInt8(ascii: "(")) && format.utf8.contains(UInt8(ascii: "%"))
    return [Self.other: mayNameArguments ? format.replacing(/(%(?:\d+\$)?)\(\w+\)/) { $0.1 } : format]
  }

  private func propertyList(at path: String) throws -> [String: Translation] {
    var data = Self.withoutByteOrderMark(FileManager.default.contents(atPath: path) ?? Data())
    let hasHeader = data.starts(with: "<?xml".utf8) || data.starts(with: "bplist".utf8)
    // A strings file is an old-style dictionary without its braces.
    if path.hasSuffix(".strings"), !hasHeader { data = Data("{".utf8) + data + Data("\n}".utf8) }
    guard let table = try PropertyListSerialization.propertyList(from: data, format: nil) as? Object else {
      throw ProofsheetError("There are no strings.")
    }
    return table.compactMapValues(translation(inPropertyListValue:))
  }

  /// A value is a string, or a format with a dictionary of forms for each of its variables.
  private func translation(inPropertyListValue value: Any) -> Translation? {
    if let text = value as? String { return Translation(forms: [Self.other: text]) }
    guard let rule = value as? Object else { return nil }
    if let devices = rule["NSStringDeviceSpecificRuleType"] as? Object {
      return (devices[device] ?? devices[Self.other]).flatMap(translation(inPropertyListValue:))
    }
    // Of the texts for several widths, the longest is taken.
    if let widths = rule["NSStringVariableWidthRuleType"] as? Object {
      let widest = widths.max { Int($0.key) ?? 0 < Int($1.key) ?? 0 }
      return widest.flatMap { translation(inPropertyListValue: $0.value) }
    }
    guard let format = rule["NSStringLocalizedFormatKey"] as? String else { return nil }
    let variables = rule.compactMapValues { $0 as? [String: String] }.mapValues { Translation.Variable(forms: $0) }
    return Translation(forms: [Self.other: format], variables: variables)
  }

  /// UTF-16 becomes UTF-8.
  private static func withoutByteOrderMark(_ original: Data) -> Data {
    var data = original
    if utf16Marks.contains(where: { original.starts(with: $0) }) {
      data = Data((String(data: original, encoding: .utf16) ?? "").utf8)
    }
    return data.starts(with: utf8Mark) ? data.dropFirst(utf8Mark.count) : data
  }
}
