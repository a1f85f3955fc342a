import Proofsheet
import Testing

@MainActor struct WarningTests {
  @Test func missingGlyphIsNamedAtTheUsersLine() throws {
    let line = #line + 1
    let found = try warnings { Text(verbatim: "a\u{10FFFD}") }
    #expect(
      found == [
        "\(#filePath):\(line): warning: No font has (U+10FFFD), so boxes are drawn. Add a font that has them with --fonts."
      ])
  }

  @Test func missingFontFallsBackToTheSystemFont() throws {
    #expect(
      try messages { ForEach(0..<2) { _ in Text("A").font(.custom("Avenir", size: 17)) } } == [
        "The font 'Avenir' was not found, so the system font is drawn. Add its folder with --fonts."
      ])
  }

  @Test func unknownSymbolGetsAPlaceholder() throws {
    #expect(
      try messages { Image(systemName: "zzzzqqqq") } == [
        "There is no stand-in for the symbol 'zzzzqqqq', so a placeholder is drawn. Its size may differ on iOS."
      ])
    #expect(
      try messages { Image(systemName: "trsah") } == [
        "There is no stand-in for the symbol 'trsah', so a placeholder is drawn. Did you mean 'trash'?"
      ])
  }

  @Test func commonSymbolsAllHaveStandIns() throws {
    let names = try Fixture.text("common-symbols.txt").split(separator: "\n").map(String.init)
    #expect(names.count == 200)
    #expect(try messages { ForEach(names, id: \.self) { Image(systemName: $0) } } == [])
  }

  @Test func unknownViewNameGetsASuggestion() throws {
    let error = #expect(throws: ProofsheetError.self) { try layOut { Box("title") }.view("titel") }
    #expect(
      error?.description
        == "'test' has no view with the identifier, text or type 'titel' at own size, large. Did you mean 'title'?")
  }
}
