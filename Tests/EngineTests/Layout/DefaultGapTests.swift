import Proofsheet
import Testing

/// Gaps in a stack without `spacing:`, as MetalUI's probes recorded them (swiftui-default-spacing) and OpenSwiftUI
/// explains them.
@MainActor struct DefaultGapTests {
  /// The rule of `textAndPlainViewsFollowTheFont`, worked out for 13 pt at 2x.
  private let aboveText: CGFloat = 5.136
  private let belowText: CGFloat = 8.354

  private var box: some View { Box("box", 20, 20) }
  private var text: some View { Text("Ag").font(.system(size: 13)) }
  private var symbol: some View { Image(systemName: "star") }

  private func gap(_ upper: some View, _ lower: some View, scale: CGFloat = 2) throws -> CGFloat {
    let cell = try layOut(Matrix(typeSizes: [.large], scale: scale)) {
      VStack {
        upper.named("upper")
        lower.named("lower")
      }
    }
    return try cell.frame("lower").minY - cell.frame("upper").maxY
  }

  private func gap(between left: some View, and right: some View) throws -> CGFloat {
    let cell = try layOut {
      HStack {
        left.named("left")
        right.named("right")
      }
    }
    return try cell.frame("right").minX - cell.frame("left").maxX
  }

  @Test func sideBySideEverythingIsPlain() throws {
    expectClose(try gap(between: text, and: text), 8)
    expectClose(try gap(between: box, and: text), 8)
    expectClose(try gap(between: symbol, and: text), 8)
  }

  @Test(arguments: [(13.0, 2.0), (17, 3), (34, 1)])
  func textAndPlainViewsFollowTheFont(size: CGFloat, scale: CGFloat) throws {
    let text = Text("Ag").font(.system(size: size))
    let above = SF.descent * size + SF.roundedUp(SF.lineHeight * size / 10, scale: scale)
    expectClose(try gap(box, text, scale: scale), above)
    expectClose(try gap(text, box, scale: scale), above + (SF.ascent - SF.capHeight) * size)
  }

  /// Arms DS4 and DS5. Body on iOS is in swiftui-web's ios/layout/basics, and the footnote in an XCUITest dump.
  @Test func textAboveTextIsTheLowerOnesLeading() throws {
    expectClose(try gap(Text("A"), text), 0)
    expectClose(try gap(text, Text("B")), 2)
    expectClose(try gap(Text("A"), Text("B").font(.footnote), scale: 3), 2.667)
  }

  /// Arms DS8 and DS9.
  @Test func paddingAndFramesMakeEdgesPlain() throws {
    expectClose(try gap(text.padding(.bottom, 1), box), 8)
    expectClose(try gap(text.padding(.top, 1), box), belowText)
    expectClose(try gap(text.padding(0), box), belowText)
    expectClose(try gap(box, text.frame(height: 30)), 8)
    expectClose(try gap(box, text.frame(minHeight: 30)), 8)
    expectClose(try gap(box, text.frame(width: 30)), aboveText)
    expectClose(try gap(box, text.frame(maxWidth: .infinity)), aboveText)
  }

  /// Arm DS8.
  @Test func decorationKeepsEdges() throws {
    expectClose(try gap(box, text.background(Color.red).overlay(Color.red)), aboveText)
    expectClose(try gap(box, text.fixedSize().offset(y: 5).opacity(0.5)), aboveText)
  }

  /// Arm DS9: a nested stack shows its end children along its axis, and all of them across it.
  @Test func nestedStacksShowTheirChildrensEdges() throws {
    let pair = TupleView((text, box))
    expectClose(try gap(box, VStack { pair }), aboveText)
    expectClose(try gap(VStack { pair }, box), 8)
    expectClose(try gap(HStack { pair }, text), aboveText)
    expectClose(try gap(text, HStack { pair }), belowText)
  }

  /// Arm DS7.
  @Test func symbolsSitOnTextAndLabelsAreText() throws {
    expectClose(try gap(symbol, text), 0)
    expectClose(try gap(text, symbol), 0)
    expectClose(try gap(symbol, symbol), 0)
    expectClose(try gap(symbol, box), 8)
    expectClose(try gap(box, Label("Ag", systemImage: "star").font(.system(size: 13))), aboveText)
  }

  /// swiftui-stack-algorithms, arms K3a to K3q.
  @Test func spacerKeepsItsZeroGapUntilPaddedOrStacked() throws {
    expectClose(try gap(between: box, and: Spacer().fixedSize()), 0)
    expectClose(try gap(between: box, and: Spacer().overlay(Color.red)), 0)
    expectClose(try gap(between: box, and: Spacer().padding(.trailing, 1)), 0)
    expectClose(try gap(between: box, and: Spacer().padding(.leading, 1)), 8)
    expectClose(try gap(between: box, and: VStack { Spacer() }), 8)
    expectClose(try gap(between: box, and: ZStack { Spacer() }), 0)
    expectClose(try gap(between: box, and: ZStack { TupleView((Spacer(), box)) }), 8)
    expectClose(try gap(between: box, and: box.overlay { Spacer() }), 8)
  }

  /// swiftui-view-that-fits, arms SP1 and SP2: the gap is the first candidate's, chosen or not.
  @Test func viewThatFitsHasItsFirstCandidatesEdges() throws {
    let choice = ViewThatFits(in: .horizontal) {
      text.frame(width: 500)
      Box("chosen", 20, 20)
    }
    let cell = try layOut(100, 200) {
      VStack {
        box
        choice
      }
    }
    try cell.expect("chosen", y: cell.frame("box").maxY + aboveText)
  }
}
