import Proofsheet
import ProofsheetRender
import Testing

/// Scripts other than Latin, by Unicode's line breaking (UAX 14) and bidirectional (UAX 9) algorithms.
@MainActor struct ScriptTests {
  private func lines(_ string: String, roomFor start: String) throws -> [String] {
    try layOut(width(of: start) + 1, 500) { Text(verbatim: string) }.lines
  }

  @Test(arguments: ["مرحبا", "שלום", "สวัสดี", "你好", "こんにちは", "안녕", "नमस्ते", "Привет", "👩‍👩‍👧"])
  func everyScriptHasGlyphsAndTheSameLineHeight(string: String) throws {
    let cell = try layOut { Text(verbatim: string) }
    #expect(cell.size.height == SF.height(lines: 1))
    #expect(cell.lines == [string])
    #expect(cell.runs.flatMap(\.glyphs).allSatisfy { $0.id != 0 })
  }

  @Test func arabicAndHebrewWrapBetweenWordsInReadingOrder() throws {
    #expect(try lines("مرحبا بالعالم", roomFor: "مرحبا بال") == ["مرحبا", "بالعالم"])
    #expect(try lines("שלום לכולם", roomFor: "שלום לכ") == ["שלום", "לכולם"])
  }

  @Test func rightToLeftRunsAreReordered() throws {
    let cell = try layOut { Text(verbatim: "ab אבג 12 דה cd") }
    #expect(cell.runs.flatMap(\.clusters).map(\.text).joined() == "ab הד 12 גבא cd")
  }

  @Test func arabicLettersJoin() throws {
    let glyphs = try ["ع", "ععع"].map { string in try layOut { Text(verbatim: string) }.runs.flatMap(\.glyphs).map(\.id)
    }
    #expect(Set(glyphs.joined()).count == 4, "The letter has an isolated, an initial, a medial and a final form")
  }

  @Test func thaiWrapsBetweenWordsWithoutSpaces() throws {
    #expect(try lines("ภาษาไทย", roomFor: "ภาษาไท") == ["ภาษา", "ไทย"])
  }

  @Test func hanWrapsAnywhereButBeforeAFullStop() throws {
    #expect(try lines("今天天气很好", roomFor: "今天天气") == ["今天天气", "很好"])
    #expect(try lines("天气很好。再见", roomFor: "天气很好") == ["天气很", "好。再见"])
  }

  @Test func clustersAreNeverSplit() throws {
    #expect(try lines("👩‍👩‍👧🇳🇿e\u{301}", roomFor: "i") == ["👩‍👩‍👧", "🇳🇿", "e\u{301}"])
  }

  /// Having a glyph is not enough: its font must also load for painting.
  @Test(arguments: ["ع", "ש", "ส", "你", "안", "न", "🙂", "\u{10FFFD}"]) func everyScriptLeavesInk(string: String) throws {
    var proof = Proof("test", layout: .sizeThatFits) { Text(verbatim: string) }
    proof.onWarning = { _ in }
    #expect(try #require(Bitmap(png: proof.cells(.single)[0].png())).blackArea > 20)
  }
}
