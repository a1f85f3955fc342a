import Proofsheet

struct SnapshotCommand: PreviewCommand {
  static let name = "snapshot"
  static let summary = "Compares each cell with its recorded reference"
  static let examples = [
    "snapshot Views --record never", "snapshot Card.swift --widths 320,744 --type-sizes large,AX3 --record failed",
  ]
  static let options = [
    Option("--snapshots", "DIR", help: "Where references are kept (default: __Snapshots__ beside each file)"),
    Option("--record", "MODE", help: "all, failed, missing or never (default: $SNAPSHOT_TESTING_RECORD, or missing)"),
    Option("--storage", "KIND", help: "both, for a PNG and the layout as text, or text (default: both)"),
    Option("--precision", "SHARE", help: "The share of pixels that must match (default: 1)"),
    Option("--perceptual-precision", "SHARE", help: "How alike two pixels must look (default: 1)"),
    Option("--prune", help: "Deletes the inputs' references that a full run does not use"),
    Option("--junit", "FILE", help: "Writes a JUnit XML report"), .shard,
  ]

  private let arguments: Arguments
  private let matrix: Matrix
  private let options: SnapshotOptions

  /// Nil for `__Snapshots__` beside each file.
  private var root: String? { arguments.text("--snapshots") }

  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    matrix = try arguments.matrix()
    options = SnapshotOptions(
      record: try arguments.choices("--record", of: RecordMode.self).last ?? .fromEnvironment(),
      storage: try arguments.choices("--storage", of: SnapshotOptions.Storage.self).last ?? .both,
      precision: try arguments.number("--precision", in: 0...1) ?? 1,
      perceptualPrecision: try arguments.number("--perceptual-precision", in: 0...1) ?? 1)
    let isPartialRun = arguments.has("--preview") || arguments.has("--shard")
    if arguments.has("--prune"), isPartialRun {
      throw ProofsheetError("--prune needs a full run. Leave out --preview and --shard.")
    }
    // A folder that cannot be written is reported before any work is done.
    if let root, options.record != .never { _ = try OutputFolder(root) }
    if let report = arguments.text("--junit") {
      _ = try OutputFolder(URL(filePath: report).deletingLastPathComponent().path)
    }
  }

  /// References are filed by source file, so a name needs to be unique only there.
  var numbersNamesPerFile: Bool { true }

  func perform(_ proof: Proof, job: Int) throws -> [SnapshotResult] {
    let store = try SnapshotStore(places(of: proof.source?.file ?? proof.name), for: .command, options: options)
    return try store.verify(proof, matrix: matrix, owner: proof.source?.description ?? proof.name)
  }

  private func places(of file: String) -> ReferencePlaces {
    ReferencePlaces(sourceFile: file, root: root, inputs: arguments.inputs)
  }

  func report(_ results: Results<[SnapshotResult]>) throws -> Status {
    let cells = Self.failingDuplicates(Array(results.outputs.joined()))
    // Only a full run knows which references are in use.
    let covered = results.isComplete ? results.inputs.map(places) : []
    let unclaimed = UnclaimedReferences(of: covered, claimed: Set(cells.flatMap { [$0.base, $0.reference] }))
    let summary = SnapshotSummary(cells, unused: unclaimed.unused + unclaimed.leftovers)
    for line in summary.lines { Console.result(line) }
    try report(unclaimed, sparing: summary.onlyCopies)

    let all = cells + Self.failedPreviews(in: results) + Self.refusedPreviews(in: results)
    let failedCount = all.count { $0.failure != nil }
    if let path = arguments.text("--junit") {
      try AtomicFile.write(SnapshotReports.junit(all, gaps: results.gaps), to: path)
    }
    if failedCount > 0 {
      let artifacts = try OutputFolder(SnapshotStore.artifactFolder)
      let html = SnapshotReports.html(all, summary: summary.causeLines, gaps: results.gaps)
      let page = try artifacts.write(html, named: "report.html")
      Console.result("Report: \(page.path)")
    }
    Console.result("\(all.count - failedCount) passed, \(failedCount) failed")
    // The run itself gives the status for failed previews and refused gaps.
    return cells.allSatisfy { $0.failure == nil } ? .fine : .faults
  }

  /// Workers do not see each other's claims, so two snapshots with one path may be found only here.
  private static func failingDuplicates(_ cells: [SnapshotResult]) -> [SnapshotResult] {
    var claimed = Set<String>()
    return cells.map { cell in
      guard !claimed.insert(cell.base).inserted else { return cell }
      return SnapshotResult(base: cell.base, failure: "Two snapshots claim '\(cell.base)'. Give each its own name.")
    }
  }

  private static func failedPreviews(in results: Results<[SnapshotResult]>) -> [SnapshotResult] {
    results.failures.map { SnapshotResult(base: "previews/" + FileName.stem(for: $0.name), failure: $0.message) }
  }

  /// A failure for each preview with gaps that `--strict` refuses.
  private static func refusedPreviews(in results: Results<[SnapshotResult]>) -> [SnapshotResult] {
    results.refusedGaps.map(\.preview).uniqued().map { name in
      let gaps = results.refusedGaps.filter { $0.preview == name }
      let lines = ["The preview '\(name)' has gaps:"] + gaps.map { "  \($0.source): \($0.message)" }
      return SnapshotResult(base: "gaps/" + FileName.stem(for: name), failure: lines.joined(separator: "\n"))
    }
  }

  @MainActor private func report(_ unclaimed: UnclaimedReferences, sparing spared: Set<String>) throws {
    let unused = unclaimed.unused.filter { !spared.contains($0) }.flatMap(UnclaimedReferences.files)
    if arguments.has("--prune") {
      for path in unused {
        try FileManager.default.removeItem(atPath: path)
        Console.result("Deleted: \(path)")
      }
    } else if !unused.isEmpty {
      for path in unused { Console.result("Unused: \(path)") }
      Console.result("--prune deletes unused references.")
    }
    guard !unclaimed.leftovers.isEmpty else { return }
    for path in unclaimed.leftovers.flatMap(UnclaimedReferences.files) { Console.result("Left over: \(path)") }
    Console.result("Their source files are gone. --prune leaves them, so delete them yourself.")
  }
}
