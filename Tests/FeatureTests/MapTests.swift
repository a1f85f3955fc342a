import AdaptiveStacks
import Foundation
import Testing

@testable import Proofsheet

/// Each expected width is the sum of the boxes, gaps and padding that must fit.
@MainActor struct MapTests {
  /// A box that is 20 times as wide as the body's size, and so wider than a phone at large sizes.
  private struct Growing: View {
    @Environment(\.dynamicTypeSize) private var typeSize

    var body: some View { Fitting(first: 20 * typeSize.bodySize, second: 30) }
  }

  /// From one type size on, it is too wide for any screen under 500 pt.
  private struct Overflowing: View {
    let from: DynamicTypeSize
    @Environment(\.dynamicTypeSize) private var typeSize

    var body: some View { Text("A").frame(width: typeSize >= from ? 500 : 100).background(.blue) }
  }

  @Test func theStaircaseHasAStepAtEachTypeSize() throws {
    let studied = try Studied(Growing())
    let expected = DynamicTypeSize.allCases.map { [Int(20 * $0.bodySize) + 10 + 30].filter { $0 > 320 } }
    #expect(studied.map.rows.map { $0.boundaries.map(\.width) } == expected)
    #expect(studied.names == ["column", "row"])
    #expect(studied.study.sentence == "A row from 380 pt at the default type size; on an iPhone 17, a row up to Large.")
  }

