import Testing

@testable import Proofsheet

/// A sweep that places one tree at many widths, against one that builds it anew for each.
@MainActor struct KeptTreeTests {
  private final class Counter {
    var bodies = 0
  }

  private struct Counted<Content: View>: View {
    let counter: Counter
    @ViewBuilder let content: Content

    var body: some View {
      let _ = counter.bodies += 1
      content
    }
  }

  private struct Measuring: View {
    @State private var width: CGFloat = 0

    var body: some View {
      Text(verbatim: "\(width)").frame(maxWidth: .infinity)
        .onGeometryChange(for: CGFloat.self, of: \.size.width) { width = $0 }
    }
  }

  /// What it shows depends on all that it has seen since it appeared.
  private struct Remembering<Narrow: View, Wide: View>: View {
    let narrow: Narrow
    let wide: Wide
    @State private var widths: [CGFloat] = []
    @State private var appearances = 0

    var body: some View {
      VStack {
        Text(verbatim: "\(widths) \(appearances)")
        if widths.max() ?? 0 > 400 { wide } else { narrow }
        GeometryReader { proxy in Color.clear.onAppear { widths.append(proxy.size.width) } }.frame(height: 1)
      }
      .onAppear { appearances += 1 }
    }
  }

  /// Makes its content anew in each pass.
  private struct Maker<Content: View>: View {
    let make: () -> Content

    var body: some View { make() }
  }

  private struct Loading: View {
    @State private var text = "Waiting"

    var body: some View { Text(text).task { text = "Loaded, and long enough to wrap in a narrow cell" } }
  }

  /// Expects the same cells both ways, and returns how often the sweep ran the root's body.
  @discardableResult private func bodies(
    of view: some View, widths: [CGFloat] = [320, 599, 200, 413, 414, 321], comment: Comment = ""
  ) throws -> Int {
    let counter = Counter()
    func studio(_ counter: Counter) throws -> Studio {
      var proof = Proof("test") { Counted(counter: counter) { view } }
      proof.onWarning = { _ in }
      proof.runOptions.mayHaveClasses = false
      return try Studio(proof, Matrix(widths: widths, typeSizes: [.large]))
    }
    let sweeping = try studio(counter)
    let launching = try studio(Counter())
    for variant in try sweeping.variants() {
      let kept = try sweeping.probedCell(variant).elements.map { "\($0.frame) \($0.text?.string ?? "")" }
      let fresh = try launching.cell(variant).elements.map { "\($0.frame) \($0.text?.string ?? "")" }
      #expect(kept == fresh, "\(comment) at \(variant.width)")
    }
    return counter.bodies
  }

  @Test func randomViewsGiveTheSameCells() throws {
    for seed in 0..<60 {
      var views = RandomViews(seed: seed, oddLengths: [230, 310])
      try bodies(of: views.view(depth: 3), comment: "seed \(seed)")
    }
  }

  @Test func aBodyRunsOnceUnlessItDependsOnTheWidth() throws {
    #expect(try bodies(of: Text("Name").padding()) == 1)
    #expect(try bodies(of: GeometryReader { Text(verbatim: "\($0.size.width)") }.frame(height: 40)) == 1)
    #expect(try bodies(of: Color.red.frame(height: 9).containerRelativeFrame(.horizontal)) == 6)
  }

  @Test func aTreeIsKeptAfterItsTasksHaveRun() throws {
    #expect(try bodies(of: Loading()) == bodies(of: Loading(), widths: [320]))
  }

  @Test func aKeptTreeGoesWithItsSweep() throws {
    weak var captured: Counter?
    do {
      let proof = Proof("test") {
        let counter = Counter()
        captured = counter
        return Text("A").onChange(of: 1) { counter.bodies += 1 }
      }
      let studio = try Studio(proof, Matrix(widths: [320, 330], typeSizes: [.large]))
      for variant in try studio.variants() { _ = try studio.probedCell(variant) }
      #expect(captured != nil)
    }
    #expect(captured == nil)
  }

  @Test func aViewThatStoresItsWidthIsBuiltOnceMoreAtEach() throws {
    let few = try bodies(of: Measuring(), widths: [320, 330])
    #expect(try bodies(of: Measuring(), widths: [320, 330, 340, 350, 360]) == few + 3)
  }

  @Test func randomViewsThatRememberWidthsGiveTheSameCells() throws {
    for seed in 0..<30 {
      var views = RandomViews(seed: seed, oddLengths: [230, 310])
      let view = Remembering(narrow: views.view(depth: 2), wide: views.view(depth: 2))
      try bodies(of: view, comment: "seed \(seed)")
      try bodies(of: List { view }.preferredColorScheme(.dark), comment: "seed \(seed)")
    }
  }

  @Test func anObjectInStateIsMadeAnewForEachWidth() throws {
    struct Collecting: View {
      @State private var widths = NSMutableArray()
      @State private var count = 0

      var body: some View {
        Text(verbatim: "\(count)").frame(maxWidth: .infinity).onGeometryChange(for: CGFloat.self, of: \.size.width) {
          widths.add($0)
          count = widths.count
        }
      }
    }
    try bodies(of: Maker { Collecting() })
  }

  @Test func aViewThatUsesChanceOrTimeAtSomeWidthsIsLaunchedAtEach() throws {
    try bodies(of: Remembering(narrow: Text("Narrow"), wide: Loading()))
    try bodies(
      of: Remembering(narrow: Text("Narrow"), wide: GeometryReader { _ in Text("\(Int.random(in: 0..<999))") }))
  }

  @Test func aListIsBuiltAgainOnlyWhereItsMarginsChange() throws {
    let list = NavigationStack { List { Toggle("Wi-Fi", isOn: .constant(true)) }.navigationTitle("Settings") }
    #expect(try bodies(of: list, widths: [320, 340, 360, 500, 520, 540]) == 2)
  }

  @Test func whatIsBuiltDuringPlacingSeesTheNewWidth() throws {
    try bodies(of: GeometryReader { _ in List { Text("Row") } })
    try bodies(of: Text("Root").sheet(isPresented: .constant(true)) { NavigationStack { List { Text("Row") } } })
    try bodies(of: List { Text("Row") }.overlay { Text(String(repeating: "Nothing is here yet. ", count: 30)) })
  }
}
