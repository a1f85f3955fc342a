import Proofsheet
import Testing

/// Heights follow ceilToPixel(1.193359375 × size + (lines − 1) × leading), which fits every recorded label.
@MainActor struct TextStyleTests {
  private struct Row: Decodable {
    var style, typeSize: String
    var size, leading: CGFloat
  }

  @Test(arguments: [2.0, 3.0])
  func everyStyleAtEveryTypeSize(scale: CGFloat) throws {
    let rows: [Row] = try Fixture.decode("text-styles.json")
    #expect(rows.count == 11 * 12)
    for row in rows {
      let style = try #require(Font.TextStyle.allCases.first { "\($0)" == row.style })
      let matrix = Matrix(typeSizes: [try DynamicTypeSize(parsing: row.typeSize)], scale: scale)
      for lines in [1, 3] {
        let cell = try layOut(matrix) {
          Text(Array(repeating: "Ag", count: lines).joined(separator: "\n")).font(.system(style))
        }
        expectClose(
          cell.size.height, SF.height(lines: lines, size: row.size, pitch: row.leading, scale: scale), "\(row)")
        #expect(cell.runs.map(\.size) == Array(repeating: row.size, count: lines), "\(row)")
      }
    }
  }

  /// Measured in public iOS snapshots at 3x.
  @Test(arguments: [(Font.TextStyle.headline, 20.333), (.subheadline, 18), (.caption, 14.333)])
  func recordedLineHeights(style: Font.TextStyle, height: CGFloat) throws {
    expectClose(
      try layOut(Matrix(typeSizes: [.large], scale: 3)) { Text("Ag").font(.system(style)) }.size.height, height)
  }

  @Test func fixedSizeIgnoresDynamicType() throws {
    let cell = try layOut(Matrix(typeSizes: [.accessibility5])) { Text("A\nB\nC").font(.system(size: 14)) }
    #expect(cell.size.height == 50.5, "A UILabel of three 14 pt lines is 50.5 pt tall at 2x")
  }

  @Test func typeSizeRangeCapsGrowth() throws {
    let cell = try layOut(Matrix(typeSizes: [.accessibility5])) { Text("A").dynamicTypeSize(...DynamicTypeSize.xLarge) }
    #expect(cell.runs.map(\.size) == [19])
  }

  @Test func lineSpacingGoesBetweenLines() throws {
    expectClose(try layOut { Text("A\nB\nC").lineSpacing(5) }.size.height, SF.height(lines: 3) + 10)
  }

  /// swiftui-web, ios/text/dynamic-*.
  @Test(arguments: [
    (DynamicTypeSize.xSmall, 17.5), (.large, 20), (.xLarge, 22), (.xxxLarge, 26.5), (.accessibility4, 51),
  ])
  func scaledMetric(typeSize: DynamicTypeSize, length: CGFloat) throws {
    struct Square: View {
      @ScaledMetric var side = 20.0
      var body: some View { Box("a", side, side) }
    }
    #expect(try layOut(Matrix(typeSizes: [typeSize])) { Square() }.size.width == length)
  }
}
