import Foundation
import Testing

/// One file of an app, drawn with what it needs from the rest.
struct ProjectTests {
  private func app(view: String, _ others: [String: String] = [:]) throws -> Workspace {
    try Workspace(others.merging([".git/HEAD": "", "App/Views/Card.swift": "import SwiftUI\n\(view)\n"]) { $1 })
  }

  private func texts(_ workspace: Workspace, _ options: String = "") async throws -> (texts: [String], outcome: Outcome)
  {
    let outcome = try await workspace.run("layout App/Views/Card.swift --widths 320 --type-sizes large \(options)")
    return (outcome.output.matches(of: /text "(.*)"/).map { String($0.1) }, outcome)
  }

  @Test func onlyWhatIsUsedIsCompiledAndTheNearestWins() async throws {
    let workspace = try app(
      view: "#Preview { Text(Item.sample.name).card() }",
      [
        "App/Item.swift": """
        import Alamofire
        private let word = "near"
        struct Item { var name = word }
        extension Item { static let sample = Item(); func upload() { AF.request() } }
        extension View { func card() -> some View { padding() }; func unused() -> some View { Missing() } }
        @main class Delegate: UIResponder, UIApplicationDelegate {}
        """,
        "Other/Deep/Item.swift": "struct Item { var name = \"far\" }\nstruct Text {}",
      ])
    let (texts, outcome) = try await texts(workspace)
    #expect(texts == ["near"])
    #expect(outcome.errors.isEmpty)
  }

  @Test func conditionsAreThoseOfAnIOSDebugBuild() async throws {
    let view =
      "#Preview { VStack {\n#if os(iOS) && canImport(UIKit) && DEBUG\nText(\"phone\")\n#elseif os(Linux)\nText(nope)\n#endif\n} }"
    #expect(try await texts(app(view: view)).texts == ["phone"])
  }

  @Test func aMethodThatNeedsAMissingFrameworkIsLeftOutWithAWarning() async throws {
    let model = "import AVFoundation\nclass Player {\n  var title = \"Song\"\n  func play() { AVPlayer().play() }\n}"
    let (texts, outcome) = try await texts(app(view: "#Preview { Text(Player().title) }", ["App/Player.swift": model]))
    #expect(texts == ["Song"])
    #expect(
      outcome.errors
        == "App/Player.swift:4: warning: Code here is left out, because Proofsheet does not support 'AVPlayer'.\n")
  }

  @Test func aMistakeInAnotherFileIsStillAnError() async throws {
    let outcome = try await texts(
      app(view: "#Preview { Text(Item().name) }", ["App/Item.swift": "struct Item { var name: String = 1 }"])
    ).outcome
    #expect(outcome.status == 2)
    #expect(
      outcome.errors.hasPrefix(
        "App/Item.swift:1:34: error: cannot convert value of type 'Int' to specified type 'String'"))
  }

  @Test func aFolderIsDrawnAsFarAsItCanBe() async throws {
    let workspace = try app(
      view: "#Preview { Text(\"fine\") }", ["App/Views/Atlas.swift": "import MapKit\n#Preview { Map() }"])
    let outcome = try await workspace.run("render App --cells --widths 320 --type-sizes large --format svg")
    #expect(outcome.status == 2)
    #expect(outcome.output == "output/Card.w320-large.svg\n")
    #expect(
      outcome.errors.hasSuffix(
        "The previews of 1 file could not be built:\n  App/Views/Atlas.swift  Atlas.swift:2: Proofsheet does not support 'Map', which may come from MapKit (cannot find 'Map' in scope)\n"
      ))
  }

  @Test func translationsComeFromUTF16StringsAndFromPlurals() async throws {
    let forms = ["one", "few", "many"].map { "\"\($0)\": {\"stringUnit\": {\"value\": \"%lld \($0)\"}}" }.joined(
      separator: ",")
    let workspace = try app(
      view:
        "#Preview { VStack { Text(\"Hello\"); Text(\"\\(21) files\"); Text(\"\\(3) files\"); Text(\"\\(12) files\") } }",
      [
        "App/Localizable.xcstrings":
          "{\"strings\": {\"%lld files\": {\"localizations\": {\"ru\": {\"variations\": {\"plural\": {\(forms)}}}}}}}"
      ])
    try workspace.write(
      #require("/* Greeting */\r\n\"Hello\" = \"Привет\";\r\n".data(using: .utf16)),
      to: "App/ru.lproj/Localizable.strings")
    // The categories are CLDR's for Russian.
    #expect(try await texts(workspace, "--locales ru-RU").texts == ["Привет", "21 one", "3 few", "12 many"])
  }

  @Test func aMalformedResourceIsNamedWithItsFile() async throws {
    let workspace = try app(
      view: "#Preview { VStack { Image(.logo); Text(\"Hi\") } }",
      ["App/A.xcassets/Logo.imageset/Contents.json": "{", "App/en.lproj/Localizable.strings": "\"Hi\" = "])
    let (texts, outcome) = try await texts(workspace)
    #expect(texts == ["Hi"])
    #expect(
      outcome.errors.contains(
        "The image 'Logo' cannot be read from 'App/A.xcassets/Logo.imageset/Contents.json', so a placeholder is drawn: it is malformed."
      ))
    #expect(
      outcome.errors.contains(
        "The translations in 'App/en.lproj/Localizable.strings' are malformed, so the keys are drawn."))
  }

  @Test func aColourSetHasItsDarkVariant() async throws {
    func item(_ red: String, _ extra: String) -> String {
      "{\(extra)\"color\": {\"components\": {\"red\": \"\(red)\", \"green\": \"0\", \"blue\": \"0\", \"alpha\": \"1\"}}}"
    }
    let colors = "{\"colors\": [\(item("0xFF", "")), \(item("0.200", "\"appearances\": [{\"value\": \"dark\"}], "))]}"
    let workspace = try app(
      view: "#Preview { Color.brand.frame(height: 9) }", ["App/A.xcassets/BrandColor.colorset/Contents.json": colors])
    _ = try await workspace.run(
      "render App --cells --widths 9 --type-sizes large --appearances light,dark --format svg")
    for (name, color) in [("Card.w9-large.svg", "rgb(100%,0%,0%)"), ("Card.w9-large-dark.svg", "rgb(20%,0%,0%)")] {
      #expect(
        String(decoding: try workspace.read("output/" + name), as: UTF8.self).replacing(" ", with: "").contains(color))
    }
  }
}
