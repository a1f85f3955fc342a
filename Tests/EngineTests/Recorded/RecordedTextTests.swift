import Proofsheet
import Testing

/// Label sizes recorded on iOS. Inter stands in for San Francisco, so the bounds are on the spread of the errors.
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

  @Test func widthsAreWithinTheFontsError() throws {
    let errors = try records.filter { $0.maxWidth == nil }.map { record in
      let error = try abs(size(of: record).width - record.width) / record.width
      #expect(error <= 0.05, "'\(record.text)' in \(record.source)")
      return error
    }.sorted()
    try #require(errors.count > 50)
    #expect(errors[errors.count / 2] <= 0.008)
    #expect(errors[(errors.count - 1) * 95 / 100] <= 0.025)
  }

  @Test func heightsAreWithinHalfAPoint() throws {
    let measured = records.filter { $0.height != nil }
    let wrong = try measured.filter { try abs(size(of: $0).height - ($0.height ?? 0)) > 0.51 }
    try #require(measured.count > 20)
    #expect(wrong.count * 100 <= measured.count * 3, "\(wrong.map { "'\($0.text)' in \($0.source)" })")
  }
}
