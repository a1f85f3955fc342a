import Proofsheet

struct CheckCommand: PreviewCommand {
  struct Output: Codable {
    var findings: [Finding]
    var pictures: [String] = []
  }

  static let name = "check"
  static let summary = "Finds broken layout at every width and type size"
  static let examples = ["check Views", "check Card.swift --strict --ignore fixed-font --out faults"]
  static let options = [
    .json, Option("--out", "DIR", help: "Writes a marked picture of each finding's worst case"),
    Option("--strict", help: "Warnings and gaps give status 1 too"),
    Option("--ignore", "KINDS", help: Finding.Kind.allCases.map(\.rawValue).joined(separator: ", ")),
    Option("--minimum-target", "POINTS", help: "A control under this size both ways is a small target (default: 24)"),
    .shard,
  ]

  private let matrix: Matrix
  private let options: CheckOptions
  private let folder: OutputFolder?
  private let printsJSON: Bool
  private let isStrict: Bool

  init(_ arguments: Arguments) throws {
    matrix = try arguments.matrix()
    printsJSON = arguments.has("--json")
    isStrict = arguments.has("--strict")
    options = CheckOptions(
      ignoring: Set(try arguments.choices("--ignore", from: Finding.Kind.allCases.map { ($0.rawValue, $0) })),
      minimumTarget: try arguments.number("--minimum-target", in: 0...1_000) ?? 24)
    folder = try arguments.text("--out").map { try OutputFolder($0) }
  }

  private var rowCount: Int { matrix.rows(typeSizes: DynamicTypeSize.allCases).count }

  /// A worst case is known only when all rows are in, so with pictures one worker does a whole preview.
  var jobsPerPreview: Int { folder == nil ? rowCount : 1 }

  func perform(_ proof: Proof, job: Int) throws -> Output {
    let auditor = Auditor(try Studio(proof, matrix), options: options)
    guard let folder else { return Output(findings: try auditor.findings(inRow: job)) }
    let findings = Finding.merged(try (0..<rowCount).flatMap(auditor.findings))
    return Output(
      findings: findings,
      pictures: try findings.enumerated().map { try auditor.writePicture(of: $1, number: $0 + 1, to: folder) })
  }

  /// Version 0.1.0 let its placeholders pass `--strict`.
  func refuses(_ gap: Gap) -> Bool { !gap.isPlaceholder }

  /// What the check could not see, so that "No faults" never claims too much.
  private static func limits(of results: Results<Output>) -> String {
    let unchecked = results.failures.isEmpty ? nil : " \(results.failures.count) could not be checked."
    let gaps = results.gaps.isEmpty ? nil : " \(Spelling.count(results.gaps.count, "gap")) may hide more."
    return [unchecked, gaps].compactMap(\.self).joined()
  }

  func report(_ results: Results<Output>) -> Status {
    let findings = results.previews.flatMap { Finding.merged($0.outputs.flatMap(\.findings)) }
    let errors = findings.count { $0.severity == .error }
    let pictures = results.outputs.flatMap(\.pictures)
    if printsJSON {
      Console.result(JSON.document("findings", findings.map(\.json), gaps: results.gaps))
      for picture in pictures { Console.message(picture) }
    } else {
      for (index, finding) in findings.enumerated() {
        Console.result(finding.description + (index < pictures.count ? "\n  picture: \(pictures[index])" : ""))
      }
      let found =
        findings.isEmpty
        ? "No faults" : "\(Spelling.count(errors, "error")) and \(Spelling.count(findings.count - errors, "warning"))"
      let summary = "\(found) in \(Spelling.count(results.previews.count, "preview")).\(Self.limits(of: results))"
      Console.result(results.previews.isEmpty && !results.failures.isEmpty ? "Nothing could be checked." : summary)
    }
    return errors > 0 || isStrict && !findings.isEmpty ? .faults : .fine
  }
}
