import Foundation
import Testing

/// Users' code runs in a child process, so whatever it does, the other previews are still drawn.
struct MisbehavingPreviewTests {
  /// Renders `body`, on line 3, between two sound previews.
  private func render(_ body: String, declaring declarations: String = "", options: String = "") async throws -> Outcome
  {
    let workspace = try Workspace(
      card: """
        #Preview("Before") { Color.red }
        #Preview("Bad") { \(body) }
        #Preview("After") { Color.blue }
        \(declarations)
        """)
    let outcome = try await workspace.run("render Card.swift --cells --format png --height 20 \(oneCell) \(options)")
    #expect(outcome.outputLines == ["output/Before.w320-h20-large.png", "output/After.w320-h20-large.png"])
    #expect(workspace.names(in: "output") == ["After.w320-h20-large.png", "Before.w320-h20-large.png"])
    return outcome
  }

  @Test func crashIsNamedWithItsCause() async throws {
    try await render("Text(title())", declaring: #"func title() -> String { fatalError("no title") }"#).expect(
      status: 3, errors: "Card.swift:3: error: The preview 'Bad' crashed: Previews/Card.swift:5: Fatal error: no title")
  }

  @Test func exitIsACrash() async throws {
    try await render("Text(title())", declaring: "func title() -> String { exit(0) }").expect(
      status: 3, errors: "Card.swift:3: error: The preview 'Bad' crashed: it exited with status 0.")
  }

  /// The limit leaves the sound previews time on a busy machine.
  @Test func endlessLoopRunsOutOfTime() async throws {
    try await render(
      "Text(title())", declaring: "func title() -> String { while true { usleep(1000) } }", options: "--timeout 3"
    )
    .expect(
      status: 3,
      errors: "Card.swift:3: error: The preview 'Bad' ran out of time: one cell took more than 3 s. "
        + "Look for an endless loop, or raise --timeout.")
  }

  @Test func endlessAllocationIsStopped() async throws {
    let hog = "func title() -> String { while true { memset(malloc(1 << 24), 1, 1 << 24) } }"
    try await render("Text(title())", declaring: hog, options: "--timeout 100").expect(
      status: 3,
      errors: "Card.swift:3: error: The preview 'Bad' ran out of memory: it took more than 2 GB. "
        + "Look for data that grows without end.")
  }

  @Test func aSlowRunShowsProgressInALog() async throws {
    let workspace = try Workspace(card: #"#Preview { let _ = poll(nil, 0, 3_000); Text("A") }"#)
    #expect(try await workspace.run("layout Card.swift \(oneCell)").log.contains(/^\w.+… \(\d+ s\)\n/))
  }

  @Test func controlCharactersReachNoLog() async throws {
    let source = #"#Preview("::a\n::b") { let _ = print("\u{1B}[2J\r\n::c"); Text(verbatim: "\u{07}\u{9B}") }"#
    let outcome = try await Workspace(card: source).run("layout Card.swift \(oneCell)")
    #expect(outcome.output.hasPrefix(#"\::a\n::b: "#))
    #expect(outcome.output.contains(#"text "\u0007\u009b""#))
    #expect(outcome.errors.contains(#"\u{1B}[2J\u{D}\#n\::c"#))
  }

  @Test func endlessRecursionInAFunction() async throws {
    try await render("Text(title())", declaring: #"func title() -> String { title() + "!" }"#).expect(
      status: 3,
      errors:
        "Card.swift:3: error: The preview 'Bad' crashed: it ran out of stack or used bad memory. Look for endless recursion."
    )
  }

  @Test func bodyThatContainsItself() async throws {
    try await render("Loop()", declaring: "struct Loop: View { var body: some View { VStack { Loop() } } }").expect(
      status: 2,
      errors: "Card.swift:3: error: The preview 'Bad' failed: Views are nested more than 1000 deep at Card.swift:5. "
        + "Look for a body that contains itself.")
  }

  @Test func printingGoesToStandardErrorOnce() async throws {
    let outcome = try await Workspace(card: #"#Preview { let _ = print("{ noise"); Text("A") }"#)
      .run("layout Card.swift --json --widths 320,400 --type-sizes large")
    outcome.expect(status: 0, errors: "{ noise")
    #expect(try outcome.cells().map(\.texts) == [["A"], ["A"]])
  }

  @Test func stateThatNeverSettlesIsNamed() async throws {
    let workspace = try Workspace(
      card: """
        struct Restless: View {
          @State var count = 0
          var body: some View { Text("A").onChange(of: count, initial: true) { count += 1 } }
        }
        #Preview { Restless() }
        """)
    try await workspace.run("layout Card.swift \(oneCell)").expect(
      status: 0,
      errors: "Card.swift:4: warning: 'count' of Restless still changes after 32 passes, so the last one is drawn. "
        + "Look for an action that changes what it measures, or adds rows as they appear.")
  }
}
