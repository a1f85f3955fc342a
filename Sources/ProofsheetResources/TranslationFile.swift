import Foundation
import ProofsheetSupport

/// Reads Xcode's three formats of translations. Of a string with several plural variables, only the first by name is
/// filled in.
enum TranslationFile {
  /// One string's formats, by the name of their plural category. A plain string has only "other".
  typealias Forms = [String: String]
  private typealias Object = [String: Any]

  private static let other = PluralCategory.other.rawValue
  private static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]
  private static let utf16Marks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]

  /// By key. Nil if the file is not for this table and language.
  static func strings(at path: String, table: String, language: String) throws -> [String: Forms]? {
    if path.hasSuffix("/\(table).xcstrings") || path == "\(table).xcstrings" {
      return try catalog(at: path, language: language)
    }
    let stem = "\(language).lproj/\(table)"
    guard path.hasSuffix("\(stem).strings") || path.hasSuffix("\(stem).stringsdict") else { return nil }
    return try propertyList(at: path)
  }

  private static func catalog(at path: String, language: String) throws -> [String: Forms] {
    let root = try JSONSerialization.jsonObject(with: FileManager.default.contents(atPath: path) ?? Data()) as? Object
    guard let strings = root?["strings"] as? [String: Object] else { throw ProofsheetError("There are no strings.") }
    return strings.compactMapValues { string in
      let localizations = string["localizations"] as? [String: Object]
      return forms(inCatalogEntry: localizations?[language])
    }
  }

  /// An entry varies by plural or by device, each variation being an entry again, or it holds a string.
  private static func forms(inCatalogEntry entry: Object?) -> Forms? {
    guard let entry else { return nil }
    let variations = entry["variations"] as? Object
    if let plural = variations?["plural"] as? [String: Object] {
      return plural.compactMapValues { forms(inCatalogEntry: $0)?[other] }
    }
    if let devices = variations?["device"] as? [String: Object] {
      return forms(inCatalogEntry: devices["iphone"] ?? devices["other"])
    }
    guard let format = (entry["stringUnit"] as? Object)?["value"] as? String else { return nil }
    let variables = entry["substitutions"] as? [String: Object]
    guard let variable = variables?.min(by: { $0.key < $1.key }) else { return [other: format] }
    return forms(inCatalogEntry: variable.value)?.mapValues { form in
      substituting(form.replacingOccurrences(of: "%arg", with: "%lld"), for: variable.key, in: format)
    }
  }

  private static func propertyList(at path: String) throws -> [String: Forms] {
    var data = withoutByteOrderMark(FileManager.default.contents(atPath: path) ?? Data())
    let hasHeader = data.starts(with: "<?xml".utf8) || data.starts(with: "bplist".utf8)
    // A strings file is an old-style dictionary without its braces.
    if path.hasSuffix(".strings"), !hasHeader { data = Data("{".utf8) + data + Data("\n}".utf8) }
    guard let table = try PropertyListSerialization.propertyList(from: data, format: nil) as? Object else {
      throw ProofsheetError("There are no strings.")
    }
    return table.compactMapValues(forms(inPropertyListValue:))
  }

  /// A value is a string, or a format with a dictionary of forms for each of its variables.
  private static func forms(inPropertyListValue value: Any) -> Forms? {
    if let text = value as? String { return [other: text] }
    guard let rule = value as? Object, let format = rule["NSStringLocalizedFormatKey"] as? String else { return nil }
    let variables = rule.compactMapValues { $0 as? Forms }
    guard let variable = variables.min(by: { $0.key < $1.key }) else { return nil }
    return variable.value.mapValues { substituting($0, for: variable.key, in: format) }
  }

  /// UTF-16 becomes UTF-8.
  private static func withoutByteOrderMark(_ original: Data) -> Data {
    var data = original
    if utf16Marks.contains(where: { original.starts(with: $0) }) {
      data = Data((String(data: original, encoding: .utf16) ?? "").utf8)
    }
    return data.starts(with: utf8Mark) ? data.dropFirst(utf8Mark.count) : data
  }

  /// A format refers to a variable as `%#@name@`, or with its argument's position as `%1$#@name@`.
  private static func substituting(_ form: String, for name: String, in format: String) -> String {
    ["%#@", "%1$#@", "%2$#@"].reduce(format) { text, opening in
      text.replacingOccurrences(of: "\(opening)\(name)@", with: form)
    }
  }
}
