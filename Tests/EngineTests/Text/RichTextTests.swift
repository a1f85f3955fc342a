import Proofsheet
import Testing

@MainActor struct RichTextTests {
  @Test func joinedTextSharesABaselineAndTheTallestLine() throws {
    let cell = try layOut { Text("12").font(.largeTitle) + Text(" km").font(.caption) }
    #expect(cell.texts == ["12 km"])
    #expect(cell.lines == ["12 km"])
    #expect(cell.runs.map(\.size) == [34, 12])
    #expect(cell.size.height == SF.height(lines: 1, size: 34))
  }

  @Test func innerStyleBeatsOuter() throws {
    #expect(try layOut { (Text("a").font(.caption) + Text("b")).font(.title) }.runs.map(\.size) == [12, 28])
  }

  @Test func joinedTextWrapsAsOneParagraph() throws {
    let cell = try layOut(width(of: "a wonderful") - 2, 100) { Text("a won") + Text("derful").foregroundStyle(.red) }
    #expect(cell.lines == ["a", "wonderful"])
  }

  @Test func literalsAreMarkdown() throws {
    let cell = try layOut { Text("**Bold** *slant* `code` [link](https://example.com)").font(.title) }
    #expect(cell.texts == ["Bold slant code link"])
    #expect(
      cell.fontFiles.filter { $0 != "Inter-Regular.otf" } == [
        "Inter-Bold.otf", "Inter-Italic.otf", "JetBrainsMono-Regular.ttf",
      ])
  }

  @Test func stringsAndArgumentsAreNotMarkdown() throws {
    let string = "**stars**"
    #expect(try layOut { Text(string) }.texts == ["**stars**"])
    #expect(try layOut { Text("*Say* \(string)") }.texts == ["Say **stars**"])
  }

  /// Text reads inline Markdown only, and keeps white space.
  @Test(arguments: [
    ("# One *two*", "# One two"), ("1. *a*", "1. a"), ("- *a*", "- a"), ("> *a*", "> a"), ("2 * 3 * 4", "2 * 3 * 4"),
    ("  *a*  b ", "  a  b "), ("*a*\n\n  b", "a\n\n  b"), ("snake_case_name", "snake_case_name"), ("~~old~~", "old"),
    ("\\*a\\*", "*a*"), ("[1]", "[1]"), ("***", "***"), ("*a* <b>", "a <b>"), ("`~~a~~`", "~~a~~"),
    ("**two\nlines**", "two\nlines"), ("A &amp; B", "A & B"), ("A & B", "A & B"), ("a \\# b", "a # b"),
    ("~5 to ~10", "~5 to ~10"),
    ("*a*\r\nb", "a\nb"), ("<https://example.com>", "https://example.com"), ("\u{301}*a*", "\u{301}a"), ("a\\", "a\\"),
  ])
  func markdownIsInlineOnly(source: String, shown: String) throws {
    #expect(try layOut { Text(LocalizedStringKey(source)) }.texts == [shown])
  }

  /// GitHub's extension of CommonMark says which bare addresses are links.
  @Test(arguments: ["help@example.com", "https://example.com/a", "www.example.com"])
  func aBareAddressIsALink(address: String) throws {
    for (before, after) in [("", ""), ("See ", "."), ("One\n", "\nTwo")] {
      let bare = try layOut { Text(LocalizedStringKey(before + address + after)) }
      let explicit = try layOut { Text(LocalizedStringKey("\(before)[\(address)](a)\(after)" as String)) }
      let plain = try layOut { Text(verbatim: before + address + after) }
      #expect(try bare.png() == explicit.png())
      #expect(try bare.png() != plain.png())
    }
  }

  @Test func anInterpolatedTextKeepsItsStyle() throws {
    let cell = try layOut { Text("Hello \(Text("World").bold())!") }
    #expect(Set(cell.fontFiles) == ["Inter-Regular.otf", "Inter-SemiBold.otf"])
  }

  @Test func interpolationFormatsNumbersAndKeepsPercentSigns() throws {
    #expect(try layOut { Text("\(50)% of \(2.5, specifier: "%.2f")") }.texts == ["50% of 2.50"])
  }

  @Test func kerningFollowsEveryGlyph() throws {
    expectClose(try layOut { Text("HHHH").kerning(3) }.size.width, try width(of: "HHHH") + 12, within: 0.01)
  }

  @Test func monospacedDigitsAreEquallyWide() throws {
    let widths = try ["1111", "8888"].map { digits in try layOut { Text(digits).monospacedDigit() }.size.width }
    #expect(widths[0] == widths[1])
    #expect(try width(of: "1111") < width(of: "8888"))
  }

  @Test func pseudoLocaleLengthensOnlyWhatIsLocalisable() throws {
    let pseudo = Matrix(typeSizes: [.large], locales: ["pseudo"])
    let name = "Ada"
    #expect(try layOut(pseudo) { Text("Save \(name)") }.texts == ["[Sàávèé Ada]"])
    #expect(try layOut(pseudo) { Text("0123456789") }.texts == ["[0123456789~~~]"])
    #expect(try layOut(pseudo) { Text(name) }.texts == ["Ada"])
  }
}
