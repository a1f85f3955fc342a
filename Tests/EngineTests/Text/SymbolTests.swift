import Foundation
import Proofsheet
import Testing

@testable import ProofsheetText

@MainActor struct SymbolTests {
  private let allNames = Pairing.bySymbol.keys.sorted() + Pairing.respellings.keys.sorted()

  private func picture(_ name: String, weight: Font.Weight = .regular) throws -> [UInt32] {
    try paint(60, 60) { Image(systemName: name).font(.system(size: 34, weight: weight)) }.pixels
  }

  private func blackArea(_ name: String, weight: Font.Weight = .regular) throws -> CGFloat {
    try paint(60, 60) { Image(systemName: name).font(.system(size: 34, weight: weight)) }.blackArea
  }

  @Test func framesAreThoseRecordedOnIOS() throws {
    let records = try Fixture.text("symbol-sizes.tsv").split(separator: "\n").dropFirst()
    #expect(records.count == 73)
    for record in records {
      let fields = record.split(separator: "\t").map(String.init)
      let width = try #require(Double(fields[1]))
      let height = try #require(Double(fields[2]))
      let cell = try layOut(Matrix(typeSizes: [.large], scale: 2)) { Image(systemName: fields[0]).named(fields[0]) }
      try cell.expect(fields[0], width: CGFloat(width), height: CGFloat(height))
    }
  }

  @Test func everyNameInTheTablesIsDrawn() throws {
    let service = TextService(catalog: try FontCatalog())
    #expect(allNames.compactMap { service.symbol(named: $0, weight: 400).warning } == [])
  }

  @Test func everyPairedIconIsInItsFont() throws {
    let glyphs = SymbolGlyphs(catalog: try FontCatalog())
    #expect(Pairing.bySymbol.values.compactMap(\.icon).filter { glyphs.phosphorIcon($0) == nil } == [])
    let fallbacks = MaterialIcon.bySymbol.values.flatMap { [$0.outlined, $0.filled] }
    #expect(fallbacks.filter { glyphs.materialIcon($0) == nil } == [])
  }

  @Test func sizesAreTheSameWithoutPhosphor() throws {
    let catalog = try FontCatalog()
    let otherFonts = try [StockFont.design(.system), .icons].map { try #require(catalog.file($0)).face.file }
    let smallCatalog = try FontCatalog(searchPath: otherFonts)
    #expect(smallCatalog.file(.phosphor) == nil)
    let with = TextService(catalog: catalog)
    let without = TextService(catalog: smallCatalog)
    #expect(without.symbol(named: "trash", weight: 400).warning == nil)
    for name in allNames + ["bell.slash", "folder.badge.plus", "lock.shield", "heart.circle.fill", "7.square"] {
      let first = with.symbol(named: name, weight: 600)
      let second = without.symbol(named: name, weight: 600)
      #expect(first.size == second.size, "\(name)")
      #expect(first.ink == second.ink, "\(name)")
    }
  }

  @Test(arguments: ["trash", "heart", "folder", "chevron.right", "magnifyingglass"])
  func inkGrowsWithEachWeight(name: String) throws {
    let weights: [Font.Weight] = [.ultraLight, .light, .regular, .medium, .semibold, .bold]
    let areas = try weights.map { try blackArea(name, weight: $0) }
    #expect(zip(areas, areas.dropFirst()).allSatisfy { $0 < $1 }, "\(areas)")
  }

  @Test func onlySymbolsWithAFilledFormAreFilled() throws {
    #expect(try blackArea("heart.fill") > 2 * blackArea("heart"))
    #expect(try picture("magnifyingglass.fill") == picture("magnifyingglass"))
  }

  @Test func eachVariantIsDrawnDifferently() throws {
    let endings = [
      "", ".circle", ".circle.fill", ".square", ".slash", ".badge", ".badge.plus", ".badge.minus", ".exclamationmark",
      ".trianglebadge.exclamationmark", ".shield",
    ]
    #expect(Set(try endings.map { try picture("wifi" + $0) }).count == endings.count)
  }

  @Test func newerSpellingsDrawTheSame() throws {
    #expect(try picture("document.on.document") == picture("doc.on.doc"))
    #expect(try picture("arrow.trianglehead.2.clockwise.rotate.90") == picture("arrow.triangle.2.circlepath"))
  }

  @Test(arguments: ["wifi.broken", "wifi.badge.unheardof"]) func aDroppedWordIsAGap(name: String) throws {
    #expect(
      try messages { Image(systemName: name) } == [
        "There is no stand-in for the symbol '\(name)', so 'wifi' is drawn, which may mean something else."
      ])
  }

  @Test func aVariableValueIsAGapUnlessItIsFull() throws {
    #expect(try messages { Image(systemName: "wifi", variableValue: 1) } == [])
    #expect(
      try messages { Image(systemName: "wifi", variableValue: 0.2) } == [
        "The symbol 'wifi' is drawn whole, whatever its value."
      ])
  }

  @Test(arguments: ["", ".", "fill", "badge", "slash", "square.split.0x9", String(repeating: "circle.", count: 500)])
  func aMalformedNameIsAGap(name: String) throws {
    #expect(try messages { Image(systemName: name) }.count == 1)
  }

  @Test(arguments: [("chevron.forward", true), ("sidebar.leading", true), ("chevron.right", false), ("forward", false)])
  func onlyReadingDirectionsAreMirrored(name: String, isMirrored: Bool) throws {
    let pictures = try [LayoutDirection.leftToRight, .rightToLeft].map { direction in
      try paint(60, 60) {
        Image(systemName: name).resizable().frame(width: 40, height: 40).environment(\.layoutDirection, direction)
      }.pixels
    }
    #expect((pictures[0] != pictures[1]) == isMirrored)
  }
}
