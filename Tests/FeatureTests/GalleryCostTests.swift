import Foundation
import ProofsheetRender
import Testing

@testable import Proofsheet

/// What one preview costs a gallery, counted in layouts.
@MainActor struct GalleryCostTests {
  private let card = Proof("Card") {
    ViewThatFits(in: .horizontal) {
      HStack(spacing: 0) {
        box("a", 185)
        box("b", 185)
      }
      VStack(spacing: 0) { Pair() }
    }
  }

  private func layouts(of proof: Proof, in work: (Proof) throws -> Void) rethrows -> Int {
    var count = 0
    var counted = proof
    counted.onProgress = { count += 1 }
    try work(counted)
    return count
  }

  @Test func aSecondAppearanceCostsItsPicturesAndNoStudy() throws {
    let scratch = try Scratch()
    let folder = try GalleryFolder(OutputFolder(scratch.path))
    let counts = try [[.light], [.light, .dark]].map { (appearances: [ColorScheme]) in
      let matrix = Matrix(appearances: appearances)
      return try layouts(of: card) {
        _ = try GalleryEdition(of: $0, in: matrix, coverage: .everyWidthIfQuick, writingTo: folder)
      }
    }
    let exploration = try Exploration(of: card, in: Matrix(), stepBudget: GalleryEdition.stepBudget)
    let stops = exploration.map.rows.flatMap(\.stops).count
    let sheetCells = 9
    let thumbnails = 1
    #expect(counts[1] - counts[0] <= stops + sheetCells + thumbnails + 1)
    #expect(counts[1] < 900)
  }

  @Test func anExactMapHasABandThatSamplesMiss() throws {
    let band = Proof("Band") {
      GeometryReader { proxy in
        let layout = proxy.size.width == 333 ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
        layout {
          Text("a b").lineLimit(1).frame(width: proxy.size.width == 333 ? 12 : nil)
          Color.red
        }
      }
      .frame(height: 200)
    }
    let exact = try Exploration(of: band, in: Matrix(), stepBudget: 0, coverage: .everyWidthIfQuick)
    #expect(exact.map.rows[3].studied.regions.map(\.widths) == [320...332, 333...333, 334...1366])
    #expect(exact.map.rows[3].studied.faultyWidths == [333...333])
    #expect(try exact.findings.count == band.check().count)
    let sampled = try Exploration(of: band, in: Matrix(), stepBudget: 0)
    #expect(sampled.map.rows[3].studied.regions.count == 1 && sampled.findings.count == 0)
  }

  @Test func onlyALargeViewThatReadsItsWidthIsSampled() throws {
    func notes(_ coverage: WidthCoverage = .everyWidthIfQuick, barWidth: CGFloat?, rows: Int) throws -> [String] {
      var proof = Proof("Bars") {
        ForEach(0..<rows, id: \.self) { _ in GeometryReader { _ in Color.red }.frame(width: barWidth, height: 4) }
      }
      var notes: [String] = []
      proof.onWarning = { notes.append($0) }
      #expect(try Studio(proof, Matrix()).choose(coverage) == (notes.isEmpty ? .everyWidth : .samples))
      #expect(proof.gaps.all.isEmpty)
      return notes
    }
    let note =
      "'Bars' is large and reads its width, so its map and findings come from sampled widths. Add --every-width for all."
    #expect(try notes(barWidth: nil, rows: 40).map { $0.hasSuffix(note) } == [true])
    #expect(try notes(barWidth: nil, rows: 20).isEmpty)
    #expect(try notes(barWidth: 100, rows: 40).isEmpty)
    #expect(try notes(.everyWidth, barWidth: nil, rows: 40).isEmpty)
  }

  @Test func theDarkSheetIsThatOfADarkStudy() throws {
    var shared: [Data] = []
    try Exploration(of: card, in: Matrix(), stepBudget: 0).forEachSheet(in: .dark) {
      shared.append(try SVGSeries.document(of: $0, title: ""))
    }
    var options = RenderOptions()
    options.theme = .dark
    var own: [Data] = []
    try PageMaker(Studio(card, Matrix(appearances: [.dark])), options: options).forEachPage { page, _ in
      own.append(try SVGSeries.document(of: page, title: ""))
    }
    #expect(own.count == 1 && shared == own)
  }

  @Test func aLargeViewHasLayoutsOnlyAtRealScreens() throws {
    let tall = Proof("Tall") { VStack { ForEach(0..<400, id: \.self) { _ in Color.red.frame(height: 1) } } }
    let exploration = try Exploration(of: tall, in: Matrix(), stepBudget: GalleryEdition.stepBudget)
    #expect(exploration.map.rows.map(\.stops.count) == Array(repeating: Landmark.all.count, count: 12))
  }

  @Test func aCauseThatIsNoWidthIsLookedForOnceInARegion() throws {
    struct BySize: View {
      @Environment(\.dynamicTypeSize) private var size

      var body: some View { if size.isAccessibilitySize { VStack { Pair() } } else { HStack { Pair() } } }
    }
    func overhead(stepBudget: Int) throws -> Int {
      var stops = 0
      let count = try layouts(of: Proof("BySize") { BySize() }) {
        stops = try Exploration(of: $0, in: Matrix(), stepBudget: stepBudget).map.rows.flatMap(\.stops).count
      }
      return count - stops
    }
    #expect(try overhead(stepBudget: 0) == overhead(stepBudget: GalleryEdition.stepBudget))
  }
}
