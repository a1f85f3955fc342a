import Foundation
import Testing

@testable import Proofsheet

/// Each expected width is the sum of the boxes, gaps and padding that must fit.
@MainActor struct FlipTests {
  private func firstFlip(of view: some View) throws -> (flip: Flip, words: FlipWording) {
    let studied = try Studied(view)
    let row = studied.map[.large]
    let examiner = FlipExaminer(study: studied.study, studio: studied.studio)
    let flip = try #require(try examiner.flip(at: row.boundaries[0], in: row.variant, finish: studied.finisher.finish))
    return (flip, FlipWording(flip: flip, study: studied.study))
  }

  private func findings(on side: Flip.Side, _ words: FlipWording) -> [String] {
    side.candidates.map { "\(words.name(of: $0)): \(words.finding(of: $0, in: side.cell.variant))" }
  }

  private func files(of view: some View, _ matrix: Matrix = Matrix()) throws -> (names: [String], warnings: [String]) {
    let folder = try Scratch()
    var options = RenderOptions(formats: [.svg])
    options.showsFlips = true
    var proof = Proof("Card") { view }
    var warnings: [String] = []
    proof.onWarning = { warnings.append($0) }
    try proof.render(matrix, options: options, to: folder.path)
    return (folder.names(), warnings)
  }

  @Test func viewThatFitsShowsItsPartsAndWhatEachCandidateNeeded() throws {
    let (flip, words) = try firstFlip(of: Fitting(first: 200, second: 120).padding(16))
    #expect([flip.below, flip.above].map(\.cell.variant.width) == [361, 362])
    #expect(flip.sum?.segments.map(\.span.length) == [16, 200, 10, 120, 16])
    #expect(words.title == "One point turns the column into a row")
    #expect(words.lead == "shows its first child that fits. The row needs 330 pt, or 362 with the padding.")
    #expect(words.sum == "16 + 330 + 16 = 362")
    #expect(findings(on: flip.below, words) == ["HStack: needs 330, offered 329", "VStack: needs 200, offered 329"])
    #expect(findings(on: flip.above, words) == ["HStack: needs 330, offered 330", "VStack: not tried"])
  }

  @Test func aSumThatIsNotWholeIsRoundedUpInTheOpen() throws {
    #expect(
      try firstFlip(of: Fitting(first: 200.5, second: 120).padding(16)).words.sum == "16 + 330.5 + 16 = 362.5, so 363")
  }

  @Test func aGridShowsItsColumnsAndGaps() throws {
    let grid = LazyVGrid(columns: [GridItem(.adaptive(minimum: 170), spacing: 12)]) { Pair() }
    let (flip, words) = try firstFlip(of: grid.padding(16))
    #expect(flip.sum?.segments.map(\.span.length) == [16, 170, 12, 170, 16])
    #expect(words.lead == "makes as many columns as fit. 2 columns need 352 pt, or 384 with the padding.")
  }

  @Test func aThresholdInCodeShowsThePaddingAndTheMeasuredWidth() throws {
    let reader = GeometryReader { proxy in Turning { _ in proxy.size.width < 400 } }
    let (flip, words) = try firstFlip(of: reader.padding(.leading, 30))
    #expect(words.sum == "30 + 400 = 430")
    #expect(findings(on: flip.below, words) == ["row: needs 400, offered 399", "column: otherwise"])
  }

  @Test func aSizeClassHasNoSum() throws {
    let (flip, words) = try firstFlip(of: Turning { $0.horizontalSizeClass == .compact })
    #expect(words.sum == nil)
    #expect(findings(on: flip.below, words) == ["row: needs regular, offered compact", "column: otherwise"])
  }

  @Test func eachBreakpointGetsAPage() throws {
    let two = VStack {
      Fitting()
      Fitting(first: 300)
    }
    #expect(try files(of: two).names == ["Card.flip.page2.svg", "Card.flip.svg"])
    #expect(try files(of: two, Matrix(widths: [400, 500])).names == ["Card.flip.svg"])
  }

  @Test func aViewWithNoBreakpointSaysSo() throws {
    let (names, warnings) = try files(of: box("a"))
    #expect(names == [])
    #expect(
      warnings == ["warning: 'Card' has no breakpoint at these widths and type sizes, so it gets no flip figure."])
  }
}
