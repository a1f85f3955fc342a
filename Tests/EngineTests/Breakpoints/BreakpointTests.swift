import Testing

@testable import Proofsheet

/// Each expected width is the sum of the boxes and gaps that must fit.
@MainActor struct BreakpointTests {
  private let matrix = Matrix(widths: [200, 700], typeSizes: [.large])

  private func changes(_ content: some View) throws -> [String] {
    try Proof("test") { content }.breakpoints(matrix).map { "\($0.width): \($0.from) to \($0.to)" }
  }

  private func pair(_ first: some View, _ second: some View) -> some View {
    ViewThatFits(in: .horizontal) {
      HStack(spacing: 10) { TupleView((first, second)) }
      VStack { TupleView((first, second)) }
    }
  }

  private var nested: some View { pair(pair(Box("a", 120, 9), Box("b", 120, 9)), Box("c", 150, 9)) }
  private var grid: some View { LazyVGrid(columns: [GridItem(.adaptive(minimum: 150))]) { boxes } }
  private var boxes: some View { ForEach(0..<4) { Box("\($0)", 110 + 10 * CGFloat($0), 20) } }

  private struct BySizeClass: View {
    @Environment(\.horizontalSizeClass) private var sizeClass
    var body: some View {
      let layout = sizeClass == .regular ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())
      layout { TupleView((Box("a", 9, 9), Box("b", 9, 9))) }
    }
  }

  @Test func viewThatFitsSwitchesAtTheFirstWholeWidthThatFits() throws {
    #expect(try changes(pair(Box("a", 150, 9), Box("b", 150, 9))) == ["310: column to row"])
    #expect(try changes(pair(Box("a", 150.25, 9), Box("b", 150, 9)).padding()) == ["343: column to row"])
  }

  @Test func sizeClassSwitchesAt660() throws { #expect(try changes(BySizeClass()) == ["660: column to row"]) }

  @Test func nestedSwitchesEachHaveTheirWidth() throws {
    #expect(try Proof("test") { nested }.breakpoints(matrix).map(\.width) == [250, 410])
  }

  @Test func adaptiveGridSwitchesWithEachColumn() throws {
    #expect(
      try changes(grid) == ["308: 1 column to 2 columns", "466: 2 columns to 3 columns", "624: 3 columns to 4 columns"])
  }

  @Test func flowLayoutSwitchesWhenAViewChangesLine() throws {
    let found = try Proof("test") { FlowLayout { boxes } }.breakpoints(matrix)
    #expect(found.map(\.width) == [110 + 120, 130 + 140, 110 + 120 + 130, 500])
    #expect(found.first?.from == "column")
    #expect(found.last?.to == "row")
  }

  @Test func viewThatAppearsIsNamed() throws {
    let view = GeometryReader { proxy in
      HStack {
        Text("Title")
        if proxy.size.width > 400 { Text("Details") }
      }
    }
    #expect(try changes(view) == ["401: without “Details” to with “Details”"])
  }

  @Test func rewrappedTextIsNoBreakpoint() throws {
    let text = Text("A sentence that takes three lines when narrow, and only one when wide.").named("text")
    let cells = try Proof("test") { text }.cells(matrix)
    #expect(try cells.map { try $0.view("text").lineCount } == [3, 1])
    #expect(try changes(HStack { TupleView((text, Spacer(), Box("a", 1, 1))) }) == [])
  }

  @Test func textDrivenBreakpointIsMarked() throws {
    let long = "A title that is long enough"
    let found = try Proof("test") { pair(Text(long), Box("a", 100, 9)) }.breakpoints(matrix)
    #expect(found.map(\.width) == [Int((try width(of: long) + 110).rounded(.up))])
    #expect(found.map(\.isTextDriven) == [true])
    #expect(try Proof("test") { nested }.breakpoints(matrix).map(\.isTextDriven) == [false, false])
  }

  @Test(arguments: [("A title that is long enough", false), ("Достаточно длинный заголовок", true)])
  func onlyEstimatedTextMakesABreakpointApproximate(title: String, isApproximate: Bool) throws {
    let studio = try Studio(Proof("test") { pair(Text(title), Box("a", 100, 9)) }, matrix)
    let found = SweptRow.named([try SweptRow(matrix.rows()[0], studio: studio)])[0].steps
    #expect(found.map(\.isTextDriven) == [true])
    #expect(found.map { $0.summary.hasPrefix("≈") } == [isApproximate])
  }

  @Test func sampledSweepAgreesWithTheExactOneInFewerLayouts() throws {
    for view in [AnyView(nested), AnyView(grid), AnyView(FlowLayout { boxes }), AnyView(BySizeClass())] {
      var (proof, layouts) = (Proof("test") { view }, 0)
      proof.onProgress = { layouts += 1 }
      let (studio, row) = (try Studio(proof, matrix), matrix.rows()[0])
      let sampled = try Sweep(sampling: Sweep.samples(in: matrix.span), in: RowSampler(row, studio: studio))
      #expect(layouts < matrix.span.count / 10)
      let exact = try Sweep(exactly: matrix.span, in: RowSampler(row, studio: studio)).coarsened
      #expect(exact.stretches.count > 1)
      #expect(sampled.stretches.map(\.start) == exact.stretches.map(\.start))
    }
  }
}
