import Foundation
import ProofsheetDrawing

/// Shapes text with Pango and calibrates it to iOS. One instance belongs to one thread.
package final class TextService: TextMeasuring {
  private struct Request: Hashable {
    var spans: [TextSpan]
    var language: String
    var isRightToLeft: Bool
  }

  private struct Word: Hashable {
    /// Bytes, since equal strings may be composed differently, and so have other offsets.
    var utf8: [UInt8]
    var language: String
  }

  /// Past this many entries the cache starts afresh, so that a sweep's memory stays flat.
  private static let cacheCapacity = 4_096

  package let catalog: FontCatalog
  private let shaper: SpanShaper
  private let symbols: SymbolLibrary
  private var shaped: [Request: ShapedText] = [:]
  private var hyphenated: [Word: [Int]] = [:]
  private var markdown: [String: [MarkdownRun]] = [:]
  /// How many strings went through Pango.
  package private(set) var shapings = 0

  package init(catalog: FontCatalog) {
    self.catalog = catalog
    shaper = SpanShaper(catalog: catalog)
    symbols = SymbolLibrary(glyphs: SymbolGlyphs(catalog: catalog))
  }

  package func shape(_ spans: [TextSpan], language: String, isRightToLeft: Bool) -> ShapedText {
    let request = Request(spans: spans, language: language, isRightToLeft: isRightToLeft)
    if let known = shaped[request] { return known }
    if shaped.count >= Self.cacheCapacity { shaped.removeAll() }
    shapings += 1
    let text = shaper.shape(spans, language: language, isRightToLeft: isRightToLeft)
    shaped[request] = text
    return text
  }

  package func hyphenationPoints(in word: String, language: String) -> [Int] {
    let request = Word(utf8: Array(word.utf8), language: language)
    if let known = hyphenated[request] { return known }
    if hyphenated.count >= Self.cacheCapacity { hyphenated.removeAll() }
    let points = HyphenationPatterns.of(language: language)?.breaks(in: word) ?? []
    hyphenated[request] = points
    return points
  }

  package func symbol(named name: String, weight: Int) -> Symbol { symbols.symbol(named: name, weight: weight) }

  package func runs(inMarkdown source: String) -> [MarkdownRun] {
    if let known = markdown[source] { return known }
    if markdown.count >= Self.cacheCapacity { markdown.removeAll() }
    let runs = InlineMarkdown.runs(in: source)
    markdown[source] = runs
    return runs
  }

  /// The libraries whose versions can change a pixel.
  package static var libraryVersions: [String: String] { PangoShaper.versions }
}
