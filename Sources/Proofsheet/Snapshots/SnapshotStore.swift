import ProofsheetRender
import ProofsheetText
import SwiftUI

/// The references of one source file. The command and the assertions both work through this.
@MainActor package struct SnapshotStore {
  package enum User {
    case test
    /// Its references name their file, so that pruning knows them.
    case command
  }

  nonisolated package static var artifactFolder: String {
    if let chosen = ProcessInfo.processInfo.environment["SNAPSHOT_ARTIFACTS"], !chosen.isEmpty { return chosen }
    return (NSTemporaryDirectory() as NSString).appendingPathComponent("proofsheet-snapshots-\(getuid())")
  }

  /// The references that this process has used, without their suffixes.
  nonisolated package static var claimedPaths: Set<String> { SnapshotClaims.paths }

  private let places: ReferencePlaces
  private let user: User
  private let options: SnapshotOptions
  private let mode: RecordMode

  package init(_ places: ReferencePlaces, for user: User, options: SnapshotOptions) throws {
    for value in [options.precision, options.perceptualPrecision] where !(0...1).contains(value) {
      throw ProofsheetError("The precision \(value.label) is out of range. Give a number from 0 to 1.")
    }
    self.places = places
    self.user = user
    self.options = options
    mode = try options.record ?? .fromEnvironment()
  }

  /// Compares each cell with its reference, and records it if the mode says so. `owner` tells one caller from another.
  package func verify(_ proof: Proof, matrix: Matrix, owner: String) throws -> [SnapshotResult] {
    let studio = try Studio(proof, hasReferences(of: proof, in: matrix) ? matrix : matrix.on(deviceOf: proof))
    let tools = Self.tools(of: studio)
    return try studio.variants().map { variant in
      let cell = try studio.cell(variant)
      var snapshot = try Snapshot(cell, of: proof, storage: options.storage, tools: tools)
      if user == .command { snapshot.record.owner = places.ownerPath }
      let folders = folders(of: snapshot.name)
      var result = SnapshotResult(base: "\(folders.writing)/\(snapshot.name)")
      result.reference = "\(folders.reading)/\(snapshot.name)"
      result.preview = proof.name
      result.cell = variant.identifier
      if let rival = SnapshotClaims.claim(result.base, for: snapshot, owner: owner) {
        result.failure =
          "Two snapshots claim '\(result.base)': this one, and the one at \(rival). Give each its own name."
        return result
      }

      var comparison = proof.untimed {
        let reference = SnapshotReference(base: result.reference, wantsPicture: snapshot.bitmap != nil)
        return SnapshotComparison(snapshot, with: reference, options: options)
      }
      guard comparison.outcome != .matches || mode == .all else { return result }
      comparison.add(faults: try Self.faults(in: cell, of: studio))
      try proof.untimed { try settle(comparison, in: &result) }
      return result
    }
  }

  private func folders(of name: String) -> (reading: String, writing: String) {
    user == .command ? places.folders(ofPreview: name) : (places.plainFolder, places.plainFolder)
  }

  /// Version 0.1.0 took no notice of a preview's device. What it recorded at the standard widths stays in use.
  private func hasReferences(of proof: Proof, in matrix: Matrix) -> Bool {
    guard let row = matrix.rows().first, let first = matrix.columns(of: row, canvas: proof.canvas).first else {
      return false
    }
    let name = "\(proof.fileStem).\(first.identifier)"
    return places.has(name, in: folders(of: name).reading)
  }

  /// The libraries and fonts, with their versions.
  private static func tools(of studio: Studio) -> String {
    let versions = TextService.libraryVersions.merging(studio.service.catalog.versions) { library, _ in library }
    let sorted = versions.sorted { $0.key < $1.key }
    return sorted.map { "\($0.key) \($0.value)" }.joined(separator: ", ")
  }

  /// The layout itself tells of truncation, and a fixed font shows only across cells.
  private static func faults(in cell: Cell, of studio: Studio) throws -> [String] {
    var options = CheckOptions()
    options.ignored = [.truncated, .fixedFont]
    return try Checker(studio, options: options).faults(in: cell).map(\.message).uniqued()
  }

  /// Words the failure, and writes the artifacts and the reference.
  private func settle(_ comparison: SnapshotComparison, in result: inout SnapshotResult) throws {
    var lines = comparison.failureLines(in: mode)
    if comparison.outcome == .differs {
      result.causes = comparison.difference.changes.causes
      result.caveats = comparison.caveats
      result.figure = try writeArtifacts(of: comparison)
      if let figure = result.figure { lines.append("Reference, actual and difference: \(figure)") }
    }
    if comparison.outcome == .missing { result.likeness = comparison.snapshot.likeness }
    if mode.records(comparison.outcome), let file = try record(comparison, for: result) {
      result.isRecorded = true
      lines.append("Recorded \(file). Look at it, and run again.")
    }
    result.failure = lines.joined(separator: "\n")
  }

  /// Writes the actual cell for people to look at. With two pictures, it returns the path of a figure of their
  /// difference.
  private func writeArtifacts(of comparison: SnapshotComparison) throws -> String? {
    let snapshot = comparison.snapshot
    let artifacts = try OutputFolder((Self.artifactFolder as NSString).appendingPathComponent(places.artifactName))
    try snapshot.writeLayout(to: artifacts)
    guard let pixels = comparison.difference.pixels else { return nil }
    try snapshot.writePicture(to: artifacts)
    let figure = try pixels.figure(scale: snapshot.scale)
    let png = try figure.png(scale: figure.scale(atMost: snapshot.scale))
    return try artifacts.write(png, named: snapshot.name + ".difference.png").path
  }

  /// Replaces a reference that is not the same already, and returns the path of the file to look at.
  private func record(_ comparison: SnapshotComparison, for result: SnapshotResult) throws -> String? {
    let snapshot = comparison.snapshot
    let output = try OutputFolder(FilePath.folder(of: result.base))
    let isPictureNew = comparison.isPictureNew || result.base != result.reference
    guard isPictureNew || comparison.isLayoutNew else { return nil }
    if isPictureNew { try snapshot.writePicture(to: output) }
    // Even an unchanged layout is written with a new picture, since it names the tools that made both.
    try snapshot.writeLayout(to: output)
    return result.base + (snapshot.bitmap == nil ? LayoutRecord.fileSuffix : Snapshot.pictureSuffix)
  }
}
