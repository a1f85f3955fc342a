import Foundation
import Testing

struct InputTests {
  @Test(arguments: [
    ("Crad.swift", "There is no file 'Crad.swift'. Did you mean 'Card.swift'?"),
    ("Card", "There is no file 'Card'. Did you mean 'Card.swift'?"),
    ("Views/Other.swift", "There is no file 'Views/Other.swift'. Give a .swift file or a folder."),
    ("notes/a.txt", "'notes/a.txt' is not a Swift file. Give a .swift file or a folder."),
    ("notes", "There is no Swift file in 'notes'. Give a .swift file, or a folder with some."),
    ("Card.swift", "There is no preview in 'Card.swift'. Add one: #Preview { MyView() }"),
    ("Latin.swift", "'Latin.swift' is not UTF-8 text. Save it as UTF-8."),
  ])
  func unusableInput(input: String, message: String) async throws {
    let workspace = try Workspace(["Card.swift": "// #Preview { A() }\n", "notes/a.txt": ""])
    try workspace.write(Data([0x2F, 0x2F, 0xE9, 0x0A]), to: "Latin.swift")
    try await workspace.run("layout \(input)").expectRefusal(message)
  }

  @Test func compileErrorsAreAtTheUsersOwnLines() async throws {
    let workspace = try Workspace(
      card: """
        #Preview {
          @Previewable @State var count = 0
          Text(titel)
        }
        let after = missing
        """)
    let outcome = try await workspace.run("layout Card.swift")
    #expect(outcome.status == 2 && outcome.output.isEmpty)
    #expect(
      outcome.errors.contains("Card.swift:4:8: error: cannot find 'titel' in scope\n    Text(titel)\n         ^\n"))
    #expect(outcome.errors.contains("Card.swift:6:13: error: cannot find 'missing' in scope\n"))
  }

  @Test func windowsLineEndingsAndAByteOrderMarkKeepLineNumbers() async throws {
    let source =
      "\u{FEFF}import SwiftUI\r\n#Preview {\r\n  Text(\"\"\"\r\n    A\r\n    B\r\n    \"\"\").blur(radius: 1, opaque: true)\r\n}\r\n"
    let outcome = try await Workspace(["Card.swift": source]).run("layout Card.swift --json \(oneCell)")
    outcome.expect(
      status: 0,
      errors: "Card.swift:3: warning: An opaque blur is drawn with soft edges.")
    #expect(try outcome.cells().map(\.texts) == [["A\nB"]])
  }

  @Test func folderIsOneModuleWithoutManifestsOrHiddenFiles() async throws {
    let workspace = try Workspace([
      "My App/Views/Ünï \"cöde\".swift": "import SwiftUI\n#Preview { Text(greeting) }\n",
      "My App/Model.swift": "let greeting = \"Hello\"\n", "My App/Package.swift": "not Swift",
      "My App/.build/Old.swift": "not Swift",
    ])
    let outcome = try await workspace.run(["layout", "My App", "--json", "--widths", "320", "--type-sizes", "large"])
    outcome.expect(status: 0)
    #expect(try outcome.cells().map { [$0.preview] + $0.texts } == [["Ünï \"cöde\"", "Hello"]])
  }
}
