import Foundation
import Testing

struct FindingCommandTests {
  private let cell = "--widths 320 --type-sizes large"
  private let cut = #"Text("A long heading").fixedSize().frame(width: 40).clipped()"#

  private func card(_ body: String, _ files: [String: String] = [:]) throws -> Workspace {
    try Workspace(project: files.merging(["Card.swift": "import SwiftUI\n" + body]) { $1 })
  }

  @Test func previewsShareAFindingAndGitHubGetsAnAnnotation() async throws {
    let workspace = try card(
      "struct A: View { var body: some View { \(cut) } }\n#Preview(\"One\") { A() }\n#Preview(\"Two\") { A() }")
    let outcome = try await workspace.run("check Card.swift \(cell) --github")
    #expect(outcome.status == 1)
    #expect(
      outcome.outputLines == [
        "::error file=Card.swift,line=2,title=clipped::“A long heading” loses 37 pt to a clip in 'One'%0Aat large: 320 pt"
          + "%0Aalso in 'Two'%0Ahint: Let the clipped view grow: use maxWidth for a fixed width.",
        "1 error and 0 warnings in 2 previews.",
      ])
  }

  @Test(arguments: [
    ("ignore: Clipped, overlap -- meant", 0, "The waiver of 'overlap' waives nothing"),
    ("ignore(truncated)", 1, "The waiver of 'truncated' waives nothing in the cells that were checked."),
    ("ignore cliped", 1, "The waiver names 'cliped', which is no kind. Did you mean 'clipped'?"),
    ("ignore: it is meant", 1, "The waiver names no kind, so it waives nothing."),
    ("ignroe clipped", 1, "'proofsheet:ignroe' is no waiver. Did you mean 'ignore'?"),
  ])
  func aWaiverWaivesOnlyWhatItNames(comment: String, status: Int32, warning: String) async throws {
    let outcome = try await card("#Preview { \(cut) }  // proofsheet:\(comment)").run("check Card.swift \(cell)")
    #expect(outcome.status == status)
    #expect(outcome.output.contains("Card.swift:2: warning: " + warning), "\(outcome.output)")
  }

  /// This is format 1, which every later release must read.
  private let baseline = #"""
    {"version": 1, "findings": [
      {"file": "Card.swift", "kind": "clipped", "code": "#Preview { Text(\"A long heading\").fixedSize().frame(width: 40).clipped() }", "subject": "A long heading"}
    ]}

    """#

  @Test func aBaselineAcceptsItsFindingsWhereverTheyMove() async throws {
    let workspace = try card("#Preview { \(cut) }")
    try await workspace.run("check Card.swift \(cell) --write-baseline known.json").expect(
      status: 0, errors: "Wrote 1 finding to 'known.json'.")
    try await workspace.run("audit Card.swift --write-baseline known.json").expect(
      status: 0, errors: "Wrote 0 findings to 'known.json'.")
    #expect(String(decoding: try workspace.read("known.json"), as: UTF8.self) == baseline)

    let moved = try card(
      "\n\n#Preview {\n  \(cut)\n}", ["known.json": "\u{FEFF}" + baseline.replacing("\n", with: "\r\n")])
    #expect(
      try await moved.run("check Card.swift \(cell) --baseline known.json").output
        == "No new faults in 1 preview. The baseline accepts 1.\n")
    let doubled = try card("#Preview { \(cut) }\n#Preview { \(cut) }", ["known.json": baseline])
    #expect(try await doubled.run("check Card.swift \(cell) --baseline known.json").status == 1)
    try await card("#Preview { Text(\"A\") }", ["known.json": baseline]).run(
      "check Card.swift \(cell) --baseline known.json"
    )
    .expect(status: 0, errors: "The baseline has 1 finding that no longer shows. Renew it with --write-baseline.")
  }

  @Test func aFileThatIsNoBaselineIsNotOverwritten() async throws {
    let workspace = try card("#Preview { \(cut) }", ["notes.json": "[]"])
    try await workspace.run("check Card.swift --write-baseline notes.json")
      .expectRefusal("'notes.json' is not a baseline. Mend it, or delete it and write it again with --write-baseline.")
    try await workspace.run("check Card.swift --baseline none.json")
      .expectRefusal("The baseline 'none.json' cannot be read. Write one with --write-baseline.")
  }

  @Test func theAuditFindsWhatATableLacks() async throws {
    let catalog = """
      {"sourceLanguage": "en", "strings": {"Brand": {"shouldTranslate": false},
        "Home": {"localizations": {"de": {"stringUnit": {"value": "Start"}}}}}}
      """
    let view = """
      #Preview { NavigationStack { List {
        Text("Home"); Text("Brand"); Text("\\(3)"); Text(verbatim: "Name")
        Text("Away")
        Text(String(localized: "Later"))
      }.searchable(text: .constant("")).toolbar { EditButton() } } }
      """
    let outcome = try await card(view, ["Localizable.xcstrings": catalog]).run(
      "audit Card.swift --locales en,de-AT --out audit")
    #expect(
      outcome.outputLines.filter { $0.contains("[") } == [
        "Card.swift:4: warning: “Away” has no translation for de-AT in 'Card' [untranslated]",
        "Card.swift:5: warning: “Later” has no translation for de-AT in 'Card' [untranslated]",
      ])
    #expect(outcome.output.contains("reading order: audit/Card.reading-order.png"))
  }

  @Test func anOutlineHasWhatWasWrittenAndTheReadingOrder() async throws {
    let view = """
      struct Row: View {
        var body: some View {
          VStack(spacing: 0) {
            Color.red.frame(width: 40, height: 10).accessibilityLabel("Late")
            Button {} label: { Color.black.frame(width: 40, height: 30) }.accessibilityLabel("Stop")
          }
          .padding(10)
        }
      }
      #Preview { Row() }
      """
    #expect(
      try await card(view).run("layout Card.swift --outline --widths 60 --type-sizes large").output == """
        Card: 60 pt, large (60 × 60)
          Row  60 × 60 at 0, 0  Card.swift:4
            VStack  40 × 40 at 10, 10  Card.swift:4
              View  40 × 10 at 10, 10  label "Late"  Card.swift:5
                Color  40 × 10 at 10, 10  color #ff3b30  Card.swift:5
              Button  40 × 30 at 10, 20  label "Stop"  Card.swift:6
                Color  40 × 30 at 10, 20  color #000000  Card.swift:6
          Reading order:
            1. Late
            2. Stop, button

        """)
  }
}
