import Proofsheet
import Testing

/// Line breaking, by swiftui-web's notes on Text and MetalUI's probes (swiftui-text-semantics).
@MainActor struct WrappingTests {
  private func wrap(_ string: String, at width: CGFloat) throws -> Cell {
    try layOut { Text(verbatim: string).named("text").frame(width: width) }
  }

  /// Arm M1.
  @Test(arguments: [1.0, 2, 3]) func widthIsTheWidestLineOnAPixel(scale: CGFloat) throws {
    let cell = try layOut(Matrix(typeSizes: [.large], scale: scale)) { Text("A\nWidest line\nB") }
    expectClose(cell.size.width, SF.roundedUp(try #require(cell.runs.map(\.width).max()), scale: scale))
  }

  @Test(arguments: ["Total", "Two words", "fi ffl — “quoted”", "مرحبا بالعالم", "日本語の文"])
  func textFitsItsOwnWidth(string: String) throws {
    #expect(try wrap(string, at: width(of: string)).view("text").lineCount == 1)
    #expect(try wrap(string, at: width(of: string) - 1).view("text").lineCount == 2)
  }

  @Test func wrappedLineCountsItsTrailingSpaceUpToTheProposal() throws {
    let bare = try width(of: "Wonderful")
    let spaced = try width(of: "Wonderful ")
    try wrap("Wonderful world", at: spaced + 10).expect("text", width: spaced, within: 0.5)
    try wrap("Wonderful world", at: bare + 1).expect("text", width: bare + 1)
  }

  @Test func longWordWithoutSyllablesBreaksByCharacter() throws {
    #expect(try wrap("0000000", at: width(of: "000") + 2).lines == ["000", "000", "0"])
  }

  @Test func breaksAfterAHyphenButNotAtANoBreakSpace() throws {
    #expect(try wrap("well-known", at: width(of: "well-kno")).lines == ["well-", "known"])
    #expect(try wrap("about 10\u{A0}km", at: width(of: "about 10 k")).lines == ["about", "10\u{A0}km"])
  }

  @Test func twoLineParagraphAvoidsALoneWord() throws {
    let room = try width(of: "one two three four") + 2
    #expect(try wrap("one two three four five", at: room).lines == ["one two three", "four five"])
  }

  @Test func loneWordStaysIfMovingOneWouldNotEvenTheLines() throws {
    let room = try width(of: "a little wonderful") - 5
    #expect(try wrap("a little wonderful", at: room).lines == ["a little", "wonderful"])
  }

  /// A footer in home-assistant/iOS's snapshot of PrivacyView, on iOS 18 and on iOS 26.
  @Test func longLastWordStandsAlone() throws {
    let first = "Allows checking for important alerts like security"
    #expect(try wrap(first + " vulnerabilities.", at: width(of: first) + 30).lines == [first, "vulnerabilities."])
  }

  @Test func threeLineParagraphMayEndInALoneWord() throws {
    #expect(try wrap("mm mm mm mm mm mm mm", at: width(of: "mm mm mm") + 2).lines == ["mm mm mm", "mm mm mm", "mm"])
  }

  @Test(arguments: ["A\nB", "A\r\nB", "A\u{2028}B", "A\n"])
  func eachKindOfNewlineStartsOneLine(string: String) throws {
    #expect(try layOut { Text(verbatim: string) }.size.height == SF.height(lines: 2))
  }

  @Test(
    arguments: [(TextAlignment.leading, 0.0), (.center, 0.5), (.trailing, 1)],
    [LayoutDirection.leftToRight, .rightToLeft])
  func shortLinesFollowTheAlignment(alignment: (TextAlignment, Double), direction: LayoutDirection) throws {
    let cell = try layOut(Matrix(typeSizes: [.large], directions: [direction])) {
      Text("A much longer line\nShort").multilineTextAlignment(alignment.0)
    }
    let short = try #require(cell.runs.last)
    let share = direction == .leftToRight ? alignment.1 : 1 - alignment.1
    expectClose(short.origin.x, (cell.size.width - short.width) * share, within: 0.01)
  }
}
