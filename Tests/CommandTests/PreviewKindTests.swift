import Foundation
import Testing

struct PreviewKindTests {
  private func layOut(_ source: String, options: String = oneCell) async throws -> [Outcome.Cell] {
    let outcome = try await Workspace(card: source).run("layout Card.swift --json \(options)")
    outcome.expect(status: 0)
    return try outcome.cells()
  }

  @Test func providerGivesAPreviewForEachView() async throws {
    let cells = try await layOut(
      """
      struct Card_Previews: PreviewProvider {
        static var previews: some View {
          Group {
            Text("one").previewDisplayName("First").previewLayout(.fixed(width: 200, height: 50))
            ForEach(["two", "three"], id: \\.self) { Text($0).previewDisplayName($0).previewLayout(.fixed(width: 90, height: 40)) }
          }
        }
      }
      """, options: "--type-sizes large")
    #expect(cells.map(\.preview) == ["First", "two", "three"])
    #expect(cells.map(\.texts) == [["one"], ["two"], ["three"]])
    #expect(cells.map(\.width) == [200, 90, 90])
  }

  @Test func aHelpersPreviewsAreUnrolledAndGoByTheListedName() async throws {
    let cells = try await layOut(
      """
      struct Scheme: View {
        @Environment(\\.colorScheme) var scheme
        var body: some View { Text(verbatim: "\\(scheme)"); Text("more") }
      }
      struct Both<Subject: View>: View {
        let subject: Subject
        var body: some View {
          subject.previewDisplayName("Day")
          subject.preferredColorScheme(.dark).previewDisplayName("Night")
        }
      }
      struct Card_Previews: PreviewProvider { static var previews: some View { Both(subject: Scheme()) } }
      #Preview("Other") { Text("other") }
      """, options: "--preview Card \(oneCell)")
    #expect(cells.map { [$0.preview] + $0.texts } == [["Day", "light", "more"], ["Night", "dark", "more"]])
  }

  @Test func previewableStateSettlesAndStartsAfreshInEachCell() async throws {
    let cells = try await layOut(
      """
      #Preview {
        @Previewable @State var count = 1
        Text("\\(count)").onAppear { count += 1 }
      }
      """, options: "--widths 320,400 --type-sizes large")
    #expect(cells.map(\.texts) == [["2"], ["2"]])
  }

  @Test func entryDeclaresAnEnvironmentValue() async throws {
    let cells = try await layOut(
      """
      extension EnvironmentValues {
        @Entry var unit = "km"
        @Entry var note: String?
      }
      struct Unit: View {
        @Environment(\\.unit) var unit
        @Environment(\\.note) var note
        var body: some View { Text(unit + (note ?? "")) }
      }
      #Preview { VStack { Unit(); Unit().environment(\\.unit, "mi").environment(\\.note, "!") } }
      """)
    #expect(cells.map(\.texts) == [["km", "mi!"]])
  }

  @Test func namesAreMadeUniqueAndInactivePreviewsSkipped() async throws {
    let cells = try await layOut(
      """
      #Preview { Text("a") }
      #if DEBUG
      #Preview { Text("b") }
      #else
      #Preview { Text("never") }
      #endif
      #Preview("Named") { Text("c") }
      """)
    #expect(cells.map { [$0.preview] + $0.texts } == [["Card", "a"], ["Card 2", "b"], ["Named", "c"]])
  }
}
