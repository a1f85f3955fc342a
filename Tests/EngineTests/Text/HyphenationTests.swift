import Proofsheet
import Testing

/// The English breaks are those of martinomamic/RSSReader@029e492670's snapshots, taken on iOS 18.
@MainActor struct HyphenationTests {
  private func wrap(_ string: String, roomFor longest: String, locale: String = "en") throws -> Cell {
    let room = try width(of: longest) + 1
    return try layOut(room, 500, Matrix(typeSizes: [.large], locales: [locale])) {
      Text(verbatim: string).named("text")
    }
  }

  @Test(arguments: [
    ("add_feed_url_header", "add_feed_url_-", ["add_feed_url_-", "header"]),
    ("add_feed_url_header", "add_feed_url_", ["ad-", "d_feed_url_-", "header"]),
    ("explore_feed_remove", "eed_re-", ["ex-", "plore_f", "eed_re-", "move"]),
    ("Status:", "Statu", ["Sta-", "tus:"]),
    ("Reuters", "Reuter", ["Reuter", "s"]),
  ])
  func tooLongWordBreaksAtItsLastSyllableThatFits(word: String, longest: String, lines: [String]) throws {
    #expect(try wrap(word, roomFor: longest).lines == lines)
  }

  @Test func wordThatFitsALineIsNotHyphenated() throws {
    #expect(try wrap("a wonderful", roomFor: "a wonderfu").lines == ["a", "wonderful"])
  }

  @Test func hyphenCountsInTheWidth() throws {
    // The hyphen is not kerned with the letter before it. Each of the two widths is rounded up to half a point.
    let expected = try width(of: "wonder") + width(of: "-")
    try wrap("wonderful", roomFor: "wonderfu").expect("text", width: expected, within: 0.51)
  }

  /// Duden divides the word "Grö-ßen-än-de-rung". The German patterns are in Latin-1.
  @Test func languageChoosesThePatterns() throws {
    #expect(try wrap("Größenänderung", roomFor: "Größenänd", locale: "de").lines == ["Größenän-", "derung"])
  }

  /// Unicode's line breaking algorithm (UAX 14), "Use of Soft Hyphen".
  @Test func softHyphenShowsOnlyAtABreak() throws {
    #expect(try width(of: "lav\u{AD}ender") == width(of: "lavender"))
    #expect(try wrap("a lav\u{AD}ender", roomFor: "a lavende").lines == ["a lav\u{AD}-", "ender"])
  }

  @Test func softHyphenIsNoBreakWithoutRoomForItsHyphen() throws {
    #expect(try wrap("mmmm lav\u{AD}ender", roomFor: "mmmm lav").lines == ["mmmm", "lav\u{AD}ender"])
  }

  @Test func ellipsisReplacesTheHyphen() throws {
    let cell = try layOut(width(of: "wonder…") + 1, 100) { Text("wonderfulness").lineLimit(1) }
    #expect(cell.lines == ["wonder…"])
  }
}
