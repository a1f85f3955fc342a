import Proofsheet

struct BreakpointsCommand: PreviewCommand {
  static let name = "breakpoints"
  static let summary = "Prints the widths and type sizes at which the arrangement changes"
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

  func perform(_ proof: Proof, job: Int) throws -> SweptRow { try SweptRow(rows[job], studio: Studio(proof, matrix)) }

  func report(_ results: Results<SweptRow>) -> Status {
    let previews = results.previews.map { (name: $0.name, rows: SweptRow.named($0.outputs)) }
    guard !printsJSON else {
      let steps = previews.flatMap { name, rows in rows.flatMap { $0.stepsJSON(preview: name) } }
      let regions = previews.flatMap { name, rows in rows.flatMap { $0.regionsJSON(preview: name) } }
      Console.result(JSON.document([("breakpoints", steps), ("regions", regions)], gaps: results.gaps))
      return .fine
    }
    for (name, rows) in previews { Console.result(Self.text(of: rows, preview: name)) }
    if previews.flatMap(\.rows).flatMap(\.steps).contains(where: \.isApproximate) {
      Console.result("≈ depends on text widths, which can be about 2.5% off iOS's.")
    }
    return .fine
  }

  private static func text(of rows: [NamedRow], preview: String) -> String {
    // A settings file can change the widths from preview to preview.
    let span = rows[0].widths
    var lines = ["\(preview.printable), \(span.lowerBound) to \(span.upperBound) pt"]
    lines.append(table(rows.map { (title: $0.title, changes: $0.changes) }))
    let changesOfTypeSize = rows.changesOfTypeSize
    if !changesOfTypeSize.isEmpty { lines += ["\(preview.printable), by type size", table(changesOfTypeSize)] }
    return lines.joined(separator: "\n")
  }

  /// A title stands beside its first change only.
  private static func table(_ groups: [(title: String, changes: [String])]) -> String {
    let lines = groups.flatMap { title, changes in
      changes.enumerated().map { index, change in [index == 0 ? title : "", change.printable] }
    }
    return Console.table(lines, indent: "  ")
  }
}
