import Foundation
import ProofsheetSupport

/// The names that Xcode generates for the strings that were added to a catalog by hand, such as `Text(.welcome)`.
enum StringSymbols {
  private struct Catalog: Decodable {
    struct Entry: Decodable {
      var extractionState: String?
      var localizations: [String: Localization]?
    }

    struct Localization: Decodable {
      struct Unit: Decodable {
        var value: String?
      }

      var stringUnit: Unit?
      var variations: [String: [String: Localization]]?
      var substitutions: [String: Substitution]?

      var format: String? { stringUnit?.value ?? variations?.values.lazy.compactMap { $0["other"]?.format }.first }
    }

    struct Substitution: Decodable {
      var formatSpecifier: String?
    }

    var sourceLanguage: String?
    var strings: [String: Entry]
  }

  private struct Parameter {
    var position: Int
    var label: String
    var type: String
  }

  private static let usualTable = "Localizable"
  private static let types = [
    "@": "String", "lld": "Int", "ld": "Int", "d": "Int32", "llu": "UInt", "lu": "UInt", "u": "UInt32", "f": "Float",
    "lf": "Double",
  ]

  static func file(for target: Target) -> SourceFile {
    let catalogs = target.resources.filter { $0.hasSuffix(".xcstrings") }
    let tables = Dictionary(grouping: catalogs) { (FilePath.name(of: $0) as NSString).deletingPathExtension }
    // Most initialisers here take a key where Apple's also take a resource.
    let extensions = [("LocalizedStringResource", ""), ("LocalizedStringKey", "._key")].map { type, conversion in
      let blocks = tables.sorted { $0.key < $1.key }.map { table, paths in
        let members = members(of: paths, table: table, type: type, conversion: conversion)
        guard table != usualTable, !members.isEmpty else { return members }
        return "  enum \(SymbolName.identifier(SymbolName.typeName(table))) {\n\(members)  }\n"
      }
      return "extension \(type) {\n\(blocks.joined())}\n"
    }
    return SourceFile(path: "\(target.name)'s strings", text: extensions.joined())
  }

  private static func members(of paths: [String], table: String, type: String, conversion: String) -> String {
    var declared = Set<String>()
    var code = ""
    for data in paths.compactMap(FileManager.default.contents) where data.firstRange(of: Data("\"manual\"".utf8)) != nil
    {
      guard let catalog = try? JSONDecoder().decode(Catalog.self, from: data) else { continue }
      for (key, entry) in catalog.strings.sorted(by: { $0.key < $1.key }) where entry.extractionState == "manual" {
        guard let symbol = SymbolName.camelCase(key.replacing(specifier, with: " ")), declared.insert(symbol).inserted
        else { continue }
        let source = entry.localizations?[catalog.sourceLanguage ?? "en"]
        let parameters = parameters(in: source?.format ?? key, substitutions: source?.substitutions ?? [:])
        let list = parameters.map { "\($0.label) a\($0.position): \($0.type)" }.joined(separator: ", ")
        let name = SymbolName.identifier(symbol)
        let head = parameters.isEmpty ? "var \(name):" : "func \(name)(\(list)) ->"
        let values = parameters.isEmpty ? "nil" : "\"" + parameters.map { "\\(a\($0.position))" }.joined() + "\""
        let arguments =
          "\(key.debugDescription), defaultValue: \(values), table: \(table.debugDescription), bundle: Bundle.module"
        code += "  nonisolated static \(head) \(type) { LocalizedStringResource(\(arguments))\(conversion) }\n"
      }
    }
    return code
  }

  /// Such as `%@`, `%2$(count)lld` or `%#@apples@`.
  private static var specifier:
    Regex<(Substring, position: Substring?, variable: Substring?, name: Substring?, conversion: Substring?)>
  {
    /%%|%(?:(?<position>\d+)\$)?(?:#@(?<variable>\w+)@|(?:\((?<name>\w+)\))?[.\d]*(?<conversion>l{0,2}[@duf]))/
  }

  private static func parameters(in format: String, substitutions: [String: Catalog.Substitution]) -> [Parameter] {
    let matches = format.matches(of: specifier).filter { $0.output.0 != "%%" }
    let all = matches.enumerated().map { index, match in
      let conversion = match.conversion.map(String.init) ?? substitutions[String(match.variable ?? "")]?.formatSpecifier
      let label = (match.name ?? match.variable).map { "`\($0)`" } ?? "_"
      return Parameter(
        position: match.position.flatMap { Int($0) } ?? index + 1, label: label, type: types[conversion ?? ""] ?? "Int")
    }
    return Dictionary(all.map { ($0.position, $0) }) { first, _ in first }.values.sorted { $0.position < $1.position }
  }
}
