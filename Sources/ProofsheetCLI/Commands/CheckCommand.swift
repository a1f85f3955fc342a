import Proofsheet

struct CheckCommand: ExaminingCommand {
  static let name = "check"
  static let summary = "Finds broken layout at every width and type size"
  static let examples = [
    "check Views", "check Card.swift --strict --ignore fixed-font --out faults",
    "check . --baseline known.json --github",
  ]
  static let options = Examiner.options(
    of: .check, pictures: "Writes a marked picture of each finding's worst case",
    own: [
      Option("--minimum-target", "POINTS", help: "A control under this size both ways is a small target (default: 24)")
    ])

  let examiner: Examiner

  init(_ arguments: Arguments) throws { examiner = try Examiner(.check, arguments) }

  /// Version 0.1.0 let its placeholders pass `--strict`.
  func refuses(_ gap: Gap) -> Bool { !gap.isPlaceholder }
}

struct AuditCommand: ExaminingCommand {
  static let name = "audit"
  static let summary = "Finds faint text, unnamed controls and missing translations"
  static let examples = ["audit Views", "audit Card.swift --locales de,ja --out audit"]
  static let options = Examiner.options(
    of: .audit, pictures: "Writes a picture of each finding, and of the reading order")

  let examiner: Examiner

  init(_ arguments: Arguments) throws { examiner = try Examiner(.audit, arguments) }
}

/// A command that reports findings.
protocol ExaminingCommand: PreviewCommand where Output == Examiner.Output {
  var examiner: Examiner { get }
}

extension ExaminingCommand {
  var jobsPerPreview: Int { examiner.jobsPerPreview }
  @MainActor func perform(_ proof: Proof, job: Int) throws -> Examiner.Output { try examiner.perform(proof, job: job) }
  @MainActor func report(_ results: Results<Examiner.Output>) throws -> Status { try examiner.report(results) }
}
