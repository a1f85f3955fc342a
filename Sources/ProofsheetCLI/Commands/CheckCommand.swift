import Proofsheet

struct CheckCommand: PreviewCommand {
  struct Output: Codable {
    var findings: [Finding]
    /// The path of one for each finding, or none.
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

  private static let minimumTargets = 0.0...1_000

  private let matrix: Matrix
  private var options = CheckOptions()
  private let folder: OutputFolder?
  private let printsJSON: Bool
  private let isStrict: Bool

  init(_ arguments: Arguments) throws {
    matrix = try arguments.matrix()
    printsJSON = arguments.has("--json")
    isStrict = arguments.has("--strict")
    options.ignored = Set(try arguments.choices("--ignore", of: Finding.Kind.self))
    if let size = try arguments.number("--minimum-target", in: Self.minimumTargets) { options.minimumTarget = size }
    folder = try arguments.text("--out").map { try OutputFolder($0) }
  }

  /// A job is a row. But a worst case is known only when all rows are in, so with pictures it is a whole preview.
  var jobsPerPreview: Int { folder == nil ? Checker.rows(of: matrix).count : 1 }

  func perform(_ proof: Proof, job: Int) throws -> Output {
    let checker = Checker(try Studio(proof, matrix), options: options)
    guard let folder else { return Output(findings: try checker.findings(inRow: job)) }
    let findings = try checker.findings()
    let pictures = try findings.enumerated().map { index, finding in
      try checker.writePicture(of: finding, number: index + 1, to: folder)
    }
    return Output(findings: findings, pictures: pictures)
  }

  /// Version 0.1.0 let its placeholders pass `--strict`.
  func refuses(_ gap: Gap) -> Bool { !gap.isPlaceholder }

  func report(_ results: Results<Output>) -> Status {
    let findings = results.previews.flatMap { Finding.merged($0.outputs.flatMap(\.findings)) }
    let pictures = results.outputs.flatMap(\.pictures)
    if printsJSON {
      Console.result(JSON.document("findings", findings.map(\.json), gaps: results.gaps))
      for picture in pictures { Console.message(picture) }
    } else {
      for (index, finding) in findings.enumerated() {
        Console.result(finding.description)
        if index < pictures.count { Console.result("  picture: \(pictures[index])") }
      }
      Console.result(Self.summary(of: findings, in: results))
    }
    let fails = findings.contains { isStrict || $0.severity == .error }
    return fails ? .faults : .fine
  }

  /// It names what the check could not see, so that "No faults" never claims too much.
  private static func summary(of findings: [Finding], in results: Results<Output>) -> String {
    if results.previews.isEmpty, !results.failures.isEmpty { return "Nothing could be checked." }
    let errors = Spelling.count(findings.count { $0.severity == .error }, "error")
    let warnings = Spelling.count(findings.count { $0.severity == .warning }, "warning")
    let found = findings.isEmpty ? "No faults" : "\(errors) and \(warnings)"
    var summary = "\(found) in \(Spelling.count(results.previews.count, "preview"))."
    if !results.failures.isEmpty { summary += " \(results.failures.count) could not be checked." }
    if !results.gaps.isEmpty { summary += " \(Spelling.count(results.gaps.count, "gap")) may hide more." }
    return summary
  }
}