  @Test func aGaugeAddsUpToTheScreenWidthOfItsBreakpoint() throws {
    let studied = try Studied(Fitting().padding(16))
    let gauges = try [320, 382, 402].map { try #require(studied.reading(at: $0).gauge) }
    #expect(gauges.map(\.claimWords) == ["row from 382", "row from 382", "row from 382"])
    #expect(gauges.map(\.distanceWords) == ["62 pt short", "none to spare", "20 pt to spare"])
    #expect(studied.study.sentence == "A row from 382 pt (350 + 32 of padding).")
  }

  @Test func whereNoWidthMattersTheReasonIsTheTrueOne() throws {
    let bySize = try Studied(Turning { $0.dynamicTypeSize >= .xxLarge }).reading(at: 402, .accessibility3)
    #expect(bySize.gauge == nil)
    #expect([bySize.claimWords, bySize.reasonWords] == ["column at every width", "from XXL"])

    let byClass = try Studied(Turning { $0.horizontalSizeClass == .compact }).reading(at: 744)
    #expect(byClass.gauge == nil)
    #expect([byClass.claimWords, byClass.reasonWords] == ["row", "regular size class"])

    let byBoth = try Studied(Turning { $0.horizontalSizeClass == .compact && $0.dynamicTypeSize.isAccessibilitySize })
    #expect(try byBoth.reading(at: 402, .accessibility3).reasonWords == "compact size class, from AX1")
  }

  @Test func aFaultIsHatchedToItsExactEdge() throws {
    // The check lets a view reach 1 pt past each side.
    let studied = try Studied(Overflowing(from: .accessibility4))
    #expect(studied.map.rows.map(\.faultyWidths) == Array(repeating: [], count: 10) + [[320...497], [320...497]])
    #expect(studied.map.faults.map { $0.placeWords(within: studied.study.widths) } == ["AX4–AX5, up to 497 pt"])
  }

  @Test func aFaultOrARegionThatNoCellShowsGetsOne() throws {
    #expect(try Studied(Overflowing(from: .accessibility4)).extras() == ["320 accessibility5"])
    #expect(try Studied(Overflowing(from: .xxLarge)).extras() == [])
    // The row needs 810 pt, and the iPad Air is the first screen to have that.
    #expect(try Studied(Fitting(first: 300, second: 500), Matrix(typeSizes: [.large])).extras() == ["820 large"])
    #expect(try Studied(Fitting(first: 300, second: 500), Matrix(widths: [600], typeSizes: [.large])).extras() == [])
  }

  @Test func anArrangementHasOneNameWhicheverTypeSizesAreAskedFor() throws {
    let view = VStack {
      Turning { $0.dynamicTypeSize.isAccessibilitySize }
      Fitting()
    }
    func regions(at sizes: [DynamicTypeSize]) throws -> [String] {
      let matrix = Matrix(widths: [340, 360], typeSizes: sizes)
      let studio = try Studio(Proof("Card") { view }, matrix)
      return SweptRow.named(try matrix.rows().map { try SweptRow($0, studio: studio) })[0].regions.map(\.arrangement)
    }
    let onSheet = try Studied(view).map[.large].regions.map(\.arrangement.words)
    #expect(onSheet == ["row + column", "row + row"])
    #expect(try regions(at: [.large]) == onSheet)
    #expect(try regions(at: [.large, .accessibility3]) == onSheet)
  }

  @Test func aPreviewThatHugsItsContentHasTheSameArrangements() throws {
    #expect(try Studied(Fitting(), layout: .sizeThatFits).names == ["column", "row"])
  }

  @Test(arguments: [OSVersion.iOS18, .iOS26])
  func whatTheSystemRearrangesInItsOwnBarsIsNoArrangement(system: OSVersion) throws {
    let screen = TabView {
      NavigationStack {
        List { ForEach(0..<3) { Label("Row \($0)", systemImage: "star").badge(2) } }
          .navigationTitle("Title")
          .searchable(text: .constant(""))
          .toolbar { Button("Edit") {} }
      }
      .tabItem { Label("One", systemImage: "star") }
      Text("Two").tabItem { Label("Two", systemImage: "heart") }
    }
    var matrix = Matrix()
    matrix.systems = [system]
    #expect(try Studied(screen, matrix).names == ["one arrangement"])
    // A condition around the screen is not one around the parts of its bars.
    #expect(try Studied(Optional(screen), matrix).names == ["one arrangement"])
  }

  @Test func aScreenGoesOnDevicesUnlessTheMatrixSaysOtherwise() throws {
    func columns(_ view: some View, _ matrix: Matrix = Matrix()) throws -> [String] {
      try Studied(view, matrix).study.rows[0].columns.map { $0.device?.name ?? $0.width.label }
    }
    let list = List { Text("Row") }
    let devices = ["iPhone SE", "iPhone 17", "iPad mini"]
    #expect(try columns(list) == devices)
    #expect(try columns(NavigationStack { Text("Page") }) == devices)
    #expect(try columns(TabView { Text("Tab") }) == devices)
    #expect(try columns(list, Matrix(widths: [300])) == ["300"])
    #expect(try columns(list.frame(height: 200)) == ["320", "402", "744"])
    #expect(try columns(Text("Label")) == ["320", "402", "744"])
  }

  @Test func onAScreenTheChipNamesThePartThatSwitches() throws {
    let form = Form {
      LabeledContent("Units", value: "Metric")
      LabeledContent("Pace", value: "Slow")
    }
    let studied = try Studied(form)
    #expect(try studied.reading(at: 402, .accessibility3).chipWords == "“Units” column +1")
    // The label and the value are lines of their own, and the list's backgrounds are no blocks.
    #expect(studied.study.legend.map { [$0.wireframe.lines.count, $0.wireframe.blocks.count] } == [[2, 0], [2, 0]])
  }

  @Test(arguments: 0..<8)
  func bisectingFindsEveryStepOfARandomStaircase(seed: Int) throws {
    let steps = Set((0..<seed).map { 321 + Int(StableHash().mixed(seed).mixed($0).value % 1_046) }).sorted()
    var tried = Set<Int>()
    let found = Bisection.changes(between: 320, and: 1_366, guesses: [660]) { width in
      tried.insert(width)
      return steps.count { $0 <= width }
    }
    #expect(found == steps)
    // 1,047 widths take 11 halvings, and a wrong guess two more.
    #expect(tried.count <= 2 + 13 * steps.count)
  }
}
