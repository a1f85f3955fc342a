import Foundation
import Testing

struct ResourceTests {
  private func app(_ view: String, _ files: [String: String]) throws -> Workspace {
    try Workspace(project: files.merging(["Card.swift": "import SwiftUI\n#Preview { VStack { \(view) } }"]) { $1 })
  }

  private func texts(_ workspace: Workspace, locales: String) async throws -> [[String]] {
    try await workspace.run("layout Card.swift --json --widths 400 --type-sizes large --locales \(locales)").cells()
      .map(\.texts)
  }

  private func unit(_ value: String) -> String { #"{"stringUnit": {"value": "\#(value)"}}"# }

  private func catalog(source: String = "en", _ key: String, _ localizations: [String: String]) -> [String: String] {
    let members = localizations.map { "\"\($0)\": \($1)" }.joined(separator: ", ")
    return [
      "Localizable.xcstrings":
        #"{"sourceLanguage": "\#(source)", "strings": {"\#(key)": {"localizations": {\#(members)}}}}"#
    ]
  }

  /// Display P3 (0.2, 0.6, 0.4) is sRGB (0, 156, 97), and linear 0.216 is 128, by the definitions of those spaces.
  @Test func colourSetsHaveTheirSpacesAndTheSystemsColours() async throws {
    func components(_ space: String, _ parts: String) -> String {
      #"{"colors": [{"color": {"color-space": "\#(space)", "components": {\#(parts), "alpha": "1.000"}}}]}"#
    }
    let workspace = try app(
      #"Color("Wide"); Color("Linear"); Color.accentColor; Color("Mac")"#,
      [
        "A.xcassets/Wide.colorset/Contents.json": components(
          "display-p3", #""red": "0.2", "green": "0.6", "blue": "0.4""#),
        "A.xcassets/Linear.colorset/Contents.json": components("extended-linear-srgb", #""white": "0.216""#),
        "A.xcassets/Warm.colorset/Contents.json": #"{"colors": [{"color": {"reference": "systemOrangeColor"}}]}"#,
        "A.xcassets/Mac.colorset/Contents.json": #"{"colors": [{"color": {"reference": "gridColor"}}]}"#,
        "Info.plist": "<plist><dict><key>NSAccentColorName</key><string>Warm</string></dict></plist>",
      ])
    let outcome = try await workspace.run("snapshot Card.swift --storage text --widths 9 --type-sizes large")
    let stored = String(decoding: try workspace.read("__Snapshots__/Card/Card.w9-large.layout.txt"), as: UTF8.self)
    #expect(stored.matches(of: /#[0-9a-f]{6}/).prefix(3).map(\.output) == ["#009c61", "#808080", "#ff9500"])
    #expect(
      outcome.log.contains("The colour 'Mac' is 'gridColor', which iOS does not have, so a placeholder is drawn."))
  }

  @Test func imagesHaveXcodesSymbolsAndTemplateNames() async throws {
    let manifest = #"{"images": [{"filename": "a.svg"}]}"#
    let svg = #"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>"#
    let workspace = try app(
      "Image(.dot24PxTemplate).foregroundStyle(.red)",
      [
        "A.xcassets/dot_24pxTemplate.imageset/Contents.json": manifest,
        "A.xcassets/dot_24pxTemplate.imageset/a.svg": svg,
      ])
    _ = try await workspace.run("snapshot Card.swift --storage text --widths 9 --type-sizes large")
    let stored = String(decoding: try workspace.read("__Snapshots__/Card/Card.w9-large.layout.txt"), as: UTF8.self)
    #expect(stored.contains("image  9 × 9 at 0, 0  color #ff3b30  name dot_24pxTemplate"))
  }

  @Test func anAbsentAssetIsNilAndAnUnreadableFontCostsNothing() async throws {
    let view =
      #"Text("\(UIImage(named: "x") == nil) \(UIColor(named: "x") == nil)" as String).font(.custom("A", size: 9))"#
    #expect(try await texts(app(view, ["Unused.ttf": "version https://git-lfs"]), locales: "en") == [["true true"]])
  }

  @Test func localesFindTheirScriptsAndThenTheSourceLanguage() async throws {
    let files = catalog(
      source: "de", "Buch", ["zh-Hans": unit("书"), "zh-Hant": unit("書"), "pt-BR": unit("Livro"), "en": unit("Book")])
    let found = try await texts(app(#"Text("Buch")"#, files), locales: "zh_CN,zh,zh-TW,pt-br,en-GB,de,fr")
    #expect(found.joined().joined(separator: " ") == "书 书 書 Livro Book Buch Buch")
  }

  @Test func eachSubstitutionTakesItsOwnArgument() async throws {
    func variable(_ argument: Int, _ one: String, _ other: String) -> String {
      #"{"argNum": \#(argument), "formatSpecifier": "lld", "variations": {"plural": {"one": \#(unit(one)), "other": \#(unit(other))}}}"#
    }
    let entry = """
      {"stringUnit": {"value": "%#@boxes@ für %1$@, mit %#@cats@"}, "substitutions": {
        "cats": \(variable(2, "%arg Katze", "%arg Katzen")), "boxes": \(variable(3, "%arg Kiste", "%arg Kisten"))}}
      """
    let workspace = try app(
      #"Text("\("Ada"): \(1) cats, \(3) boxes")"#, catalog("%@: %lld cats, %lld boxes", ["de": entry]))
    #expect(try await texts(workspace, locales: "de") == [["3 Kisten für Ada, mit 1 Katze"]])
  }

  @Test func defaultValuesLendTheirArgumentsAndBundlesLookUp() async throws {
    let view = """
      Text(String(localized: "hello", defaultValue: "Hello, \\("Ada")!"))
      Text(LocalizedStringResource("hello", defaultValue: "Hello, \\("Bo")!"))
      Text(Bundle.main.localizedString(forKey: "home", value: "Home", table: nil))
      """
    let workspace = try app(view, ["de.lproj/Localizable.strings": #""hello" = "Hallo, %@!"; "home" = "Start";"#])
    #expect(
      try await texts(workspace, locales: "en,de") == [
        ["Hello, Ada!", "Hello, Bo!", "Home"], ["Hallo, Ada!", "Hallo, Bo!", "Start"],
      ])
  }

  @Test func grammarAgreementIsAGap() async throws {
    let outcome = try await app(#"Text("^[\(3) ticket](inflect: true) left")"#, [:])
      .run("layout Card.swift --json --widths 400 --type-sizes large")
    #expect(try outcome.cells().map(\.texts) == [["3 ticket left"]])
    #expect(outcome.log.contains("Words marked with 'inflect' are drawn as they are written, without agreement."))
  }
}
