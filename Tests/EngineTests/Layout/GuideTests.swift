import Proofsheet
import Testing

/// Alignment guides and baselines, by MetalUI's probes (swiftui-text-semantics, arms B1 and X3).
@MainActor struct GuideTests {
  /// The first baseline of 21 pt text lies at the ascent, 19.995, which is on a pixel to within a hundredth.
  private var text: some View { Text("Ag").font(.system(size: 21)) }

  /// How far below the view's top its baseline lies, read off a box that stands on it.
  private func baseline(_ view: some View, _ alignment: VerticalAlignment = .firstTextBaseline) throws -> CGFloat {
    let cell = try layOut {
      HStack(alignment: alignment) {
        view.named("view")
        Box("marker", 1, 1)
      }
    }
    return try cell.frame("marker").maxY - cell.frame("view").minY
  }

  @Test func baselinesAreAtTheAscentAndAPitchApart() throws {
    expectClose(try baseline(text), 20, within: 0.01)
    expectClose(try baseline(Text("A\nB\nC")), SF.ascent * 17, within: 0.25)
    expectClose(try baseline(Text("A\nB\nC"), .lastTextBaseline), SF.ascent * 17 + 44, within: 0.25)
  }

  @Test func baselinesTravelUpThroughPaddingFramesAndStacks() throws {
    expectClose(try baseline(text.padding(.top, 7)), 27, within: 0.01)
    expectClose(try baseline(text.frame(height: 100, alignment: .top)), 20, within: 0.01)
    expectClose(try baseline(ZStack(alignment: .top) { TupleView((Box("a", 9, 90), text)) }), 20, within: 0.01)
    expectClose(try baseline(VStack(spacing: 5) { TupleView((Box("a", 9, 30), text, text)) }), 55, within: 0.01)
  }

  @Test func baselinesStayInsideOverlaysAndScrollViews() throws {
    expectClose(try baseline(Box("a", 50, 60).overlay(text)), 60)
    expectClose(try baseline(ScrollView { text }.frame(height: 60)), 60)
  }

  @Test func offsetDoesNotShiftABaseline() throws {
    expectClose(try baseline(VStack { text.offset(y: 9) }), 20, within: 0.01)
  }

  @Test func rowGrowsToHoldLinedUpBaselines() throws {
    let cell = try layOut { HStack(alignment: .firstTextBaseline) { TupleView((text, Box("a", 9, 50))) } }
    expectClose(cell.size.height, 50 + SF.height(lines: 1, size: 21) - 20, within: 0.01)
  }

  /// OpenSwiftUI: an overlay lines its guide up with the primary view's.
  @Test func overlayFollowsBothViewsGuides() throws {
    let cell = try layOut(100, 100) {
      Color.red.alignmentGuide(.top) { _ in 30 }.overlay(alignment: .top) {
        Box("badge", 10, 10).alignmentGuide(.top) { $0[.bottom] }
      }
    }
    try cell.expect("badge", x: 45, y: 20)
  }

  @Test func explicitGuidesEnlargeAZStack() throws {
    let cell = try layOut {
      ZStack(alignment: .leading) {
        Box("a", 40, 10)
        Box("b", 40, 10).alignmentGuide(.leading) { _ in 15 }
      }
    }
    #expect(cell.size.width == 55)
    try cell.expect("a", x: 15)
  }
}
