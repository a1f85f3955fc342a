import Foundation
import Testing

struct CompareCommandTests {
  private let compare = "compare . --base HEAD --widths 320 --type-sizes large"

  private static let card = """
    import SwiftUI
    struct Card: View {
      var body: some View {
        ViewThatFits {
          HStack(spacing: 0) { Color.red.frame(width: Size.tile, height: 9); Color.blue.frame(width: 200, height: 9) }
          VStack { Color.red.frame(height: 9); Color.blue.frame(height: 9) }
        }
      }
    }
    #Preview("Card") { Card() }
    """

  private static let note = "import SwiftUI\n#Preview(\"Note\") { Text(\"Open daily\") }\n"

  private func repository(_ files: [String: String]) throws -> Workspace {
    let workspace = try Workspace(files.merging([".gitignore": "output\n.*out\n.*err\nSecret.swift\n"]) { $1 })
    try git("init -q -b main", in: workspace)
    try git("add -A", in: workspace)
    try git("-c user.name=Test -c user.email=test@example.com -c commit.gpgSign=false commit -qm Base", in: workspace)
    return workspace
  }

  private func git(_ line: String, in workspace: Workspace) throws {
    let process = Process()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = ["git", "-C", workspace.folder.path] + line.split(separator: " ").map(String.init)
    let ended = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in ended.signal() }
    try process.run()
    ended.wait()
    try #require(process.terminationStatus == 0)
  }

  private func write(_ text: String, to path: String, in workspace: Workspace) throws {
    try workspace.write(Data(text.utf8), to: path)
  }

  /// The row needs its two tiles: 200 + 200 pt, and then 220 + 200.
  @Test func aBreakpointThatNoCellShowsIsReportedAndOtherFilesAreSkipped() async throws {
    let workspace = try repository([
      "Card.swift": Self.card, "Note.swift": Self.note, "Size.swift": "enum Size { static let tile = 200.0 }",
    ])
    let index = try workspace.read(".git/index")
    let names = workspace.names(in: ".git")
    let same = try await workspace.run(compare)
    #expect(same.status == 0)
    #expect(same.outputLines.first == "Nothing changed. Skipped 2 files whose inputs are the same.")

    try write("enum Size { static let tile = 220.0 }", to: "Size.swift", in: workspace)
    let outcome = try await workspace.run(compare)
    #expect(outcome.status == 1)
    #expect(
      outcome.outputLines == [
        "- the breakpoint (column to row) moved from 400 to 420 pt at large, and 11 other type sizes changed too",
        "  in 'Card'", "Previews: 1 changed. Skipped 1 file whose inputs are the same.", "output/summary.md",
        "output/report.html",
      ])
    #expect(try workspace.read(".git/index") == index)
    #expect(workspace.names(in: ".git") == names)
  }

  @Test func previewsAreChangedAddedRemovedOrRenamed() async throws {
    func previews(_ pairs: KeyValuePairs<String, String>) -> String {
      "import SwiftUI\n" + pairs.map { "#Preview(\"\($0)\") { Text(verbatim: \"\($1)\") }\n" }.joined()
    }
    let workspace = try repository(["A.swift": previews(["Tea": "Tea", "Note": "Open", "Old": "Old", "Same": "S"])])
    let edited = previews(["Tea": "<b>@team `x`", "Hours": "Open", "Same": "S", "New": "New"])
    try write(edited, to: "A.swift", in: workspace)
    let outcome = try await workspace.run(compare + " --json")
    let document = try JSONSerialization.jsonObject(with: Data(outcome.output.utf8)) as? [String: Any]
    let changes = try #require(document?["changes"] as? [[String: Any]])
    #expect(
      changes.map { "\($0["preview"] ?? "") \($0["status"] ?? "")" } == [
        "Tea changed", "Hours renamed", "New added", "Old removed",
      ])
    let summary = String(decoding: try workspace.read("output/summary.md"), as: UTF8.self)
    #expect(summary.contains("\n- `` 'Tea' became '<b>@team `x`' `` at `A.swift:2`, in `Tea` (w320-large)\n"))
    let report = String(decoding: try workspace.read("output/report.html"), as: UTF8.self)
    #expect(report.contains("&lt;b&gt;@team") && !report.contains("<b>"))
  }

  @Test func aNewUnnamedPreviewChangesNoOther() async throws {
    let old = "#Preview { Text(\"old\") }"
    let workspace = try repository(["A.swift": "import SwiftUI\n" + old])
    try write("import SwiftUI\n#Preview { Text(\"new\") }\n" + old, to: "A.swift", in: workspace)
    #expect(
      try await workspace.run(compare).outputLines.prefix(2) == [
        "- 'A 2' in 'A.swift' was renamed from 'A'", "- 'A' in 'A.swift' was added",
      ])
  }

  @Test func codeThatOnlyAStepReachesIsAnInput() async throws {
    let list = """
      import SwiftUI
      // proofsheet:do tap Open
      #Preview { NavigationStack { NavigationLink("Open") { Detail() } } }
      """
    func detail(_ text: String) -> String {
      "import SwiftUI\nstruct Detail: View { var body: some View { Text(\"\(text)\" + secret) } }"
    }
    let workspace = try repository([
      "List.swift": list, "Detail.swift": detail("A"), "Secret.swift": "let secret = \"!\"",
    ])
    try write(detail("B"), to: "Detail.swift", in: workspace)
    #expect(try await workspace.run(compare).outputLines.first == "- 'A!' became 'B!' at Detail.swift:2")
  }

  @Test func aChangedResourceIsAnInput() async throws {
    let strings = "en.lproj/Localizable.strings"
    let workspace = try repository(["Note.swift": Self.note, strings: #""Open daily" = "Open";"#])
    try write(#""Open daily" = "Shut";"#, to: strings, in: workspace)
    #expect(try await workspace.run(compare).outputLines.first == "- 'Open' became 'Shut' at Note.swift:2")
  }

  @Test func aPreviewThatNoLongerBuildsIsNotTakenForRemoved() async throws {
    let workspace = try repository(["Note.swift": Self.note])
    try write("import SwiftUI\n#Preview(\"Note\") { Text(oops) }", to: "Note.swift", in: workspace)
    let outcome = try await workspace.run(compare)
    #expect(outcome.status == 2)
    #expect(outcome.outputLines.first == "Previews: 1 could not be drawn.")
    let summary = String(decoding: try workspace.read("output/summary.md"), as: UTF8.self)
    #expect(summary.contains("### Could not be drawn\n\n    'Note.swift' could not be built:\n    Note.swift:2:"))
  }

  @Test func aBaseThatIsNotThereGetsTheNextStep() async throws {
    let workspace = try repository(["Note.swift": Self.note])
    #expect(
      try await workspace.run("compare .").log
        == "error: 'compare' needs a revision to compare with. Add --base main, or --base HEAD.\n")
    #expect(
      try await workspace.run("compare . --base mian").log
        == "error: There is no revision 'mian'. Did you mean 'main'?\n")
    try git("clone -q --depth 1 file://\(workspace.folder.path) shallow", in: workspace)
    #expect(
      try await workspace.run("compare shallow --base HEAD~1").log
        == "error: This clone is shallow, and lacks 'HEAD~1'. Run 'git fetch --unshallow' and fetch that branch, "
        + "or give actions/checkout 'fetch-depth: 0'.\n")
    #expect(workspace.names(in: "output") == [])
  }
}
