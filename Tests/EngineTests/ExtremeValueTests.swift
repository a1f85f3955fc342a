import Proofsheet
import ProofsheetRender
import Testing

@MainActor struct ExtremeValueTests {
  @Test func nanUnderAClipIsPainted() throws {
    #expect(try paint(40, 40) { Text("A").scaleEffect(.nan).clipped().opacity(0.5) }.blackArea == 0)
  }

  @Test func nanInAScrollViewGivesAnSVG() throws {
    #expect(try !layOut(40, 40) { ScrollView { Text("A").rotationEffect(.degrees(.nan)) } }.svg().isEmpty)
  }

  @Test func restlessStateIsNamedInTheLibraryToo() throws {
    struct Restless: View {
      @State private var count = 0
      var body: some View { Box().onChange(of: count, initial: true) { count += 1 } }
    }
    #expect(try messages { Restless() }.first?.hasPrefix("'count' of Restless still changes") == true)
  }

  @Test func sharpCornerKeepsItsTipUnderOpacity() throws {
    let spike = Path { $0.addLines([CGPoint(x: 0, y: 12), CGPoint(x: 40, y: 20), CGPoint(x: 0, y: 28)]) }
      .stroke(.black, lineWidth: 10)
    #expect(try paint(80, 40) { spike.opacity(0.99) }.inkBounds == paint(80, 40) { spike }.inkBounds)
  }

  @Test func cellIsNeverInfinitelyTall() throws {
    #expect(try layOut(Proof("test") { Color.red.padding(.infinity) }, Matrix(widths: [320])).size.height.isFinite)
  }

  @Test func framesUnderANaNTransformAreFinite() throws {
    let frame = try layOut(40, 40) { Box("a").scaleEffect(.nan) }.frame("a")
    #expect((frame.origin.x + frame.size.width).isFinite)
  }
}
