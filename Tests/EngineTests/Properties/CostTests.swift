import Testing

@testable import Proofsheet

/// Cost is counted, since times vary from machine to machine.
@MainActor struct CostTests {
  private func measurements(_ view: some View) throws -> Int { try layOut(402, 874) { view }.measurements }

  private func row(_ index: Int) -> some View {
    HStack {
      Image(systemName: "star")
      VStack(alignment: .leading) { TupleView((Text("Row \(index)"), Text("A subtitle").font(.caption))) }
      Spacer()
    }.padding()
  }

  /// Rows and columns in turn, each holding a colour and the next.
  private func nest(_ depth: Int) -> AnyView {
    (0..<depth).reduce(AnyView(Text("Core"))) { inner, level in
      let layout = level.isMultiple(of: 2) ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())
      return AnyView(layout { TupleView((Color.red, inner)) })
    }
  }

  @Test func eightTimesTheRowsCostEightTimesAsMuch() throws {
    func costs(rows: Int) throws -> [Int] {
      let content = ForEach(0..<rows, id: \.self, content: row)
      return [
        try measurements(VStack { content }), try measurements(ScrollView { VStack { content } }),
        try measurements(LazyVGrid(columns: [GridItem(.adaptive(minimum: 150))]) { content }),
        try measurements(
          Grid { ForEach(0..<rows / 2, id: \.self) { index in GridRow { TupleView((row(index), row(index))) } } }),
      ]
    }
    for (few, many) in zip(try costs(rows: 50), try costs(rows: 400)) {
      #expect(many <= 9 * few)
    }
  }

  /// Each level hands a few new proposals down, so twice the depth may cost up to about four times as much.
  @Test func nestingIsNotExponential() throws {
    let shallow = try measurements(nest(10))
    let deep = try measurements(nest(20))
    #expect(shallow <= 2 * 475, "A model of ten cached stacks needs 475 measurements, and 265,717 without a cache")
    #expect(deep <= 5 * shallow)
  }

  @Test func randomTreesCostTheSamePerView() throws {
    func costPerNode(trees: Int) throws -> Double {
      var views = RandomViews(seed: 1)
      let all = (0..<trees).map { _ in views.view(depth: 4) }
      let cell = try layOut(402, 874) { VStack { ForEach(all.indices, id: \.self) { all[$0] } } }
      return Double(cell.measurements) / Double(cell.nodes.count)
    }
    #expect(try costPerNode(trees: 400) <= 1.5 * costPerNode(trees: 50))
  }

  @Test func stringIsShapedOnceForAllWidths() throws {
    let service = try Fonts().service()
    let before = service.shapings
    _ = try Proof("test") { Text("Words that no other test shapes") }.cells(
      Matrix(widths: (100..<200).map { CGFloat($0) }, typeSizes: [.large]))
    #expect(service.shapings - before == 1)
  }
}
