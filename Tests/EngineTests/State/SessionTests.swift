import Testing

@testable import Proofsheet
@testable import SwiftUI

@MainActor struct SessionTests {
  private struct Mood: ButtonStyle {
    @State private var isHovered = false

    func makeBody(configuration: Configuration) -> some View { Text(isHovered ? "hovered" : "at rest") }
  }

  private struct SchemeName: View {
    @Environment(\.colorScheme) private var scheme

    var body: some View { Text(verbatim: "\(scheme)") }
  }

  @Test func aStylesStateIsNotItsOwners() throws {
    struct Card: View {
      @State private var isEnabled = true

      var body: some View { Button("Go") {}.buttonStyle(Mood()) }
    }
    #expect(try layOut { Card() }.texts == ["at rest"])
  }

  @Test func nestedStylesHaveTheirOwnState() throws {
    struct Numbered: PrimitiveButtonStyle {
      @State var number: Int

      func makeBody(configuration: Configuration) -> some View { Button(configuration).overlay { Text("\(number)") } }
    }
    let cell = try layOut { Button("Go") {}.buttonStyle(Numbered(number: 1)).buttonStyle(Numbered(number: 2)) }
    #expect(cell.texts == ["Go", "2", "1"])
  }

  @Test(arguments: [
    (ColorScheme.light, ColorScheme?.some(.dark), "dark"), (.dark, .light, "light"), (.dark, nil, "light"),
  ])
  func theLastPreferredSchemeHolds(first: ColorScheme, last: ColorScheme?, expected: String) throws {
    struct Root: View {
      @State var scheme: ColorScheme?
      let last: ColorScheme?

      var body: some View { SchemeName().preferredColorScheme(scheme).onAppear { scheme = last } }
    }
    let cell = try layOut { Root(scheme: first, last: last) }
    #expect(cell.texts == [expected])
    #expect("\(cell.scene.appearance)" == expected)
  }

  @Test func aPreferredSchemeReachesTheWholeWindowFromAnyDepth() throws {
    let cell = try layOut(100, 100) {
      SchemeName()
      GeometryReader { _ in Color.clear.preferredColorScheme(.dark) }
    }
    #expect(cell.texts == ["dark"])
  }

  @Test func theOutermostPreferredSchemeWins() throws {
    let cell = try layOut { VStack { SchemeName().preferredColorScheme(.light) }.preferredColorScheme(.dark) }
    #expect(cell.texts == ["dark"])
  }

  @Test func aSchemeThatNeverSettlesIsReported() throws {
    struct Contrary: View {
      @Environment(\.colorScheme) private var scheme

      var body: some View { Text("a").preferredColorScheme(scheme == .dark ? .light : .dark) }
    }
    let expected =
      "The state still changes after 32 passes, so the last one is drawn. Look for an action that changes what it measures, or adds rows as they appear."
    #expect(try messages { Contrary() } == [expected])
  }

  /// The inner space starts 30 pt from the left, and the reader 5 pt into it.
  @Test func theNearestSpaceOfANameCounts() throws {
    let cell = try layOut(200, 100) {
      GeometryReader { _ in
        GeometryReader { Text("\(Int($0.frame(in: .named("page")).minX))") }
          .padding(5).coordinateSpace(name: "page").padding(30)
      }
      .coordinateSpace(name: "page")
    }
    #expect(cell.texts == ["5"])
  }

  @Test func aSceneThatIsReadLaterStillSeesItsOwnDevice() throws {
    struct ScreenProbe: Shape {
      let log: Log

      func path(in rect: CGRect) -> Path {
        log.add("\(Int(UIScreen.main.bounds.width))")
        return Path(rect)
      }
    }
    let log = Log()
    let cells = try Proof("test") { ScreenProbe(log: log) }.cells(Matrix(widths: [320, 500], typeSizes: [.large]))
    let earlierCount = log.entries.count
    _ = cells[0].drawing()
    #expect(Set(log.entries.dropFirst(earlierCount)) == ["320"])
  }

  @Test func noRunIsCurrentOnceItsSessionHasSettled() throws {
    let outside = RunningApp.current
    _ = try layOut(123, 100) { Text("a") }
    #expect(RunningApp.current === outside)
  }

  @Test func stateOutlivesAChangeOfWidthInItsOwnSessionAlone() throws {
    struct Counter: View {
      @State private var count = 0

      var body: some View { Button("\(count)") { count += 1 } }
    }
    let studio = try Studio(Proof("test") { Counter() }, Matrix(widths: [320, 500], typeSizes: [.large]))
    let variants = try studio.variants()
    let run = try studio.launch(Stage.Placement(variant: variants[0]))
    guard case .press(let action)? = run.cell.scene.controls.first else { throw ProofsheetError("There is no button.") }
    action()
    try run.move(to: Stage.Placement(variant: variants[1]))
    #expect(run.cell.texts == ["1"])
    #expect(try studio.cell(variants[1]).texts == ["0"])
  }

  @Test func noTwoKindsOfStepLeadToTheSameState() {
    let plain: [Identity.Step] = [.container, .implicitStack, .chrome, .modifier, .memberWrapper, .body(Text.self)]
    let numbered: [Identity.Step] = (-4...40).flatMap { number -> [Identity.Step] in
      [
        .slot(number), .layer(depth: number), .branch(number), .key(number), .style(depth: number),
        .wrapper(depth: number), .property(offset: number),
      ]
    }
    let steps = plain + numbered
    #expect(Set(steps.map { Identity().entering($0).state }).count == steps.count)
  }
}
