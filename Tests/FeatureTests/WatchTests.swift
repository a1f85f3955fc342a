import Foundation
import Testing

@Suite(.timeLimit(.minutes(5))) struct WatchTests {
  private let folder: Scratch
  private let small = ["--widths", "200", "--type-sizes", "large"]

  init() throws { folder = try Scratch() }

  private func card(_ content: String = #"Text("Hello")"#, named name: String = "One") -> String {
    "import SwiftUI\n#Preview(\"\(name)\") { \(content) }"
  }

  private func watch(_ input: String) throws -> Program {
    try Program(["render", input, "--watch", "--cells", "--format", "svg", "--out", folder["out"]] + small)
  }

  private func finishRound(_ round: Int, of watcher: Program) async throws {
    while watcher.process.isRunning, watcher.errors.ranges(of: "Watching for changes.").count < round {
      try await Task.sleep(for: .milliseconds(50))
    }
  }

  private func picture(afterRound round: Int, of watcher: Program) async throws -> String {
    try await finishRound(round, of: watcher)
    return try folder.text("out/One.w200-large.svg")
  }

  /// By renaming, as many editors do.
  private func save(_ text: String, to name: String) throws {
    rename(try folder.write(text, to: "saved"), folder[name])
  }

  @Test func itSurvivesRenamesAndCompileErrors() async throws {
    let watcher = try watch(folder.write(card(), to: "Card.swift"))
    defer { watcher.process.terminate() }
    #expect(try await picture(afterRound: 1, of: watcher).contains("Hello"))
    try save(card() + "\nlet broken = missing", to: "Card.swift")
    #expect(try await picture(afterRound: 2, of: watcher).contains("Hello"))
    #expect(watcher.errors.contains("cannot find 'missing' in scope"))
    try save(card(#"Text("Hallo")"#), to: "Card.swift")
    #expect(try await picture(afterRound: 3, of: watcher).contains("Hallo"))
  }

  @Test func itFollowsOtherFilesTranslationsAndSettings() async throws {
    try folder.write(#"let word = "Hello""#, to: "Words.swift")
    try FileManager.default.createDirectory(atPath: folder["de.lproj"], withIntermediateDirectories: true)
    try folder.write(#""Hallo" = "Servus";"#, to: "de.lproj/Localizable.strings")
    let watcher = try watch(folder.write(card("Text(LocalizedStringKey(word))"), to: "Card.swift"))
    defer { watcher.process.terminate() }
    #expect(try await picture(afterRound: 1, of: watcher).contains("Hello"))
    try save(#"let word = "Hallo""#, to: "Words.swift")
    #expect(try await picture(afterRound: 2, of: watcher).contains("Hallo"))
    try save(#"{"locales": ["de"]}"#, to: ".proofsheet.json")
    try await finishRound(3, of: watcher)
    #expect(try folder.text("out/One.w200-large-de.svg").contains("Servus"))
    try save(#""Hallo" = "Moin";"#, to: "de.lproj/Localizable.strings")
    try await finishRound(4, of: watcher)
    #expect(try folder.text("out/One.w200-large-de.svg").contains("Moin"))
  }

  @Test func aPreviewThatAnEditDoesNotReachIsNotDrawnAgain() async throws {
    try FileManager.default.createDirectory(atPath: folder["Views"], withIntermediateDirectories: true)
    try folder.write(card(), to: "Views/One.swift")
    try folder.write(card(named: "Two"), to: "Views/Two.swift")
    let watcher = try watch(folder["Views"])
    defer { watcher.process.terminate() }
    try await finishRound(1, of: watcher)
    try folder.write("untouched", to: "out/Two.w200-large.svg")
    try save(card(#"Text("Hallo")"#), to: "Views/One.swift")
    #expect(try await picture(afterRound: 2, of: watcher).contains("Hallo"))
    try save(card(), to: "Views/One.swift")
    #expect(try await picture(afterRound: 3, of: watcher).contains("Hello"))
    #expect(try folder.text("out/Two.w200-large.svg") == "untouched")
  }

  @Test func theSavedFileIsDrawnFirst() async throws {
    try FileManager.default.createDirectory(atPath: folder["Views"], withIntermediateDirectories: true)
    func printing(_ name: String) -> String { card(#"let _ = print("\#(name)", word); Text(word)"#, named: name) }
    try folder.write(printing("Early"), to: "Views/A.swift")
    try folder.write(printing("One") + "\nlet word = \"Hello\"", to: "Views/B.swift")
    let watcher = try watch(folder["Views"])
    defer { watcher.process.terminate() }
    try await finishRound(1, of: watcher)
    try save(printing("One") + "\nlet word = \"Hallo\"", to: "Views/B.swift")
    #expect(try await picture(afterRound: 2, of: watcher).contains("Hallo"))
    #expect(watcher.errors.split(separator: "\n").filter { $0.hasSuffix("Hallo") } == ["One Hallo", "Early Hallo"])
  }

  /// The content of a preview that shows the number of its worker's process.
  private func processLabel(_ word: String) -> String { #"Text(verbatim: "\#(word)\(getpid())")"# }

  private func process(after word: String, in picture: String) throws -> Substring {
    try #require(picture.firstMatch(of: Regex("\(word)[0-9]+"))).0.dropFirst(word.count)
  }

  @Test func aWorkerServesTheNextEdit() async throws {
    let watcher = try watch(folder.write(card(processLabel("First")), to: "Card.swift"))
    defer { watcher.process.terminate() }
    let first = try process(after: "First", in: await picture(afterRound: 1, of: watcher))
    try save(card(processLabel("Second")), to: "Card.swift")
    #expect(try process(after: "Second", in: await picture(afterRound: 2, of: watcher)) == first)
    try save(card(processLabel("First")), to: "Card.swift")
    #expect(try process(after: "First", in: await picture(afterRound: 3, of: watcher)) == first)
  }

  @Test func aConformanceOfAnEarlierEditIsGone() async throws {
    let shown = card("Text(String(describing: CGLineCap.round))")
    let conformance = #"extension CGLineCap: CustomStringConvertible { public var description: String { "Mine" } }"#
    let watcher = try watch(folder.write(shown + "\n" + conformance, to: "Card.swift"))
    defer { watcher.process.terminate() }
    #expect(try await picture(afterRound: 1, of: watcher).contains("Mine"))
    try save(shown, to: "Card.swift")
    #expect(try await !picture(afterRound: 2, of: watcher).contains("Mine"))
  }

  @Test func aKeptWorkerWarnsAgainAndFindsNewResources() async throws {
    try FileManager.default.createDirectory(atPath: folder["en.lproj"], withIntermediateDirectories: true)
    try folder.write(#""Hello" = "#, to: "en.lproj/Localizable.strings")
    let lookup = #"Bundle.main.url(forResource: "terms", withExtension: "txt") == nil ? "Absent" : "Present""#
    let watcher = try watch(folder.write(card("Text(\(lookup))"), to: "Card.swift"))
    defer { watcher.process.terminate() }
    #expect(try await picture(afterRound: 1, of: watcher).contains("Absent"))
    try folder.write("Terms", to: "terms.txt")
    try save(card("Text(\(lookup)).bold()"), to: "Card.swift")
    #expect(try await picture(afterRound: 2, of: watcher).contains("Present"))
    #expect(watcher.errors.ranges(of: "Localizable.strings").count == 2)
  }

  @Test func aRoundThatFailsLeavesNoOldAnswer() async throws {
    let one = try folder.write(card(), to: "One.swift")
    let two = try folder.write(card(named: "Two"), to: "Two.swift")
    let options = [
      "--preview", "One", "--preview", "Two", "--watch", "--cells", "--format", "svg", "--out", folder["out"],
    ]
    let watcher = try Program(["render", one, two] + options + small)
    defer { watcher.process.terminate() }
    let edits = [
      ("Two.swift", card(named: "Renamed")), ("One.swift", card(#"Text("Hallo")"#)), ("One.swift", card()),
      ("Two.swift", card(named: "Two")),
    ]
    for (index, (name, text)) in edits.enumerated() {
      try await finishRound(index + 1, of: watcher)
      try save(text, to: name)
    }
    #expect(try await picture(afterRound: 5, of: watcher).contains("Hello"))
  }

  @Test func aFileThatIsAddedJoinsTheProject() async throws {
    let watcher = try watch(folder.write(card(), to: "Card.swift"))
    defer { watcher.process.terminate() }
    try await finishRound(1, of: watcher)
    try save(#"let word = "Hallo""#, to: "Words.swift")
    try await finishRound(2, of: watcher)
    try save(card("Text(word)"), to: "Card.swift")
    #expect(try await picture(afterRound: 3, of: watcher).contains("Hallo"))
  }

  @Test func theCellsAreShownBeforeTheMapIsMade() async throws {
    let source = """
      import SwiftUI
      struct Card: View {
        @Environment(\\.dynamicTypeSize) var size
        var body: some View { let _ = precondition(size != .accessibility4); Text("Hello") }
      }
      #Preview { Card() }
      """
    let file = try folder.write(source, to: "Card.swift")
    let watcher = try Program(["render", file, "--watch", "--format", "svg", "--out", folder["out"]] + small)
    defer { watcher.process.terminate() }
    try await finishRound(1, of: watcher)
    let sheet = try folder.text("out/Card.svg")
    #expect(sheet.contains("Hello") && sheet.contains("A draft: the map is not ready yet."))
    #expect(watcher.errors.ranges(of: "error: The preview 'Card' crashed").count == 1)
  }

  @Test func aGalleryAnnouncesEachNewIndex() async throws {
    let file = try folder.write(card(), to: "Card.swift")
    let watcher = try Program(["gallery", file, "--watch", "--os", "18", "--out", folder["site"]] + small)
    defer { watcher.process.terminate() }
    try await finishRound(1, of: watcher)
    let first = try folder.text("site/index.stamp.js")
    try save(card(#"Text("Hallo")"#), to: "Card.swift")
    try await finishRound(2, of: watcher)
    let second = try folder.text("site/index.stamp.js")
    let stamp = try #require(second.firstMatch(of: /"[0-9a-f]+"/)).output
    #expect(first != second)
    #expect(try folder.text("site/index.html").contains("if (current != \(stamp)) location.reload()"))
  }
}
