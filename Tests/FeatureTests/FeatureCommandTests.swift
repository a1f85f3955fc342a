import Foundation
import Testing

@Suite(.serialized) struct FeatureCommandTests {
  private let folder: Scratch
  private let small = ["--widths", "200", "--type-sizes", "large"]

  init() throws { folder = try Scratch() }

  private func source(_ title: String = "Hello") -> String {
    """
    import SwiftUI
    #Preview("One") { Text("\(title)") }
    #Preview("Two") { Text("Small").font(.system(size: 9)) }
    """
  }

  @discardableResult private func run(_ command: String, _ options: String...) async throws -> Program {
    try await Program.run(
      [command, folder["Card.swift"]] + small + options, environment: ["SNAPSHOT_ARTIFACTS": folder["artifacts"]])
  }

  @Test func spacingIsLabelledWithTheConstantsThatRan() async throws {
    let source = """
      import SwiftUI
      enum Gap { static let wide: CGFloat = 16, card = 16.0 }
      enum Token: CGFloat { case small = 5 }
      extension CGFloat { static let round: CGFloat = 7 }
      extension View { func padding(_ token: Token) -> some View { padding(token.rawValue) } }
      struct Tag: View {
        var isWide = true
        var body: some View {
          HStack(spacing: isWide ? Gap.wide : 2) { Text("A"); Text("B").padding(.small) }
            .padding(Gap.card).background(.red, in: .rect(cornerRadius: .round))
        }
      }
      #Preview("One") { Tag().padding(33) }
      """
    try folder.write(source, to: "Card.swift")
    let result = try await run(
      "render", "--cells", "--annotate", "spacing", "--crop", "Tag", "--format", "svg", "--strict", "--out",
      folder["out"])
    #expect(result.status == 0, "\(result.errors)")
    let svg = try folder.text("out/One.w200-large.svg")
    for label in ["Gap.wide 16", "Gap.card 16", ".small 5", ".round 7"] { #expect(svg.contains(">\(label)<")) }
    #expect(!svg.contains(">33<"))
  }

  /// After a change that is meant, run these tests with `SNAPSHOT_TESTING_RECORD=failed`.
  @Test(arguments: ["samples", "samples/stacks"]) func theSamplesKeepTheirLayouts(path: String) async throws {
    let files = try FileManager.default.contentsOfDirectory(
      at: Program.project.appending(path: path), includingPropertiesForKeys: nil)
    let mode = ProcessInfo.processInfo.environment["SNAPSHOT_TESTING_RECORD"] ?? "never"
    let result = try await Program.run(
      ["snapshot"] + files.map(\.path).filter { $0.hasSuffix(".swift") }.sorted() + [
        "--storage", "text", "--record", mode, "--widths", "320,744", "--type-sizes", "large,accessibility3",
        "--snapshots", Program.tests.appending(path: "__Snapshots__").path,
      ])
    #expect(result.status == 0, "\(result.output)\(result.errors)")
  }

  @Test func snapshotReportsShardsAndPrunes() async throws {
    try folder.write(source(), to: "Card.swift")
    #expect(try await run("snapshot", "--shard", "1/2").output.hasSuffix("0 passed, 1 failed\n"))
    #expect(try await run("snapshot", "--shard", "2/2").status == 1)
    let stale = try folder.write("proofsheet layout 1\ncell 1 × 1", to: "__Snapshots__/Card/Old.layout.txt")
    #expect(
      try await run("snapshot").output == "Unused: \(stale)\n--prune deletes unused references.\n2 passed, 0 failed\n")
    #expect(try await run("snapshot", "--prune").output == "Deleted: \(stale)\n2 passed, 0 failed\n")
    try folder.write(source("Hallo"), to: "Card.swift")
    #expect(try await run("snapshot", "--junit", folder["junit.xml"]).status == 1)
    #expect(try folder.text("junit.xml").contains("tests=\"2\" failures=\"1\""))
    #expect(try folder.text("artifacts/report.html").contains("data:image/png;base64,"))
  }

  @Test func checkPrintsADiagnostic() async throws {
    let file = try folder.write(source(), to: "Card.swift")
    let result = try await run("check")
    #expect(result.status == 0)
    #expect(
      result.output == """
        \(file):3: warning: “Small” does not follow Dynamic Type in 'Two' [fixed-font]
          at large: 200 pt
          hint: Use a text style such as .body, or take the size from @ScaledMetric.
        0 errors and 1 warning in 2 previews.

        """)
    #expect(try await run("check", "--strict", "--out", folder["out"]).status == 1)
    #expect(folder.names(in: "out") == ["Two.1-fixed-font.png"])
    try folder.write(source() + "\r\n// proofsheet:ignore-file fixed-font\r\n", to: "Card.swift")
    #expect(try await run("check", "--strict").output == "No faults in 2 previews.\n")
  }

  @Test func aPDFIsRepeatableAndVerifyWritesNothing() async throws {
    try folder.write(source(), to: "Card.swift")
    for name in ["a", "b"] { try await run("render", "--format", "pdf", "--out", folder[name]) }
    #expect(try folder.data("a/Card.pdf") == folder.data("b/Card.pdf"))
    #expect(
      try await run("render", "--format", "pdf", "--out", folder["a"], "--verify").output == "1 file up to date.\n")
    try folder.write(source("Hallo"), to: "Card.swift")
    let result = try await run("render", "--format", "pdf", "--out", folder["a"], "--verify")
    #expect(result.status == 1)
    #expect(result.output == "Out of date: \(folder["a/Card.pdf"])\nRun the command without --verify to renew it.\n")
    #expect(try folder.data("a/Card.pdf") == folder.data("b/Card.pdf"))
  }

}
