import Proofsheet
import Testing

/// Line limits, height proposals and scaling, by MetalUI's probes (swiftui-text-semantics).
@MainActor struct TruncationTests {
  private let fiveLines = Text("A\nB\nC\nD\nE")

  /// Arms L5 and X9: the whole lines that fit stay, and at least one. Three body lines are 64.29 pt tall.
  @Test(arguments: [(1.0, 1), (42, 1), (42.5, 2), (64, 2), (64.5, 3), (500, 5)])
  func heightProposalKeepsWholeLines(height: CGFloat, lines: Int) throws {
    let text = try layOut(100, height) { fiveLines.named("text") }.view("text")
    #expect(text.lineCount == lines)
    #expect(text.isTruncated == (lines < 5))
    #expect(text.frame.height == SF.height(lines: lines))
  }

  @Test func lineLimitsCapAndReserve() throws {
    #expect(try layOut { fiveLines.lineLimit(2) }.lines == ["A", "B…"])
    #expect(try layOut { fiveLines.lineLimit(2...4) }.size.height == SF.height(lines: 4))
    #expect(try layOut { fiveLines.lineLimit(...3) }.size.height == SF.height(lines: 3))
    #expect(try layOut { fiveLines.lineLimit(3...) }.size.height == SF.height(lines: 5))
    #expect(try layOut { Text("A").lineLimit(2...4) }.size.height == SF.height(lines: 2))
    #expect(try layOut { Text("A").lineLimit(3, reservesSpace: true) }.size.height == SF.height(lines: 3))
    #expect(try layOut { fiveLines.lineLimit(nil).lineLimit(1) }.size.height == SF.height(lines: 5))
  }

  /// Arm X9.
  @Test func reservedLinesIgnoreTheProposal() throws {
    let cell = try layOut(100, 10) { fiveLines.lineLimit(3, reservesSpace: true).named("text") }
    try cell.expect("text", height: SF.height(lines: 3))
  }

  /// Arms X6 and L1: the cut is by character, and the answer is the width of what stays.
  @Test(arguments: [(Text.TruncationMode.tail, "mmmm nn…"), (.head, "…nn wwww"), (.middle, "mmm…www")])
  func modeDecidesWhatStays(mode: Text.TruncationMode, kept: String) throws {
    let needed = try width(of: kept)
    let cell = try layOut(needed + 6, 100) {
      Text("mmmm nnnnnnnn wwww").lineLimit(1).truncationMode(mode).named("text")
    }
    #expect(cell.lines == [kept])
    try cell.expect("text", width: needed, within: 1)
  }

  @Test func spaceBeforeTheEllipsisIsDropped() throws {
    #expect(try layOut(width(of: "mmmm …") + 2, 100) { Text("mmmm mmmm").lineLimit(1) }.lines == ["mmmm…"])
  }

  /// swiftui-default-spacing, arm DS14: beside a colour, text gets half of the height.
  @Test func colorCutsTextButASpacerDoesNot() throws {
    let beside = try layOut(100, 130) { VStack(spacing: 0) { TupleView((fiveLines.named("text"), Color.red)) } }
    #expect(try beside.view("text").lineCount == 3)
    let above = try layOut(100, 130) { VStack(spacing: 0) { TupleView((fiveLines.named("text"), Spacer())) } }
    #expect(try above.view("text").lineCount == 5)
  }

  private func scaled(toShare share: CGFloat) throws -> Cell {
    try layOut(width(of: "Quarterly revenue") * share, 100) {
      Text("Quarterly revenue").lineLimit(1).minimumScaleFactor(0.5).named("text")
    }
  }

  @Test func textThatFitsIsNotScaled() throws { #expect(try scaled(toShare: 1).runs.map(\.size) == [17]) }

  @Test func textShrinksNoMoreThanItMust() throws {
    let cell = try scaled(toShare: 0.75)
    #expect(cell.lines == ["Quarterly revenue"])
    try cell.expect("text", width: cell.size.width, within: cell.size.width * 0.02)
  }

  @Test func textIsCutAtItsMinimumScale() throws {
    let cell = try scaled(toShare: 0.3)
    #expect(try cell.view("text").isTruncated)
    #expect(Set(cell.runs.map(\.size)) == [8.5])
  }

  @Test(arguments: [Text.TruncationMode.head, .middle])
  func truncatedLineIsAsTallAsWhatStays(mode: Text.TruncationMode) throws {
    let text = Text("Many small words that come before the ").font(.caption) + Text("end").font(.largeTitle)
    let cell = try layOut(150, 100) { text.lineLimit(1).truncationMode(mode).named("text") }
    #expect(cell.runs.last?.text == "end")
    try cell.expect("text", height: SF.height(lines: 1, size: 34))
  }
}
