import Proofsheet
import Testing

/// Label sizes recorded on iOS.
@MainActor struct RecordedTextTests {
  private struct Record: Decodable {
    struct Face: Decodable {
      var size: CGFloat?
      var style, typeSize: String?
    }

    var text, weight, source: String
    var font: Face
    var width, scale: CGFloat
    var height, maxWidth: CGFloat?
  }

  private static let weights: [String: Font.Weight] = [
    "regular": .regular, "medium": .medium, "semibold": .semibold, "bold": .bold,
  ]

  private let records: [Record]

  init() throws { records = try Fixture.decode("text-sizes.json") }

  private func size(of record: Record) throws -> CGSize {
    let style = Font.TextStyle.allCases.first { "\($0)" == record.font.style }
    let font = try #require(style.map { Font.system($0) } ?? record.font.size.map { Font.system(size: $0) })
    let weight = try #require(Self.weights[record.weight])
    let matrix = Matrix(typeSizes: [try DynamicTypeSize(parsing: record.font.typeSize ?? "large")], scale: record.scale)
    return try layOut(matrix) {
      Text(verbatim: record.text).font(font).fontWeight(weight).named("text").frame(width: record.maxWidth)
    }.frame("text").size
  }

  /// The few that miss do so by one pixel.
  @Test func widthsAreRightToThePixel() throws {
    let misses = try records.filter { $0.maxWidth == nil }.map { record in
      let pixels = try (abs(size(of: record).width - record.width) * record.scale).rounded()
      #expect(pixels <= 1, "'\(record.text)' in \(record.source)")
      return pixels
    }
    try #require(misses.count > 100)
    #expect(misses.count { $0 == 0 } * 100 >= misses.count * 95)
  }

  @Test func heightsAreWithinHalfAPoint() throws {
    let measured = records.filter { $0.height != nil }
    let wrong = try measured.filter { try abs(size(of: $0).height - ($0.height ?? 0)) > 0.51 }
    try #require(measured.count > 20)
    #expect(wrong.count * 100 <= measured.count * 3, "\(wrong.map { "'\($0.text)' in \($0.source)" })")
  }
}
