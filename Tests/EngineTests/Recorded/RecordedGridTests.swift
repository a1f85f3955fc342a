import Proofsheet
import Testing

/// Frames that SwiftUI gave on Apple's systems. Each test names its source.
@MainActor struct RecordedGridTests {
  /// Recorded in mburger89/MetalUI docs/probes/swiftui-grid.swift arm GA1 (macOS 26/27)
  @Test func gridTracksFitLargestCell() throws {
    let cell = try layOut {
      Grid {
        GridRow {
          Color.green.frame(width: 30, height: 10).named("a")
          Color.orange.frame(width: 20, height: 20).named("b")
        }
        GridRow {
          Color.red.frame(width: 10, height: 30).named("c")
          Color.blue.frame(width: 40, height: 10).named("d")
        }
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 78, height: 58, within: 0.5)
    try cell.expect("a", x: 0, y: 5, width: 30, height: 10, within: 0.5)
    try cell.expect("b", x: 48, y: 0, width: 20, height: 20, within: 0.5)
    try cell.expect("c", x: 10, y: 28, width: 10, height: 30, within: 0.5)
    try cell.expect("d", x: 38, y: 38, width: 40, height: 10, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-grid.swift arm GA7 (macOS 26/27)
  @Test func gridEmptyRowTakesNoGap() throws {
    let cell = try layOut {
      Grid {
        GridRow { Color.green.frame(width: 30, height: 10).named("a") }
        GridRow {}
        GridRow { Color.orange.frame(width: 10, height: 30).named("c") }
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 30, height: 48, within: 0.5)
    try cell.expect("a", x: 0, y: 0, width: 30, height: 10, within: 0.5)
    try cell.expect("c", x: 10, y: 18, width: 10, height: 30, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-grid.swift arm GP3 (macOS 26/27)
  @Test func gridIdealStretchesFlexibleCellToSlot() throws {
    let cell = try layOut {
      Grid {
        GridRow {
          Color.red.named("a")
          Color.blue.frame(width: 20, height: 20).named("b")
        }
        GridRow {
          Color.green.frame(width: 10, height: 30).named("c")
          Color.orange.frame(width: 40, height: 10).named("d")
        }
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 58, height: 58, within: 0.5)
    try cell.expect("a", x: 0, y: 0, width: 10, height: 20, within: 0.5)
    try cell.expect("b", x: 28, y: 0, width: 20, height: 20, within: 0.5)
    try cell.expect("c", x: 0, y: 28, width: 10, height: 30, within: 0.5)
    try cell.expect("d", x: 18, y: 38, width: 40, height: 10, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-grid.swift arm GF6 (macOS 26/27)
  @Test func gridDiagonalFlexibleCellsShare() throws {
    let cell = try layOut(200, 100) {
      Grid {
        GridRow {
          Color.red.named("a")
          Color.blue.frame(width: 20, height: 20).named("b")
        }
        GridRow {
          Color.green.frame(width: 10, height: 30).named("c")
          Color.orange.named("d")
        }
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 200, height: 100, within: 0.5)
    try cell.expect("a", x: 0, y: 0, width: 96, height: 46, within: 0.5)
    try cell.expect("b", x: 142, y: 13, width: 20, height: 20, within: 0.5)
    try cell.expect("c", x: 43, y: 62, width: 10, height: 30, within: 0.5)
    try cell.expect("d", x: 104, y: 54, width: 96, height: 46, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-grid.swift arm GU10 (macOS 26/27)
  @Test func gridFlexibleNonRowChildWidensColumns() throws {
    let cell = try layOut(200, 100) {
      Grid {
        GridRow {
          Color.orange.frame(width: 30, height: 10).named("a")
          Color.red.frame(width: 20, height: 20).named("b")
        }
        Color.blue.named("x")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 200, height: 100, within: 0.5)
    try cell.expect("a", x: 35.5, y: 5, width: 30, height: 10, within: 0.5)
    try cell.expect("b", x: 144.5, y: 0, width: 20, height: 20, within: 0.5)
    try cell.expect("x", x: 0, y: 28, width: 200, height: 72, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-grid.swift arm GU9 (macOS 26/27)
  @Test func gridUnsizedAxisStopsWidening() throws {
    let cell = try layOut(200, 100) {
      Grid {
        GridRow {
          Color.green.frame(width: 30, height: 10).named("a")
          Color.orange.frame(width: 20, height: 20).named("b")
        }
        Color.red.named("x").gridCellUnsizedAxes(.horizontal)
      }.named("root")
    }
    try cell.expect("root", x: 71, y: 0, width: 58, height: 100, within: 0.5)
    try cell.expect("a", x: 71, y: 5, width: 30, height: 10, within: 0.5)
    try cell.expect("b", x: 109, y: 0, width: 20, height: 20, within: 0.5)
    try cell.expect("x", x: 71, y: 28, width: 58, height: 72, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-grid.swift arm GL5 (macOS 26/27)
  @Test func gridColumnAlignmentSetFromLaterRow() throws {
    let cell = try layOut {
      Grid {
        GridRow {
          Color.orange.frame(width: 10, height: 10).named("a")
          Color.red.frame(width: 20, height: 20).named("b")
        }
        GridRow {
          Color.blue.frame(width: 30, height: 30).named("c").gridColumnAlignment(.trailing)
          Color.green.frame(width: 40, height: 10).named("d")
        }
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 78, height: 58, within: 0.5)
    try cell.expect("a", x: 20, y: 5, width: 10, height: 10, within: 0.5)
    try cell.expect("b", x: 48, y: 0, width: 20, height: 20, within: 0.5)
    try cell.expect("c", x: 0, y: 28, width: 30, height: 30, within: 0.5)
    try cell.expect("d", x: 38, y: 38, width: 40, height: 10, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-grid.swift arm GL9 (macOS 26/27)
  @Test func gridRowAlignmentOverridesGrid() throws {
    let cell = try layOut {
      Grid(alignment: .bottom) {
        GridRow(alignment: .top) {
          Color.orange.frame(width: 10, height: 10).named("a")
          Color.red.frame(width: 10, height: 30)
        }
        GridRow {
          Color.blue.frame(width: 10, height: 10).named("c")
          Color.green.frame(width: 10, height: 30)
        }
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 28, height: 68, within: 0.5)
    try cell.expect("a", x: 0, y: 0, width: 10, height: 10, within: 0.5)
    try cell.expect("c", x: 0, y: 58, width: 10, height: 10, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/rtl-grid/frames.json (macOS 26) [cut out of a larger
  /// fixture, origin moved by (0, 23)]
  @Test func rtlGridWithSpan() throws {
    let cell = try layOut(320, 110) {
      Grid(horizontalSpacing: 10, verticalSpacing: 10) {
        GridRow {
          Color.green.frame(width: 40, height: 30).named("a")
          Color.orange.frame(width: 60, height: 30).named("b")
          Color.red.frame(width: 30, height: 30).named("c")
        }
        GridRow {
          Color.blue.frame(width: 100, height: 30).named("d").gridCellColumns(2)
          Color.green.frame(width: 30, height: 30).named("e")
        }
        GridRow { Color.orange.frame(width: 40, height: 30).named("f") }
      }.environment(\.layoutDirection, .rightToLeft)
    }
    try cell.expect("a", x: 195, y: 0, width: 40, height: 30, within: 0.5)
    try cell.expect("b", x: 125, y: 0, width: 60, height: 30, within: 0.5)
    try cell.expect("c", x: 85, y: 0, width: 30, height: 30, within: 0.5)
    try cell.expect("d", x: 130, y: 40, width: 100, height: 30, within: 0.5)
    try cell.expect("e", x: 85, y: 40, width: 30, height: 30, within: 0.5)
    try cell.expect("f", x: 195, y: 80, width: 40, height: 30, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/lazy/grids/frames.json (macOS 26) [cut out of a larger fixture,
  /// origin moved by (20, 49)]
  @Test func lazyGridClampedColumnLeftoverIsCentred() throws {
    let cell = try layOut(280, 44) {
      LazyVGrid(
        columns: [GridItem(.fixed(60)), GridItem(.flexible()), GridItem(.flexible(minimum: 20, maximum: 80))],
        spacing: 4
      ) {
        Color.red.frame(height: 20).named("a")
        Color.blue.frame(height: 20).named("b")
        Color.green.frame(height: 20).named("c")
        Color.orange.frame(height: 20).named("d")
      }
    }
    try cell.expect("a", x: 11, y: 0, width: 60, height: 20, within: 0.5)
    try cell.expect("b", x: 79, y: 0, width: 102, height: 20, within: 0.5)
    try cell.expect("c", x: 189, y: 0, width: 80, height: 20, within: 0.5)
    try cell.expect("d", x: 11, y: 24, width: 60, height: 20, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/lazy/grids/frames.json (macOS 26) [cut out of a larger fixture,
  /// origin moved by (0, 181)]
  @Test func lazyHgridFillsColumnsFirst() throws {
    let cell = try layOut(320, 70) {
      LazyHGrid(rows: [GridItem(.fixed(30)), GridItem(.fixed(30))], spacing: 6) {
        Color.blue.frame(width: 40).named("a")
        Color.green.frame(width: 40).named("b")
        Color.orange.frame(width: 40).named("c")
        Color.red.frame(width: 40).named("d")
        Color.blue.frame(width: 40).named("e")
      }.named("root")
    }
    try cell.expect("a", x: 94, y: 1, width: 40, height: 30, within: 0.5)
    try cell.expect("b", x: 94, y: 39, width: 40, height: 30, within: 0.5)
    try cell.expect("c", x: 140, y: 1, width: 40, height: 30, within: 0.5)
    try cell.expect("e", x: 186, y: 1, width: 40, height: 30, within: 0.5)
    try cell.expect("root", x: 94, y: 0, width: 132, height: 70, within: 0.5)
  }
}
