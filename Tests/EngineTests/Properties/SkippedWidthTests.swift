import Charts
import Testing

@testable import Proofsheet

/// A sweep that skips widths against one that lays out each.
@MainActor struct SkippedWidthTests {
  private struct Outcome {
    var findings: [String]
    var starts: [Int]
    var layouts: Int
  }

  private func sweep(_ view: some View, skips: Bool, widths: ClosedRange<Int> = 200...420) throws -> Outcome {
    var layouts = 0
    var proof = Proof("test") { view }
    proof.onWarning = { _ in }
    proof.onProgress = { layouts += 1 }
    proof.skipsWidths = skips
    let matrix = Matrix(widths: widths.map { CGFloat($0) }, height: 240, typeSizes: [.large])
    let checker = try Checker(proof, matrix, examination: .check, ignoring: [.fixedFont])
    let findings = try checker.findings().map { "\($0.description) \($0.worst) \($0.places.map(\.widths))" }
    let checked = layouts
    let row = RowSampler(matrix.rows()[0], studio: checker.studio)
    return Outcome(findings: findings, starts: try Sweep(exactly: widths, in: row).starts, layouts: checked)
  }

  @Test func randomViewsGiveTheSameAnswers() throws {
    var withFindings = 0
    var withSkips = 0
    for seed in 0..<30 {
      var views = RandomViews(seed: seed, oddLengths: [230, 310])
      let view = views.view(depth: 3)
      let skipping = try sweep(view, skips: true)
      let exhaustive = try sweep(view, skips: false)
      #expect(skipping.findings == exhaustive.findings, "seed \(seed)")
      #expect(skipping.starts == exhaustive.starts, "seed \(seed)")
      if !exhaustive.findings.isEmpty { withFindings += 1 }
      if skipping.layouts < exhaustive.layouts / 2 { withSkips += 1 }
    }
    #expect(withFindings > 2 && withSkips > 10)
  }

  @Test func oneWalkGivesAMapTheAnswersOfTheCheckAndOfTheBreakpoints() throws {
    let widths = 200...420
    for seed in 0..<12 {
      var views = RandomViews(seed: seed, oddLengths: [230, 310])
      let view = views.view(depth: 3)
      func row(skips: Bool) throws -> RowSampler {
        var proof = Proof("test") { view }
        proof.onWarning = { _ in }
        proof.skipsWidths = skips
        let matrix = Matrix(height: 240, typeSizes: [.large])
        return RowSampler(matrix.rows()[0], studio: try Studio(proof, matrix))
      }
      let walked = try row(skips: true)
      let apart = try row(skips: false)
      let starts = try Sweep(exactly: widths, in: walked, findingFaults: true).starts
      #expect(try starts == Sweep(exactly: widths, in: apart).starts, "seed \(seed)")
      let causes = widths.map { walked.sightings[$0]?.map(\.cause) }
      #expect(try causes == widths.map { try apart.faults(at: $0).map(\.cause) }, "seed \(seed)")
    }
  }

  @Test func controlsAndChartsGiveTheSameAnswers() throws {
    let form = NavigationStack {
      Form {
        Toggle("Allow notifications from anyone", isOn: .constant(true))
        Slider(value: .constant(0.4))
        Chart(0..<6, id: \.self) { BarMark(x: .value("Month", "Month \($0)"), y: .value("Rain", $0)) }
      }
      .navigationTitle("Settings")
    }
    let skipping = try sweep(form, skips: true, widths: 300...500)
    let exhaustive = try sweep(form, skips: false, widths: 300...500)
    #expect(skipping.findings == exhaustive.findings && skipping.starts == exhaustive.starts)
    #expect(skipping.layouts < exhaustive.layouts / 2)
  }

  @Test func aViewThatOnlyStretchesTakesThreeLayouts() throws {
    let row = HStack {
      Text("Name")
      Spacer()
      Text("Value")
    }
    #expect(try sweep(row, skips: true).layouts == 3)
    #expect(try sweep(row, skips: false).layouts == 221)
  }

  @Test func aCandidateThatFitsAtOneWidthIsFound() throws {
    let view = ViewThatFits {
      HStack { Color.red.frame(width: 334) }
      VStack { Color.red.frame(width: 333) }
      Color.red
    }
    #expect(try sweep(view, skips: true).starts == [333, 334])
  }

  @Test func aBandThatOnlyUsersCodeKnowsIsFound() throws {
    let text = Text("Far too long for its frame").lineLimit(1)
    let reader = GeometryReader { text.frame(width: $0.size.width == 333 ? 40 : nil) }
    let relative = text.containerRelativeFrame(.horizontal) { width, _ in width == 333 ? 40 : width }
    for view in [AnyView(reader), AnyView(relative), AnyView(NarrowAt333 { text })] {
      let findings = try sweep(view, skips: true).findings
      #expect(findings.count == 1 && findings[0].hasSuffix("[[ClosedRange(333.0...333.0)]]"))
    }
  }

  @Test func aReaderOfAFixedSizeTakesThreeLayouts() throws {
    let bar = GeometryReader { Color.red.frame(width: $0.size.width / 2) }.frame(width: 100, height: 8)
    #expect(try sweep(bar, skips: true).layouts == 3)
  }

  @Test func aBandThatAFixedReaderKnowsByItsPlaceIsFound() throws {
    // Centred in 333 pt, a frame of 101 pt begins at 116.
    let reader = GeometryReader { label(isCut: $0.frame(in: .global).minX == 116) }.frame(width: 101)
    #expect(try sweep(reader, skips: true).findings.last?.hasSuffix("[[ClosedRange(333.0...333.0)]]") == true)
  }

  @Test func aBandThatOnlyAnEarlierPassKnewIsFound() throws {
    let findings = try sweep(MeasuredOnce(), skips: true).findings
    #expect(findings.count == 1 && findings[0].hasSuffix("[[ClosedRange(333.0...333.0)]]"))
  }

  @Test func textsThatPassEachOtherAreFound() throws {
    let view = ZStack {
      Text("ab").padding(.leading, 250).frame(maxWidth: .infinity, alignment: .leading)
      Text("cd").frame(maxWidth: .infinity, alignment: .trailing)
    }
    let skipping = try sweep(view, skips: true, widths: 270...600)
    #expect(skipping.findings.count == 1)
    #expect(try skipping.findings == sweep(view, skips: false, widths: 270...600).findings)
  }
}

private struct NarrowAt333: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(at: bounds.origin, proposal: ProposedViewSize(width: bounds.width == 333 ? 40 : nil, height: nil))
  }
}

@MainActor private func label(isCut: Bool) -> some View { Text("Too long").lineLimit(1).frame(width: isCut ? 40 : nil) }

/// Its reader is gone from the last pass.
private struct MeasuredOnce: View {
  @State private var width: CGFloat?

  var body: some View {
    if let width {
      label(isCut: width == 333)
    } else {
      GeometryReader { proxy in Color.clear.onAppear { width = proxy.size.width } }
    }
  }
}
