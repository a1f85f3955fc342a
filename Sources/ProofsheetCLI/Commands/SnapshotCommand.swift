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
    Option("--prune", help: "Deletes the references that a full run does not use"),
    Option("--junit", "FILE", help: "Writes a JUnit XML report"), .shard,
  ]

  private let arguments: Arguments
  private let matrix: Matrix
  private let options: SnapshotOptions

  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    matrix = try arguments.matrix()
    options = SnapshotOptions(
      record: try arguments.choices("--record", from: RecordMode.allCases.map { ($0.rawValue, $0) }).last
        ?? .fromEnvironment(),
      storage: try arguments.choices("--storage", from: SnapshotOptions.Storage.allCases.map { ($0.rawValue, $0) }).last
        ?? .both,
      precision: try arguments.number("--precision", in: 0...1) ?? 1,
      perceptualPrecision: try arguments.number("--perceptual-precision", in: 0...1) ?? 1)
    if arguments.has("--prune"), arguments.has("--preview") || arguments.has("--shard") {
      throw ProofsheetError("--prune needs a full run. Leave out --preview and --shard.")
    }
    if let root = arguments.text("--snapshots"), options.record != .never { _ = try OutputFolder(root) }
    if let report = arguments.text("--junit") {
      _ = try OutputFolder(URL(filePath: report).deletingLastPathComponent().path)
    }
  }

  /// References are filed by source file, so a name needs to be unique only there.
  var numbersNamesPerFile: Bool { true }

  func perform(_ proof: Proof, job: Int) throws -> [SnapshotResult] {
    let store = try SnapshotStore(
      sourceFile: proof.source?.file ?? proof.name, root: arguments.text("--snapshots"), options: options)
    return try store.verify(proof, matrix: matrix, owner: proof.source?.description ?? proof.name)
  }

  func report(_ results: Results<[SnapshotResult]>) throws -> Status {
    var all = Array(results.outputs.joined())
    var seen = Set<String>()
    // Workers do not see each other's claims.
    for index in all.indices where !seen.insert(all[index].base).inserted {
      all[index].failure = "Two snapshots claim '\(all[index].base)'. Give each its own name."
    }
    for result in all { if let failure = result.failure { Console.result(failure) } }
    let failed = all.count { $0.failure != nil }
    all += results.failures.map { SnapshotResult(base: "previews/" + FileName.stem(for: $0.name), failure: $0.message) }
    all += results.refusedGaps.map(\.preview).uniqued().map { name in
      let lines = results.refusedGaps.filter { $0.preview == name }.map { "  \($0.source): \($0.message)" }
      let failure = (["The preview '\(name)' has gaps:"] + lines).joined(separator: "\n")
      return SnapshotResult(base: "gaps/" + FileName.stem(for: name), failure: failure)
    }

    if results.isComplete { try reportUnused(in: results, claimed: seen) }
    if let path = arguments.text("--junit") {
      try AtomicFile.write(SnapshotReports.junit(all, gaps: results.gaps), to: path)
    }
    if all.contains(where: { $0.failure != nil }) {
      Console.result(
        "Report: "
          + (try OutputFolder(SnapshotStore.artifactFolder).write(
            SnapshotReports.html(all, gaps: results.gaps), named: "report.html"
          ).path)
      )
    }
    Console.result("\(all.count { $0.failure == nil }) passed, \(all.count { $0.failure != nil }) failed")
    return failed > 0 ? .faults : .fine
  }

  @MainActor private func reportUnused(in results: Results<[SnapshotResult]>, claimed: Set<String>) throws {
    let root = arguments.text("--snapshots")
    var folders = Set(results.inputs.map { SnapshotStore.folder(for: $0, root: root) })
    // Beside the sources, a folder whose file is gone is unused too. A folder given by name may serve other inputs.
    for parent in Set(folders.map { ($0 as NSString).deletingLastPathComponent }) where root == nil {
      let names = (try? FileManager.default.contentsOfDirectory(atPath: parent)) ?? []
      folders.formUnion(
        names.filter { !FileManager.default.fileExists(atPath: "\(parent)/../\($0).swift") }.map { "\(parent)/\($0)" })
    }
    folders.subtract(results.excluded.map { SnapshotStore.folder(for: $0, root: root) })
    let unused = SnapshotStore.unusedFiles(in: folders, claimed: claimed)
    for path in unused {
      if arguments.has("--prune") { try FileManager.default.removeItem(atPath: path) }
      Console.result("\(arguments.has("--prune") ? "Deleted" : "Unused"): \(path)")
    }
    if !unused.isEmpty, !arguments.has("--prune") { Console.result("--prune deletes unused references.") }
  }
}
