import Proofsheet
import Testing

/// ViewThatFits and ScrollView, by MetalUI's probes (swiftui-view-that-fits, swiftui-stack-algorithms), and cell sizes.
@MainActor struct ContainerTests {
  private func choice(in axes: Axis.Set = [.horizontal, .vertical]) -> some View {
    ViewThatFits(in: axes) {
      Box("first", 100, 100)
      Box("last", 80, 80)
    }
  }

  private func chosen(_ cell: Cell) -> [String] { cell.views.compactMap(\.identifier) }

  /// Arms H1, H2, B1 and I1.
  @Test func lastCandidateWinsWhenNoneFits() throws { #expect(try chosen(layOut(10, 10) { choice() }) == ["last"]) }

  @Test func untestedAndUnspecifiedAxesAlwaysFit() throws {
    #expect(try chosen(layOut(100, 10) { choice(in: .horizontal) }) == ["first"])
    #expect(try chosen(layOut(100, 10) { choice().fixedSize(horizontal: false, vertical: true) }) == ["first"])
  }

  /// Arms SC1 to SC4 and SCG2.
  @Test func scrollViewFillsItsAxisAndHugsAcross() throws {
    let cell = try layOut(200, 100) { ScrollView { Box("a", 40, 30) }.named("scroll") }
    try cell.expect("scroll", x: 80, y: 0, width: 40, height: 100)
    try cell.expect("a", y: 0)
  }

  @Test func smallContentIsCentredWithTwoAxes() throws {
    try layOut(200, 100) { ScrollView([.horizontal, .vertical]) { Box("a", 40, 30) } }.expect("a", x: 80, y: 35)
  }

  @Test func cellWithoutAHeightHoldsAllScrolledContent() throws {
    let proof = Proof("test") { ScrollView { Box("a", nil, 1_500) } }
    #expect(try layOut(proof, Matrix(widths: [320])).size == CGSize(width: 320, height: 1_500))
  }

  @Test func rootThatFillsAnyHeightGets600() throws {
    let proof = Proof("test") { GeometryReader { _ in Color.red } }
    #expect(try layOut(proof, Matrix(widths: [320])).size.height == 600)
  }

  @Test func fillingRootGrowsUntilNothingOverflows() throws {
    let proof = Proof("test") { GeometryReader { _ in VStack { Box("a", nil, 900) } } }
    #expect(try (900...1_100).contains(layOut(proof, Matrix(widths: [320])).size.height))
  }

  @Test func sizeThatFitsOffersAPhonesScreen() throws {
    let proof = Proof("test", layout: .sizeThatFits) { Color.red }
    #expect(try layOut(proof, .single).size == CGSize(width: 402, height: 874))
  }

  @Test func aTupleViewShowsOneViewOrSeveral() throws {
    #expect(try layOut { TupleView(Text("a")) }.texts == ["a"])
    #expect(try layOut { TupleView((Text("a"), Text("b"))) }.texts == ["a", "b"])
  }
}
