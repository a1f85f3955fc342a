import Proofsheet

struct BreakpointsCommand: PreviewCommand {
  /// What a worker found in one row of the matrix.
  struct Row: Codable {
    var title: String
    var changes: [String]
    var json: [String]
    var isApproximate: Bool
    /// The widths that were tried, which a settings file can change from preview to preview.
    var span: ClosedRange<Int>

    /// The title stands beside the first change only.
    fileprivate var tableLines: [[String]] {
      guard let first = changes.first else { return [[title, "none"]] }
      return [[title, first]] + changes.dropFirst().map { ["", $0] }
    }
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
    let breakpoints = try Studio(proof, matrix).breakpoints(in: row)
    return Row(
      title: (["\(row.typeSize)"] + row.settings).joined(separator: ", "),
      changes: breakpoints.map(\.summary),
      json: breakpoints.map { Self.json(of: $0, preview: proof.name) },
      isApproximate: breakpoints.contains(where: \.isApproximate),
      span: matrix.span)
  }

  func report(_ results: Results<Row>) -> Status {
    guard !printsJSON else {
      Console.result(JSON.document("breakpoints", results.outputs.flatMap(\.json), gaps: results.gaps))
      return .fine
    }
    for (name, rows) in results.previews {
      let span = rows.first?.span ?? matrix.span
      let heading = "\(name.printable), \(span.lowerBound) to \(span.upperBound) pt"
      Console.result(heading + "\n" + Console.table(rows.flatMap(\.tableLines), indent: "  "))
    }
    if results.outputs.contains(where: \.isApproximate) {
      Console.result("≈ depends on text widths, which can be about 2.5% off iOS's.")
    }
    return .fine
  }

  private static func json(of breakpoint: Breakpoint, preview: String) -> String {
    let variant = breakpoint.variant
    return JSON.object([
      "preview": JSON.string(preview),
      "typeSize": JSON.string("\(variant.typeSize)"),
      "width": "\(breakpoint.width)",
      "from": JSON.string(breakpoint.from),
      "to": JSON.string(breakpoint.to),
      "textDriven": "\(breakpoint.isTextDriven)",
      "os": "\(variant.os.major)",
      "appearance": JSON.string("\(variant.appearance)"),
      "direction": JSON.string(variant.direction.shortName),
      "locale": JSON.string(variant.locale),
      "boldText": "\(variant.hasBoldText)",
    ])
  }
}
