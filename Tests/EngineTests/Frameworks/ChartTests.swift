import Charts
import Proofsheet
import Testing

/// The figures were read from screenshots of iOS 18 and 26; docs/frameworks.md lists them.
@MainActor struct ChartTests {
  private func bars(_ values: [Double]) -> some View {
    Chart(Array(values.enumerated()), id: \.offset) { index, value in
      BarMark(x: .value("Name", ["A", "B", "C", "D", "E"][index]), y: .value("Value", value))
    }
  }

  private func marks(in cell: Cell) -> [CGRect] {
    cell.elements.filter { $0.kind == .shape && min($0.frame.width, $0.frame.height) > 0 }.map(\.frame)
  }

  @Test(arguments: [
    (7, "0 2 4 6 8"), (10.3, "0 5 10 15"), (35, "0 10 20 30 40"), (71, "0 25 50 75"), (90, "0 25 50 75 100"),
    (195, "0 50 100 150 200"), (240, "0 100 200 300"), (275, "0 100 200 300"),
  ])
  func theAxisIsRoundedOutToItsTicks(greatest: Double, ticks: String) throws {
    #expect(try layOut(300, 200) { bars([greatest]) }.texts.joined(separator: " ") == "A " + ticks)
  }

  @Test func theTopLabelIsNoOverflow() throws {
    let proof = Proof("test") { bars([100]).chartYScale(domain: 0...100).frame(height: 200).padding() }
    #expect(try proof.check(Matrix(widths: [320], typeSizes: [.large])).isEmpty)
  }

  @Test func aFixedDomainIsNotRounded() throws {
    let cell = try layOut(300, 200) { bars([175]).chartYScale(domain: 0...175) }
    #expect(cell.texts == ["A", "0", "50", "100", "150"])
    let bar = try #require(marks(in: cell).first)
    expectClose(bar.minY, 0)
    expectClose(300 - 2 * bar.midX, 24, within: 1, "What '150' takes")
    expectClose(200 - bar.maxY, 17.33, within: 0.5, "What the labels take")
  }

  @Test func barsTakeSevenTenthsOfTheirBands() throws {
    let cell = try layOut(300, 100) { bars([2, -2, 1]).chartXAxis(.hidden).chartYAxis(.hidden) }
    let expected = [
      CGRect(x: 15, y: 0, width: 70, height: 50), CGRect(x: 115, y: 50, width: 70, height: 50),
      CGRect(x: 215, y: 25, width: 70, height: 25),
    ]
    #expect(marks(in: cell).map { $0.snapped(toScale: 3) } == expected)
  }

  private func pair(stacking: MarkStackingMethod = .standard, isGrouped: Bool = false) -> some View {
    Chart(["Tea", "Milk"], id: \.self) { name in
      let bar = BarMark(x: .value("Day", "Mon"), y: .value("Cups", name == "Tea" ? 3 : 1), stacking: stacking)
        .foregroundStyle(by: .value("Drink", name))
      if isGrouped { bar.position(by: .value("Drink", name)) } else { bar }
    }
    .chartXAxis(.hidden).chartYAxis(.hidden)
  }

  @Test func barsStackFromTheFirstUpOrStandSideBySide() throws {
    func spans(_ view: some View) throws -> [ClosedRange<Int>] {
      try marks(in: layOut(100, 120) { view.chartLegend(.hidden) }).map {
        Int($0.minY.rounded())...Int($0.maxY.rounded())
      }
    }
    #expect(try spans(pair()) == [30...120, 0...30])
    #expect(try spans(pair(stacking: .unstacked)) == [0...120, 80...120])
    let grouped = try marks(in: layOut(100, 120) { pair(isGrouped: true).chartLegend(.hidden) })
    #expect(grouped[0].maxX < 50 && grouped[1].minX > 50 && grouped[1].maxY == 120)
  }

  @Test func aLegendTakesEighteenPointsAndWraps() throws {
    let cell = try layOut(200, 118) { pair() }
    #expect(cell.texts == ["Tea", "Milk"])
    expectClose(marks(in: cell)[0].maxY, 100, within: 0.5)
    let narrow = try layOut(50, 118) { pair() }
    #expect(Set(narrow.views.filter { $0.text != nil }.map(\.frame.minY)).count == 2)
  }

  @Test func labelsGrowWithTheTypeSize() throws {
    let cell = try layOut(300, 200, Matrix(typeSizes: [.accessibility3])) { bars([8]) }
    #expect(try #require(marks(in: cell).first).maxY < 170)
  }

  @Test func datesAreBinnedAndLabelled() throws {
    let monday = Date(timeIntervalSince1970: 1_749_470_400)
    let cell = try layOut(350, 100) {
      Chart(0..<7, id: \.self) {
        BarMark(x: .value("Day", monday + Double($0) * 86_400, unit: .day), y: .value("Laps", 1))
      }
      .chartYAxis(.hidden)
    }
    #expect(cell.texts == ["Jun 9", "Jun 11", "Jun 13", "Jun 15"])
    #expect(marks(in: cell).map { $0.midX.rounded() } == [25, 75, 125, 175, 225, 275, 325])
  }

  @Test func sectorsRunClockwiseFromTwelve() throws {
    let cell = try layOut(240, 240) {
      Chart([1, 3], id: \.self) { SectorMark(angle: .value("Share", $0), innerRadius: .ratio(0.6)) }
    }
    #expect(
      marks(in: cell).map { $0.snapped(toScale: 1) } == [
        CGRect(x: 120, y: 0, width: 120, height: 120), CGRect(x: 0, y: 0, width: 240, height: 240),
      ])
  }

  @Test func anAnnotationGetsRoomAndAnOverlayTheScales() throws {
    let cell = try layOut(200, 100) {
      Chart { BarMark(x: .value("Laps", 4), y: .value("Day", "Mon")).annotation { Box("note", 16, 10) } }
        .chartXAxis(.hidden).chartYAxis(.hidden)
        .chartOverlay(alignment: .leading) { Box("half", $0.position(forX: 2), 1) }
    }
    try cell.expect("note", x: 184, y: 45)
    try cell.expect("half", x: 0, width: 90)
  }

  @Test func rightToLeftMirrorsThePlot() throws {
    let matrix = Matrix(typeSizes: [.large], directions: [.rightToLeft])
    let found = try marks(in: layOut(200, 100, matrix) { bars([1, 2]).chartYAxis(.hidden) })
    #expect(found.map { $0.midX.rounded() } == [150, 50])
  }

  @Test func mixedKindsAreAGap() throws {
    let gaps = try messages {
      Chart {
        PointMark(x: .value("Day", "Mon"), y: .value("Laps", 1))
        PointMark(x: .value("Day", 2), y: .value("Laps", 1))
      }
    }
    #expect(gaps == ["A chart has numbers, dates or categories mixed along one axis, so some marks are left out."])
  }

  @Test(arguments: 0..<20) func barsOfAnySizeStayInTheirPlot(seed: Int) throws {
    var random = RandomViews(seed: seed)
    let magnitude = pow(10, Double(random.number(below: 18) - 8))
    let values = (0..<4).map { _ in (Double(random.number(below: 200)) - 99.5) * magnitude } + [.nan]
    let found = try marks(in: layOut(300, 200) { bars(values) })
    #expect(found.count == 4)
    #expect(found.allSatisfy(CGRect(x: 0, y: 0, width: 300, height: 200).insetBy(dx: -0.01, dy: -0.01).contains))
  }
}
