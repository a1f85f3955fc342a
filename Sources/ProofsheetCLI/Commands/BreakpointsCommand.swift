import Proofsheet

struct BreakpointsCommand: PreviewCommand {
  struct Row: Codable {
    var title: String
    var changes: [String]
    var json: [String]
    var isTextDriven: Bool
    var span: ClosedRange<Int>
  }

  static let name = "breakpoints"
  static let summary = "Prints the widths at which the arrangement changes"
  static let examples = [
    "breakpoints Card.swift", "breakpoints Card.swift --widths 200...800 --type-sizes large --json",
  ]
  static let options = [Option.json]

  private let matrix: Matrix
  private let rows: [Variant]
  private let printsJSON: Bool

  init(_ arguments: Arguments) throws {
    matrix = try arguments.matrix()
    printsJSON = arguments.has("--json")
    rows = matrix.rows(typeSizes: DynamicTypeSize.allCases)
  }

  var jobsPerPreview: Int { rows.count }

  func perform(_ proof: Proof, job: Int) throws -> Row {
    let row = rows[job]
    let found = try Studio(proof, matrix).breakpoints(in: rows[job])
    let json = found.map {
      JSON.object([
        "preview": JSON.string(proof.name), "typeSize": "\"\(row.typeSize)\"", "width": "\($0.width)",
        "from": JSON.string($0.from),
        "to": JSON.string($0.to), "textDriven": "\($0.isTextDriven)", "appearance": "\"\(row.appearance)\"",
        "direction": "\"\(row.direction.shortName)\"", "locale": JSON.string(row.locale),
        "boldText": "\(row.hasBoldText)",
      ])
    }
    return Row(
      title: (["\(row.typeSize)"] + row.settings).joined(separator: ", "),
      changes: found.map { "\($0.isTextDriven ? "≈" : "")\($0.width) pt  \($0.from) → \($0.to)" },
      json: json, isTextDriven: found.contains(where: \.isTextDriven), span: matrix.span)
  }

  func report(_ results: Results<Row>) -> Status {
    guard !printsJSON else {
      Console.result(JSON.document("breakpoints", results.outputs.flatMap(\.json), gaps: results.gaps))
      return .fine
    }
    for (name, rows) in results.previews {
      let lines = rows.flatMap { row in
        (row.changes.isEmpty ? ["none"] : row.changes).enumerated().map { [$0 == 0 ? row.title : "", $1] }
      }
      let span = rows.first?.span ?? matrix.span
      Console.result(
        "\(name.printable), \(span.lowerBound) to \(span.upperBound) pt\n" + Console.table(lines, indent: "  "))
    }
    if results.outputs.contains(where: \.isTextDriven) {
      Console.result("≈ depends on text widths, which can be about 2.5% off iOS's.")
    }
    return .fine
  }
}
