import Foundation
import ProofsheetRender
import Testing

@testable import Proofsheet

/// The expected lengths are those that each view's own source gives.
@MainActor struct AnatomyTests {
  private func cell(_ view: some View, height: CGFloat? = nil, direction: LayoutDirection = .leftToRight) throws -> Cell
  {
    var matrix = Matrix(widths: [200], typeSizes: [.large], scale: 1)
    matrix.height = height
    matrix.directions = [direction]
    return try Proof("Card") { view }.cells(matrix)[0]
  }

  private func anatomy(of cell: Cell) -> Anatomy { Anatomy(of: cell, window: CGRect(origin: .zero, size: cell.size)) }
  private func captions(_ view: some View) throws -> [String] {
    try anatomy(of: cell(view)).measures.map(\.caption.text)
  }

  private func plan(of anatomy: Anatomy) throws -> LabelPlan {
    try LabelPlan(anatomy, body: anatomy.window, keptClear: [], typesetter: Typesetter(appearance: .light, scale: 1))
  }

  @Test func paddingsAndGapsHaveTheirBoxes() throws {
    let view = HStack(spacing: 10) { Pair() }.padding(.leading, 30).padding(.top, 5)
    // 30 + 60 + 10 + 60 is 160, which begins at 20 in 200.
    let boxes = try anatomy(of: cell(view)).measures.map(\.box)
    let expected = [
      CGRect(x: 20, y: 0, width: 160, height: 5), CGRect(x: 20, y: 5, width: 30, height: 20),
      CGRect(x: 110, y: 5, width: 10, height: 20),
    ]
    #expect(boxes == expected)
    #expect(try anatomy(of: cell(view, direction: .rightToLeft)).measures.map(\.box.minX) == [20, 150, 80])
  }

  @Test func everyContainerHasItsGaps() throws {
    let boxes = ForEach(0..<4) { box("\($0)") }
    let grid = Grid(horizontalSpacing: 7, verticalSpacing: 3) { ForEach(0..<3) { _ in GridRow { Pair() } } }
    #expect(try captions(grid) == ["3", "3", "7"])
    let columns = [GridItem(.fixed(60), spacing: 9), GridItem(.fixed(60))]
    #expect(try captions(LazyVGrid(columns: columns, spacing: 5) { boxes }) == ["5", "9"])
    #expect(try captions(AnyLayout(VStackLayout(spacing: 6)) { Pair() }) == ["6"])
    #expect(try captions(HStack(spacing: -8) { Pair() }) == ["−8"])
    #expect(try captions(ScrollView { box("a") }.contentMargins(.top, 11)) == ["11"])
    #expect(try captions(Steps(spacing: 70) { Pair() }) == ["10"])
    #expect(try captions(Steps(spacing: 30) { Pair() }) == [])
    let spaced = HStack(spacing: 0) {
      box("a")
      Spacer()
      box("b")
      Spacer().frame(width: 12)
    }
    #expect(try captions(spaced) == ["Spacer 68", "12"])
  }

  @Test func onlyWhatTheUserWroteAndCanSeeIsMeasured() throws {
    #expect(try captions(List { Button("Go") {}.buttonStyle(.bordered) }) == [])
    #expect(try captions(box("a").padding(5).hidden()) == [])
    #expect(try captions(box("a").padding(5).opacity(0)) == [])
    let long = ScrollView { VStack(spacing: 10) { ForEach(0..<9) { box("\($0)") } } }.frame(height: 70)
    #expect(try captions(long.padding(.bottom, 100)) == ["100", "10", "10"])
  }

