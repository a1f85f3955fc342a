import Foundation
import Testing

@testable import Proofsheet

@MainActor private final class Counter {
  var count = 0
}

/// A stack that turns with the type size, above eight copies of one that turns with the width.
private struct Counted: View {
  let bodies: Counter
  @Environment(\.dynamicTypeSize) private var typeSize

  var body: some View {
    bodies.count += 1
    let layout = typeSize.isAccessibilitySize ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
    return VStack {
      layout { twoBoxes(ofWidth: 9) }
      ForEach(0..<8) { index in
        let width = 160 + 10 * CGFloat(index)
        ViewThatFits(in: .horizontal) {
          HStack(spacing: 10) { twoBoxes(ofWidth: width) }
          VStack { twoBoxes(ofWidth: width) }
        }
      }
    }
  }

  @ViewBuilder private func twoBoxes(ofWidth width: CGFloat) -> some View {
    Color.blue.frame(width: width, height: 9)
    Color.blue.frame(width: width, height: 9)
  }
}

@MainActor struct StudyTests {
  private let bodies = Counter()
  private var proof: Proof { Proof("Counted") { Counted(bodies: bodies) } }

  private func layouts(_ options: RenderOptions, _ matrix: Matrix = Matrix()) throws -> Int {
    let folder = try Scratch()
    bodies.count = 0
    try proof.render(matrix, options: options, to: folder.path)
    return bodies.count
  }

  @Test func drawingASheetFromAFinishedStudyRunsNoBody() throws {
    let studio = try Studio(proof, Matrix())
    let study = try Surveyor(studio).study(findingFaults: true)
    let finisher = CellFinisher(study, studio: studio, options: RenderOptions(), findingFaults: true)
    let cells = try study.rows.map { try $0.columns.map(finisher.cell) }
    let examples = try ArrangementsFigure.examples(for: study.rows[0], of: study).map(finisher.cell)
    #expect(bodies.count > 0)
    bodies.count = 0

    let sheet = try Sheet(study, options: RenderOptions(), scale: 1)
    var figure = ArrangementsFigure()
    figure.add(study.rows[0], of: study, cells: examples)
    let drawings = try [sheet.draw(SheetPage(rows: cells), gaps: []), sheet.draw(figure, gaps: [])]
    #expect(cells.joined().allSatisfy { $0.reading?.gauge != nil })
    #expect(drawings.allSatisfy { !$0.items.isEmpty })
    #expect(bodies.count == 0)
  }

  /// Each bound is a count that was measured, so that a dearer way of studying the view fails.
  @Test func picturesCostNoMoreLayouts() throws {
    var options = RenderOptions(formats: [.svg])
    #expect(try layouts(options) <= 801)
    #expect(try layouts(options, Matrix(devices: [Device("iphone-17"), Device("ipad-mini")])) <= 794)
    #expect(try layouts(options, Matrix(widths: (320...349).map { CGFloat($0) }, typeSizes: [.large])) <= 418)
    options.showsGuides = false
    #expect(try layouts(options) <= 777)
    #expect(try layouts(RenderOptions(.arrangements, formats: [.svg])) <= 814)
    options = RenderOptions(.cells, formats: [.svg])
    #expect(try layouts(options) == 9)
    options.annotations = [.thresholds]
    #expect(try layouts(options) <= 777)
  }

  @Test func breakpointsCostFewerLayoutsThanThereAreWidths() throws {
    let matrix = Matrix(widths: [320, 500], typeSizes: [.large, .accessibility3])
    let studio = try Studio(proof, matrix)
    // The first row also samples the other type sizes, to name its arrangements as a sheet does.
    let row = try SweptRow(matrix.rows()[1], studio: studio)
    #expect(SweptRow.named([row])[0].steps.count == 8)
    #expect(matrix.span.count == 181 && bodies.count <= 79)
  }

  @Test func theDifferencesBetweenLooksAreNoArrangements() throws {
    let screen = Proof("Screen") { NavigationStack { Color.clear.toolbar { Button("Edit") {} } } }
    var matrix = Matrix(widths: [320], typeSizes: [.large])
    matrix.systems = [.iOS18, .iOS26]
    #expect(try Surveyor(Studio(screen, matrix)).study().naming.forks.isEmpty)
  }

  @Test func regionsCoverTheWidthsAtEveryTypeSize() throws {
    let study = try Surveyor(Studio(proof, Matrix())).study()
    let rows = study.maps[0].rows
    #expect(rows.map(\.variant.typeSize).sorted() == DynamicTypeSize.allCases)
    for row in rows {
      #expect(row.regions.flatMap(\.widths) == Array(study.widths))
      // Each row of boxes needs 2 × (160 + 10 × index) + 10. The rows are copies, so only the first and last count.
      #expect(row.boundaries.map(\.width) == [330, 470])
    }
    #expect(
      study.maps[0][.large].regions.map(\.arrangement.words) == ["row + column", "row + row or column", "row + row"])
  }

  @Test func aPageIsHandedOnBeforeLaterCellsAreLaidOut() throws {
    let matrix = Matrix(widths: (320...349).map { CGFloat($0) }, typeSizes: [.large])
    var layoutsByPage: [Int] = []
    try PictureMaker(studio: Studio(proof, matrix), options: RenderOptions()).forEachPicture { _ in
      layoutsByPage.append(bodies.count)
    }
    #expect(layoutsByPage.count == 3)
    #expect(layoutsByPage.uniqued() == layoutsByPage)
  }
}
