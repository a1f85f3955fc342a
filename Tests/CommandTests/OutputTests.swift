import Foundation
import Testing

struct OutputTests {
  /// A row from 150 + 10 + 200 = 360 pt.
  private let workspace: Workspace

  init() throws {
    workspace = try Workspace(
      card: """
        @ViewBuilder var parts: some View {
          Text("Say \\"hi\\"").frame(width: 150, height: 30).accessibilityIdentifier("title")
          Color.blue.frame(width: 200, height: 10)
        }
        #Preview { ViewThatFits(in: .horizontal) { HStack(spacing: 10) { parts }; VStack(spacing: 5) { parts } } }
        """)
  }

  @Test func layoutListsFramesFromTheCellsCorner() async throws {
    let outcome = try await workspace.run("layout Card.swift --json \(oneCell)")
    outcome.expect(status: 0)
    let cell = try #require(outcome.cells().first)
    #expect((cell.preview, cell.width, cell.height, cell.typeSize) == ("Card", 320, 45, "large"))
    #expect(cell.elements.filter { $0.id == "title" }.map { [$0.x, $0.y, $0.width, $0.height] } == [[85, 0, 150, 30]])
    let text = try #require(cell.elements.first { $0.kind == "text" })
    #expect((text.text, text.lines, text.truncated) == ("Say \"hi\"", 1, false))
  }

  @Test func breakpointsAsTextAndAsJSON() async throws {
    struct Document: Decodable {
      struct Item: Decodable {
        var preview, typeSize, from, to: String
        var width: Int
      }
      var version: Int
      var breakpoints: [Item]
    }
    let line = "breakpoints Card.swift --widths 350...370 --type-sizes large"
    #expect(try await workspace.run(line).output == "Card, 350 to 370 pt\n  large  360 pt  column → row\n")
    let document: Document = try await workspace.run(line + " --json").decode()
    #expect(document.version == 1)
    #expect(
      document.breakpoints.map { [$0.preview, $0.typeSize, "\($0.width)", $0.from, $0.to] } == [
        ["Card", "large", "360", "column", "row"]
      ])
  }

  @Test func sheetIsTheSameInAnyLocale() async throws {
    let line = "render Card.swift --widths 320,400 --type-sizes large --scale 1"
    let outcome = try await workspace.run(line)
    outcome.expect(status: 0)
    #expect(outcome.outputLines == ["output/Card.png", "output/Card.svg"])
    let abroad = ["LANG": "de_DE.UTF-8", "LC_ALL": "tr_TR.UTF-8", "LANGUAGE": "zh_TW", "TZ": "Asia/Tokyo"]
    try await workspace.run(line + " --out again", environment: abroad).expect(status: 0)
    for name in ["Card.png", "Card.svg"] {
      #expect(try workspace.read("output/" + name) == workspace.read("again/" + name))
    }
  }

  /// A page is at most 4,000 pt wide, which holds two of these columns.
  @Test func wideSheetIsSplitIntoPages() async throws {
    let outcome = try await workspace.run("render Card.swift --widths 1500,1501,1502 --type-sizes large --format svg")
    outcome.expect(status: 0)
    #expect(outcome.outputLines == ["output/Card.page1.svg", "output/Card.page2.svg"])
    let cellsOnPages = try outcome.outputLines.map {
      String(decoding: try workspace.read($0), as: UTF8.self).ranges(of: ">Say ").count
    }
    #expect(cellsOnPages == [2, 1])
  }

  @Test func outputFolderThatIsAFileIsRefused() async throws {
    let outcome = try await workspace.run("render Card.swift --out Card.swift")
    #expect(outcome.status == 2)
    #expect(
      outcome.errors.wholeMatch(of: /error: Cannot write to the folder 'Card.swift': .+\. Choose another\.\n/) != nil)
  }
}