  @Test func cornersHaveTheirRadiiOnce() throws {
    let shape = RoundedRectangle(cornerRadius: 6)
    let card = box("a").background(.red, in: shape).clipShape(shape).overlay(shape.strokeBorder(.blue))
    #expect(try captions(card) == Array(repeating: "radius 6", count: 4))
    #expect(try plan(of: anatomy(of: cell(card))).labels.map(\.caption.text) == ["radius 6"])
    #expect(try Set(captions(box("a").mask(Capsule()))) == ["capsule"])
    #expect(
      try captions(box("a").clipShape(.rect(topLeadingRadius: 3, bottomTrailingRadius: 5))) == ["radius 3", "radius 5"])
    #expect(try captions(box("a").clipShape(shape.offset(x: 3))) == [])
  }

  @Test func aNameGoesToItsOwnCallAlone() throws {
    let length: CGFloat = 8
    let view = VStack(spacing: _named(length, "Gap.row", "VStack")) {
      box("a").padding(.top, 8)
      box("b").padding(
        EdgeInsets(top: 8, leading: 0, bottom: _named(length, "Gap.foot", "padding", "bottom"), trailing: 0))
    }
    #expect(try captions(view) == ["Gap.row 8", "8", "8", "Gap.foot 8"])
    _ = _named(length, "Gap.row", "UsersOwnView")
    #expect(try captions(box("a").padding(.top, 8)) == ["8"])
  }

  @Test func aFamilySaysItsNameOnce() throws {
    let plan = try plan(of: anatomy(of: cell(box("a").padding(_named(CGFloat(20), "Gap.card", "padding")))))
    #expect(plan.insets.map(\.label.caption.text) == ["Gap.card 20", "20", "20", "20"])
  }

  @Test func calloutsEnlargeTheFigureAndTheCellsFrameFollows() throws {
    var options = RenderOptions(.cells)
    options.annotations = [.spacing]
    options.margin = 5
    let red = Color(red: 1, green: 0, blue: 0).frame(height: 30)
    let cell = try cell(VStack(spacing: 2) { ForEach(0..<2) { _ in red } })
    let figure = CellFigure(cell: cell, options: options)
    for (drawing, frame) in try [figure.framed(), figure.standalone()] {
      #expect(frame.size == cell.size && drawing.size.width > frame.width)
      let bitmap = try drawing.bitmap(scale: 1)
      let corner = Int(frame.minY) * bitmap.width + Int(frame.minX)
      #expect(bitmap.pixels.firstIndex(of: 0xFFFF_0000) == corner)
      #expect(bitmap.pixels[corner - 1] == 0xFFFF_FFFF)
    }
  }

  @Test(arguments: 0..<24) func everyBandIsLabelledAndNoLabelHidesAnything(seed: Int) throws {
    let direction: LayoutDirection = seed.isMultiple(of: 2) ? .leftToRight : .rightToLeft
    let cell = try cell(Jumble(seed: StableHash().mixed(seed), depth: 3), direction: direction)
    let anatomy = anatomy(of: cell)
    let plan = try plan(of: anatomy)
    let labelled = plan.insets.map(\.measure) + plan.callouts.flatMap(\.leaders).map(\.measure)
    let bands = anatomy.measures.filter { $0.kind != .corner }
    #expect(!bands.isEmpty && labelled.count { $0.kind != .corner } == bands.count)

    let boxes = plan.labels.map(\.box)
    #expect(boxes.allSatisfy { box in boxes.count(where: box.overlaps) == 1 })
    let content = cell.elements.flatMap { $0.kind == .color ? [$0.frame] : $0.ink?() ?? [] }
    #expect(plan.insets.allSatisfy { !content.contains(where: $0.label.box.overlaps) })
    #expect(plan.callouts.allSatisfy { !$0.label.box.overlaps(anatomy.window) })
  }
}

/// Starts each view so far to the right of the one before.
private struct Steps: Layout {
  let spacing: CGFloat

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    CGSize(width: 200, height: 20)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (index, view) in subviews.enumerated() {
      view.place(at: CGPoint(x: bounds.minX + CGFloat(index) * spacing, y: bounds.minY), proposal: .unspecified)
    }
  }
}

/// Stacks of texts and boxes, with lengths that follow from the seed.
private struct Jumble: View {
  let seed: StableHash
  let depth: Int

  private func pick(_ salt: Int, below limit: UInt64) -> Int { Int(seed.mixed(salt).value % limit) }

  var body: some View {
    if depth == 0, pick(0, below: 2) == 0 {
      Text("Ag")
    } else if depth == 0 {
      box("", 14, 14).cornerRadius(CGFloat(pick(1, below: 6)))
    } else {
      let gap = CGFloat(pick(2, below: 18))
      let stack = pick(3, below: 3) == 0 ? AnyLayout(HStackLayout(spacing: gap)) : AnyLayout(VStackLayout(spacing: gap))
      stack { ForEach(0..<2 + pick(4, below: 2), id: \.self) { Jumble(seed: seed.mixed(-$0 - 1), depth: depth - 1) } }
        .padding(_named(CGFloat(1 + pick(5, below: 14)), "Spacing.level\(depth)", "padding"))
    }
  }
}

extension CGRect {
  fileprivate func overlaps(_ other: CGRect) -> Bool { intersects(other.insetBy(dx: 0.01, dy: 0.01)) }
}
