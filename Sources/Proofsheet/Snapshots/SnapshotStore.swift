import ProofsheetRender
import ProofsheetText
import SwiftUI

/// The references of one source file. The command and the assertions both work through this.
@MainActor package struct SnapshotStore {
  package let folder: String
  private let options: SnapshotOptions
  private let mode: RecordMode

  /// References go to `root`, by default `__Snapshots__` beside the source file, in a folder with that file's name.
  package init(sourceFile: String, root: String?, options: SnapshotOptions) throws {
    for value in [options.precision, options.perceptualPrecision] where !(0...1).contains(value) {
      throw ProofsheetError("The precision \(value.label) is out of range. Give a number from 0 to 1.")
    }
    folder = Self.folder(for: sourceFile, root: root)
    self.options = options
    mode = try options.record ?? .fromEnvironment()
  }

  /// Compares each cell with its reference, and records it if the mode says so. `owner` tells one caller from another.
  package func verify(_ proof: Proof, matrix: Matrix, owner: String) throws -> [SnapshotResult] {
    let studio = try Studio(proof, hasReferences(of: proof, in: matrix) ? matrix : matrix.on(deviceOf: proof))
    let tools = Self.tools(of: studio)
    return try studio.variants().map { variant in
      let snapshot = try Snapshot(studio.cell(variant), of: proof, storage: options.storage, tools: tools)
      return try proof.untimed { try verify(snapshot, owner: owner) }
    }
  }

  /// Version 0.1.0 took no notice of a preview's device. What it recorded at the standard widths stays in use.
  private func hasReferences(of proof: Proof, in matrix: Matrix) -> Bool {
    guard let row = matrix.rows().first, let first = matrix.columns(of: row, canvas: proof.canvas).first else {
      return false
    }
    return FileManager.default.fileExists(
      atPath: "\(folder)/\(proof.fileStem).\(first.identifier)\(LayoutRecord.fileSuffix)")
  }

  /// The libraries and fonts, with their versions.
  private static func tools(of studio: Studio) -> String {
    let versions = TextService.libraryVersions.merging(studio.service.catalog.versions) { library, _ in library }
    let sorted = versions.sorted { $0.key < $1.key }
    return sorted.map { "\($0.key) \($0.value)" }.joined(separator: ", ")
  }

  private func verify(_ snapshot: Snapshot, owner: String) throws -> SnapshotResult {
    var result = SnapshotResult(base: "\(folder)/\(snapshot.name)")
    if let rival = SnapshotClaims.claim(result.base, for: snapshot, owner: owner) {
      result.failure =
        "Two snapshots claim '\(result.base)': this one, and the one at \(rival). Give each its own name."
      return result
    }

    let reference = SnapshotReference(base: result.base, wantsPicture: snapshot.bitmap != nil)
    let comparison = SnapshotComparison(snapshot, with: reference, options: options)
    var lines = comparison.failureLines(in: mode)
    if comparison.outcome == .differs, let figure = try writeArtifacts(of: comparison) {
      result.figure = figure
      lines.append("Reference, actual and difference: \(figure)")
    }
    if mode.records(comparison.outcome), let file = try record(comparison) {
      lines.append("Recorded \(folder)/\(file). Look at it, and run again.")
    }
    result.failure = lines.isEmpty ? nil : lines.joined(separator: "\n")
    return result
  }

  /// Writes the actual cell for people to look at. With two pictures, it returns the path of a figure of their
  /// difference.
  private func writeArtifacts(of comparison: SnapshotComparison) throws -> String? {
    let snapshot = comparison.snapshot
    let sourceName = (folder as NSString).lastPathComponent
    let artifacts = try OutputFolder((Self.artifactFolder as NSString).appendingPathComponent(sourceName))
    try snapshot.writeLayout(to: artifacts)
    guard let pixels = comparison.pixels else { return nil }
    try snapshot.writePicture(to: artifacts)
    let figure = try pixels.figure(scale: snapshot.scale)
    let png = try figure.png(scale: figure.scale(atMost: snapshot.scale))
    return try artifacts.write(png, named: snapshot.name + ".difference.png").path
  }

  /// Replaces a reference that is not the same already, and returns the name of the file to look at.
  private func record(_ comparison: SnapshotComparison) throws -> String? {
    let snapshot = comparison.snapshot
    let output = try OutputFolder(folder)
    let isPictureNew = comparison.isPictureNew
    guard isPictureNew || comparison.isLayoutNew else { return nil }
    if isPictureNew { try snapshot.writePicture(to: output) }
    // Even an unchanged layout is written with a new picture, since it names the tools that made both.
    try snapshot.writeLayout(to: output)
    return snapshot.name + (snapshot.bitmap == nil ? LayoutRecord.fileSuffix : Snapshot.pictureSuffix)
  }
}
