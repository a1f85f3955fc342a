import Foundation
import Testing

struct GalleryCommandTests {
  private let small = "--os 18 --appearances light --type-sizes large"

  private static func file(showing text: String) -> String {
    "import SwiftUI\n#Preview(\"Card\") { Text(\"\(text)\") }\n"
  }

  private func index(of workspace: Workspace) throws -> String {
    String(decoding: try workspace.read("output/index.html"), as: UTF8.self)
  }

  /// The names of the files that the index refers to.
  private func needed(by workspace: Workspace) throws -> [String] {
    try index(of: workspace).matches(of: /"previews\/([^"]+)"/).map { String($0.1) }.sorted()
  }

  @Test func eachSystemLocaleAndAppearanceHasAThumbnailASheetAndLayouts() async throws {
    let workspace = try Workspace(project: ["Card.swift": Self.file(showing: "One")])
    let outcome = try await workspace.run("gallery Card.swift --locales en,pseudo --type-sizes large")
    outcome.expect(status: 0)
    #expect(outcome.output == "output/index.html\n")
    #expect(try needed(by: workspace).count == 2 * 2 * 2 * 3)
    #expect(try Set(needed(by: workspace)) == Set(workspace.names(in: "output/previews")))
  }

  @Test func previewsOfOneNameShareNoFile() async throws {
    let same = Self.file(showing: "Same")
    let workspace = try Workspace(project: ["A/Card.swift": same, "B/Card.swift": same])
    try await workspace.run("gallery . \(small)").expect(status: 0)
    #expect(try Set(needed(by: workspace)).count == 6)
    #expect(
      try index(of: workspace).contains(#""id": "Card-2", "name": "Card 2", "module": "", "path": "B/Card.swift""#))
  }

  @Test func aRerunRemovesOnlyItsOwnStaleFiles() async throws {
    let workspace = try Workspace(project: ["Card.swift": Self.file(showing: "One")])
    try await workspace.run("gallery Card.swift \(small)").expect(status: 0)
    let retouched = try #require(needed(by: workspace).first { $0.hasSuffix(".png") })
    let foreign = [retouched, "notes.txt", "Logo.0123456789abcdef.png"]
    for name in foreign { try workspace.write(Data("mine".utf8), to: "output/previews/" + name) }
    // The files prove their origin, so they are known even if a run ended before it wrote its index.
    try FileManager.default.removeItem(at: workspace.folder.appending(path: "output/index.html"))

    try workspace.write(Data(Self.file(showing: "Two").utf8), to: "Card.swift")
    try await workspace.run("gallery Card.swift \(small)").expect(status: 0)
    #expect(try workspace.names(in: "output/previews") == (needed(by: workspace) + foreign).sorted())

    let before = try index(of: workspace)
    try await workspace.run("gallery Card.swift --preview Missing \(small)")
      .expectRefusal("There is no preview named 'Missing'. The previews are 'Card'.")
    #expect(try index(of: workspace) == before)
    try await workspace.run("gallery Card.swift \(small)").expect(status: 0)
    #expect(try index(of: workspace) == before)
  }

  @Test func aRunThatDrawsNothingLeavesTheSite() async throws {
    let workspace = try Workspace(project: ["Card.swift": Self.file(showing: "One")])
    try await workspace.run("gallery Card.swift \(small)").expect(status: 0)
    let before = try index(of: workspace)
    try workspace.write(Data("import SwiftUI\n#Preview { Txet(\"Two\") }\n".utf8), to: "Card.swift")
    let outcome = try await workspace.run("gallery Card.swift \(small)")
    #expect(outcome.status == 2)
    #expect(outcome.errors.hasPrefix("No preview could be drawn, so no gallery was written.\n"))
    #expect(try index(of: workspace) == before)
    #expect(try needed(by: workspace) == workspace.names(in: "output/previews"))
  }

  @Test func anotherIndexIsNotReplaced() async throws {
    let workspace = try Workspace(project: ["Card.swift": Self.file(showing: "One"), "docs/index.html": "Mine"])
    let outcome = try await workspace.run("gallery Card.swift --out docs")
    outcome.expectRefusal(
      "'docs/index.html' is not a gallery's, and would be replaced. Choose another folder with --out.")
    #expect(workspace.names(in: "docs") == ["index.html"])
  }

  @Test func aFileThatDoesNotBuildIsShownUnderItsModule() async throws {
    let manifest = """
      // swift-tools-version: 6.0
      import PackageDescription
      let package = Package(name: "Kit", targets: [.target(name: "Cards")])
      """
    let workspace = try Workspace(project: [
      "Package.swift": manifest, "Sources/Cards/Card.swift": Self.file(showing: "One"),
      "Sources/Cards/Broken.swift": "import SwiftUI\n#Preview(\"Typo\") { Txet(\"Two\") }\n",
    ])
    #expect(try await workspace.run("gallery Sources \(small)").status == 2)
    let page = try index(of: workspace)
    #expect(page.contains(#""name": "Card", "module": "Cards""#))
    #expect(page.contains(/"name": "Typo", "module": "Cards".*"failure": ".*cannot find 'Txet' in scope/))
  }

  @Test func itTakesSettingsAndStrict() async throws {
    let settings = #"{"title": "Kit", "os": [26], "appearances": ["dark"], "type-sizes": ["large"], "strict": true}"#
    let workspace = try Workspace(project: [
      "Card.swift": "import SwiftUI\n#Preview { Image(\"absent\") }\n", ".proofsheet.json": settings,
    ])
    try await workspace.run("gallery .").expect(
      status: 1,
      errors: "Card.swift:2: warning: The image 'absent' is in no asset catalog, so a placeholder is drawn. "
        + "Check its name, or --root.", "error: --strict allows no gap, and there is 1.")
    let page = try index(of: workspace)
    #expect(page.contains("<title>Kit</title>") && page.contains(#""gaps": [["Card.swift:2", "#))
    #expect(page.contains(#""system": "26""#) && page.contains(#""name": "dark""#))
    #expect(try needed(by: workspace).count == 3)
  }

  @Test func settingsCannotSplitItOverFolders() async throws {
    let card = Self.file(showing: "One")
    let workspace = try Workspace(project: [
      "A/Card.swift": card, "B/Card.swift": card, "B/.proofsheet.json": #"{"out": "pictures"}"#,
    ])
    let outcome = try await workspace.run("gallery A B")
    outcome.expectRefusal("The settings give 'B/Card.swift' a folder of its own, and a gallery has one. Give --out.")
  }
}
