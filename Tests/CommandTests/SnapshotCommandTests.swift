import Foundation
import Testing

struct SnapshotCommandTests {
  private func file(_ previews: String...) -> String { (["import SwiftUI"] + previews).joined(separator: "\n") }

  private func snapshot(_ line: String, in workspace: Workspace) async throws -> Outcome {
    try await workspace.run(
      "snapshot \(line) --widths 320 --type-sizes large", environment: ["SNAPSHOT_ARTIFACTS": ".artifacts"])
  }

  private func twins() throws -> Workspace {
    try Workspace(project: [
      "Home/Row.swift": file(#"#Preview { Text("home") }"#), "Shop/Row.swift": file(#"#Preview { Text("shop") }"#),
    ])
  }

  private let format1 = Data("proofsheet layout 1\ncell 320 × 1\n".utf8)

  @Test func oneCauseIsToldOnceAndARenameIsRecognised() async throws {
    func cards(padding: Int, note: String) -> Data {
      let card = """
        @ViewBuilder func card(_ title: String) -> some View {
          Text(title)
            .padding(.top, \(padding))
            .padding(.leading, 4)
        }
        """
      let previews = [#"#Preview("Tea") { card("Tea") }"#, #"#Preview("Cake") { card("Cake") }"#]
      return Data(file(card, previews[0], previews[1], "#Preview(\"\(note)\") { Text(\"Open\") }").utf8)
    }
    let workspace = try Workspace(project: [:])
    try workspace.write(cards(padding: 16, note: "Note"), to: "Card.swift")
    _ = try await snapshot("Card.swift", in: workspace)
    try workspace.write(cards(padding: 20, note: "Hours"), to: "Card.swift")
    #expect(
      try await snapshot("Card.swift --record never --prune", in: workspace).outputLines.prefix(5) == [
        "2 snapshots differ, for 1 cause:", "  - padding 16 became 20 at Card.swift:4",
        "    in 'Tea' and 'Cake' (w320-large)", "    see .artifacts/Card/Tea.w320-large.difference.png",
        "'Note' was renamed 'Hours', and looks the same in 1 cell. Record it under that name.",
      ])
    #expect(workspace.names(in: "__Snapshots__/Card").contains("Note.w320-large.png"))
  }

  @Test func filesOfOneNameShareNothing() async throws {
    let workspace = try twins()
    _ = try await snapshot(". --snapshots refs", in: workspace)
    #expect(workspace.names(in: "refs") == ["Row@Home", "Row@Shop"])
    #expect(try await snapshot("Shop --snapshots refs --prune", in: workspace).output == "1 passed, 0 failed\n")
    #expect(try await snapshot("Home --snapshots refs", in: workspace).output == "1 passed, 0 failed\n")
    for folder in ["Home", "Shop"] {
      try workspace.write(Data(file(#"#Preview { Text("new") }"#).utf8), to: "\(folder)/Row.swift")
    }
    _ = try await snapshot(". --snapshots refs", in: workspace)
    #expect(workspace.names(in: ".artifacts") == ["Row@Home", "Row@Shop", "report.html"])
  }

  @Test func aLaterTwinLeavesTheFirstItsFolder() async throws {
    let workspace = try Workspace(project: ["Home/Row.swift": file(#"#Preview { Text("home") }"#)])
    _ = try await snapshot(". --snapshots refs", in: workspace)
    try workspace.write(Data(file(#"#Preview { Text("shop") }"#).utf8), to: "Shop/Row.swift")
    _ = try await snapshot("Shop --snapshots refs --prune", in: workspace)
    #expect(workspace.names(in: "refs") == ["Row", "Row@Shop"])
    #expect(try await snapshot(". --snapshots refs", in: workspace).output == "2 passed, 0 failed\n")
  }

  @Test func aReferenceThatMayBeATwinsIsReadAndNeverReplaced() async throws {
    let workspace = try Workspace(project: ["Home/Row.swift": file(#"#Preview { Text("home") }"#)])
    _ = try await snapshot(". --snapshots refs", in: workspace)
    let path = "refs/Row/Row.w320-large.layout.txt"
    let ownerless = Data(
      String(decoding: try workspace.read(path), as: UTF8.self).replacing("# preview", with: "#").utf8)
    try workspace.write(ownerless, to: path)
    try workspace.write(Data(file(#"#Preview { Text("shop") }"#).utf8), to: "Shop/Row.swift")
    _ = try await snapshot(". --snapshots refs --record failed --prune", in: workspace)
    #expect(try workspace.read(path) == ownerless)
    #expect(try await snapshot(". --snapshots refs", in: workspace).output == "2 passed, 0 failed\n")
  }

  @Test func aReferenceOfFormat1IsPrunedOnlyIfItsFileIsCertain() async throws {
    let workspace = try twins()
    try workspace.write(Data("func test() { assertSnapshots(of: Row()) }".utf8), to: "RowTests.swift")
    let kept = ["refs/Row/Old.layout.txt", "__Snapshots__/RowTests/test.layout.txt"]
    for path in kept + ["Home/__Snapshots__/Row/Old.layout.txt"] { try workspace.write(format1, to: path) }
    _ = try await snapshot(". --snapshots refs --prune", in: workspace)
    let lines = try await snapshot(". --prune", in: workspace).outputLines
    #expect(lines.filter { $0.hasPrefix("Deleted") } == ["Deleted: Home/__Snapshots__/Row/Old.layout.txt"])
    for path in kept { #expect(try workspace.read(path) == format1) }
  }

  @Test func theReferencesOfADeletedFileAreOnlyListed() async throws {
    let workspace = try Workspace(project: [
      "A.swift": file(#"#Preview { Text("a") }"#), "B.swift": file(#"#Preview { Text("b") }"#),
    ])
    _ = try await snapshot(". --storage text", in: workspace)
    try FileManager.default.removeItem(at: workspace.folder.appending(path: "B.swift"))
    #expect(
      try await snapshot(". --storage text --prune", in: workspace).outputLines == [
        "Left over: __Snapshots__/B/B.w320-large.layout.txt",
        "Their source files are gone. --prune leaves them, so delete them yourself.", "1 passed, 0 failed",
      ])
    #expect(workspace.names(in: "__Snapshots__/B").count == 1)
  }

  @Test(arguments: ["Text(oops) }", "Text(\"a\")"]) func aNameStaysWhenItsTwinFails(broken: String) async throws {
    let workspace = try Workspace(project: [
      "A.swift": file("#Preview(\"Default\") { \(broken)"), "B.swift": file(#"#Preview("Default") { Text("b") }"#),
    ])
    let outcome = try await workspace.run("render . --cells --format svg --widths 320 --type-sizes large")
    #expect(outcome.outputLines == ["output/Default-2.w320-large.svg"])
  }

  @Test func pagesThatASheetNoLongerHasAreStale() async throws {
    let workspace = try Workspace(card: #"#Preview { Text("a") }"#)
    let render = "render Card.swift --format png --no-guides --widths 320 --type-sizes large"
    _ = try await workspace.run(render)
    for name in ["Card.page2.png", "Card.page2.svg", "Other.page2.png"] {
      try workspace.write(Data(), to: "output/" + name)
    }
    #expect(try await workspace.run(render + " --verify").outputLines.first == "Out of date: output/Card.page2.png")
    _ = try await workspace.run(render)
    #expect(workspace.names(in: "output") == ["Card.page2.svg", "Card.png", "Other.page2.png"])
  }
}
