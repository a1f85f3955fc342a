import Foundation
import ProofsheetDrawing
import ProofsheetText
import Testing

/// San Francisco's advances, in 1/2048 em, are from Vercantez/openuikit's font_metrics_ios.json and font_kerning.json.
struct AdvanceTests {
  private let service: TextService

  init() throws { service = TextService(catalog: try FontCatalog()) }

  private func shape(_ string: String, size: CGFloat = 12, _ change: (inout Typeface) -> Void = { _ in }) -> ShapedText
  {
    var typeface = Typeface()
    change(&typeface)
    return service.shape([TextSpan(string, typeface: typeface, size: size)], language: "en", isRightToLeft: false)
  }

  private func units(_ text: ShapedText) -> Int { Int((text.totalWidth / text.spans[0].size * 2_048).rounded()) }

  /// 12 pt is the text cut without tracking, and 80 pt the display cut without tracking.
  @Test(arguments: [("T", 1_298, 1_190), ("To", 2_308, 2_007), ("…", 1_648, 1_212), (" ", 576, 420)])
  func eachCutHasItsAdvancesAndKerning(string: String, text: Int, display: Int) {
    #expect(units(shape(string, size: 12)) == text)
    #expect(units(shape(string, size: 80)) == display)
  }

  @Test func trackingFollowsEveryCharacter() { #expect(units(shape("HH", size: 17)) == 2 * (1_520 - 52)) }

  @Test func weightsSlantsAndDesignsHaveTheirOwnAdvances() {
    #expect(units(shape("H") { $0.weight = 100 }) == 1_424)
    #expect(units(shape("H") { $0.weight = 700 }) == (1_520 + 1_688) / 2)
    #expect(units(shape("S") { $0.isItalic = true }) == 1_276)
    #expect(units(shape("iW") { $0.family = .monospaced }) == 2 * 1_266)
  }

  @Test(arguments: ["Té", "Te\u{301}", "Tệ", "T\u{AD}e"])
  func accentsAndSoftHyphensChangeNoWidth(string: String) { #expect(units(shape(string)) == units(shape("Te"))) }

  /// Nothing of the drawn font may reach the layout, or another version of Inter would change it.
  @Test func latinWidthsAreTheSameWhateverIsDrawn() throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    let serif = try #require(service.catalog.file(StockFont.samples[2])).face.file
    try FileManager.default.copyItem(atPath: serif, toPath: folder.path + "/Inter-Regular.otf")
    let other = TextService(catalog: try FontCatalog(searchPath: [folder.path]))
    let own = shape("AVATAR: Größe, cœur, Łódź, «ça» — 12,50\u{A0}€ ©…", size: 34)
    #expect(other.shape(own.spans, language: "en", isRightToLeft: false).offsets == own.offsets)
  }

  @Test func onlyWhatWasNotRecordedIsEstimated() {
    #expect(!shape("It’s 20° in Zürich…\n").hasEstimatedWidth)
    #expect(!shape("let a") { $0.family = .monospaced }.hasEstimatedWidth)
    for string in ["5 €", "Привет", "你好", "🙂"] { #expect(shape(string).hasEstimatedWidth, "\(string)") }
    for family in [Typeface.Family.serif, .rounded, .custom("Avenir")] {
      #expect(shape("a") { $0.family = family }.hasEstimatedWidth, "\(family)")
    }
    #expect(shape("12") { $0.hasMonospacedDigits = true }.hasEstimatedWidth)
    #expect(shape("a") { $0.weight = 300 }.hasEstimatedWidth)
  }

  @Test(arguments: [13.0, 17, 28, 53], [400, 700])
  func outlinesStayInsideTheirAdvancesAndAreNeverWidened(size: CGFloat, weight: Int) {
    for letter in "abcdeghilmnopqrsuvwzBDEHMNOW0123456789.,…" {
      let text = shape(String(letter), size: size) { $0.weight = weight }
      for glyph in text.glyphs {
        let ink = glyph.ink.offsetBy(dx: glyph.offset.x, dy: 0)
        #expect(ink.minX >= 0 && ink.maxX <= text.totalWidth && glyph.widthScale <= 1, "\(letter)")
      }
    }
  }

  @Test func ellipsisKeepsItsDotsRound() {
    let dots = shape("…", size: 53).glyphs
    #expect(dots.count == 3)
    #expect(dots.allSatisfy { $0.widthScale == 1 })
  }

  /// `italic()` and `bold()` add a trait to a font, and remove none.
  @Test(arguments: [("Inter-Bold", 400, true), ("Inter-Italic", 700, false)])
  func namedFaceKeepsItsOtherTrait(name: String, weight: Int, isItalic: Bool) throws {
    let inter = try #require(service.catalog.file(StockFont.samples[0])).face.file
    let own = TextService(catalog: try FontCatalog(folders: [URL(filePath: inter).deletingLastPathComponent().path]))
    var typeface = Typeface()
    typeface.family = .custom(name)
    typeface.weight = weight
    typeface.isItalic = isItalic
    let text = own.shape([TextSpan("a", typeface: typeface, size: 17)], language: "en", isRightToLeft: false)
    #expect(text.faces.map { URL(filePath: $0.file).lastPathComponent } == ["Inter-BoldItalic.otf"])
  }
}
