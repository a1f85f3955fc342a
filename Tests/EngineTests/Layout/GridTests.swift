import Proofsheet
import Testing

/// Grid, by MetalUI's probes (swiftui-grid).
@MainActor struct GridTests {
  private func row(_ boxes: Box...) -> some View { GridRow { ForEach(boxes, id: \.name) { $0 } } }

  /// Arm GX1: 100 is 40 more than two columns and their gap.
  @Test func spanSplitsItsShortfallEqually() throws {
    let cell = try layOut {
      Grid(alignment: .leading, horizontalSpacing: 10, verticalSpacing: 0) {
        row(Box("a", 20, 10), Box("b", 30, 10), Box("c", 5, 10))
        GridRow { Box("span", 100, 10).gridCellColumns(2) }
      }
    }
    try cell.expect("b", x: 50)
    try cell.expect("c", x: 110)
  }

  /// Arm GX11.
  @Test func shortfallGoesToColumnsWithoutASingleCell() throws {
    let cell = try layOut {
      Grid(alignment: .trailing, horizontalSpacing: 0, verticalSpacing: 0) {
        row(Box("a", 20, 10))
        GridRow { Box("span", 100, 10).gridCellColumns(2) }
      }
    }
    #expect(cell.size.width == 100)
    try cell.expect("a", x: 0)
  }

  /// Arms GP2 and GF6 to GF13: rigid columns finish first, and flexible ones share the rest.
  @Test func flexibleColumnsShareWhatIsLeft() throws {
    let cell = try layOut(216, 10) { Grid { row(Box("a"), Box("b", 40, 10), Box("c")) } }
    try cell.expect("a", x: 0, width: 80)
    try cell.expect("c", x: 136, width: 80)
  }

  /// Arms GQ1 to GQ4: unlike a stack, a grid reserves nothing for lower priorities.
  @Test func priorityTakesEverything() throws {
    let cell = try layOut(100, 10) {
      Grid(horizontalSpacing: 0) { GridRow { TupleView((Box("a").layoutPriority(1), Box("b", 40, 10))) } }.named("grid")
    }
    try cell.expect("a", width: 100)
    try cell.expect("grid", width: 140)
  }

  /// Arms GL3 to GL10.
  @Test func anchorBeatsTheFirstColumnAlignmentWhichBeatsTheGrids() throws {
    let cell = try layOut {
      Grid(alignment: .leading, verticalSpacing: 0) {
        row(Box("wide", 100, 10))
        GridRow { Box("first", 20, 10).gridColumnAlignment(.trailing) }
        GridRow { Box("second", 20, 10).gridColumnAlignment(.center) }
        GridRow { Box("anchored", 20, 10).gridCellAnchor(UnitPoint(x: 0.25, y: 0)) }
      }
    }
    try cell.expect("first", x: 80)
    try cell.expect("second", x: 80)
    try cell.expect("anchored", x: 20)
  }

  /// swiftui-default-spacing, arm DS12: body text wants 2 to body text, and boxes want 8.
  @Test func eachBoundaryTakesItsLargestGap() throws {
    let line = SF.height(lines: 1)
    let texts = try layOut { Grid { ForEach(0..<2) { _ in GridRow { Text("A") } } } }
    expectClose(texts.size.height, 2 * line + 2)
    let mixed = try layOut { Grid { ForEach(0..<2) { _ in GridRow { TupleView((Text("A"), Box("a", 5, 5))) } } } }
    expectClose(mixed.size.height, 2 * line + 8)
  }
}
