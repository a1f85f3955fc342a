import Proofsheet
import Testing

/// LazyVGrid, by swiftui-web's recording lazy/grids.
@MainActor struct LazyGridTests {
  private func grid(width: CGFloat, _ columns: [GridItem], spacing: CGFloat? = nil) throws -> Cell {
    try layOut(width, 500) {
      LazyVGrid(columns: columns, spacing: spacing) { ForEach(0..<6) { Box("\($0)", nil, 20) } }
        .frame(maxHeight: .infinity, alignment: .top)
    }
  }

  /// There are floor((width + gap) / (minimum + gap)) tracks, so three of 80 fit from 256.
  @Test(arguments: [(60.0, 1), (255, 2), (256, 3), (400, 4)])
  func adaptiveColumnMakesEqualTracks(width: CGFloat, count: Int) throws {
    let cell = try grid(width: width, [GridItem(.adaptive(minimum: 80))])
    try cell.expect("\(count - 1)", y: 0, width: (width - 8 * CGFloat(count - 1)) / CGFloat(count))
    try cell.expect("\(count)", x: 0, y: 28)
  }

  @Test func gapsAndFixedColumnsComeOffFirst() throws {
    let cell = try grid(width: 300, [GridItem(spacing: 20), GridItem(.fixed(72)), GridItem()], spacing: 3)
    try cell.expect("0", x: 0, width: 100)
    try cell.expect("1", x: 120, width: 72)
    try cell.expect("2", x: 200, width: 100)
    try cell.expect("3", x: 0, y: 23)
  }

  @Test func clampFreesRoomForLaterColumnsOnly() throws {
    let capped = GridItem(.flexible(maximum: 50))
    try grid(width: 308, [capped, GridItem()]).expect("1", x: 58, width: 250)
    try grid(width: 308, [GridItem(), capped]).expect("0", x: 50, width: 150)
  }

  @Test func cellsAreAlignedInARowAsTallAsItsTallest() throws {
    let cell = try layOut(208, 60) {
      LazyVGrid(columns: [GridItem(), GridItem(alignment: .bottomTrailing)]) {
        Box("tall", 20, 60)
        Box("short", 20, 20)
      }
    }
    try cell.expect("tall", x: 40, y: 0)
    try cell.expect("short", x: 188, y: 40)
  }

  @Test func sectionHeaderTakesAWholeLine() throws {
    let cell = try layOut(208, 48) {
      LazyVGrid(columns: [GridItem(), GridItem()]) {
        Section {
          Box("a", nil, 20)
        } header: {
          Box("header", nil, 20)
        }
      }
    }
    try cell.expect("header", x: 0, y: 0, width: 208)
    try cell.expect("a", x: 0, y: 28, width: 100)
  }
}
