import ProofsheetRender
import ProofsheetText
import SwiftUI
import Synchronization

/// What came of comparing one cell with its reference.
package struct SnapshotResult: Codable, Sendable {
  /// The reference's path without its extension.
  package var base: String
  /// Nil for a match.
  package var failure: String?
  /// The reference, actual and difference picture.
  package var figure: String?

  package init(base: String, failure: String? = nil) {
    self.base = base
    self.failure = failure
  }

  package var name: String { (base as NSString).lastPathComponent }
}

/// The references of one source file. The command and the assertions both work through this.
@MainActor package struct SnapshotStore {
  /// The paths claimed in this process, with who claimed them and for what layout.
  nonisolated private static let claims = Mutex<[String: (owner: String, content: StableHash)]>([:])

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

  nonisolated package static func folder(for sourceFile: String, root: String?) -> String {
    let file = sourceFile as NSString
    let root = root ?? (file.deletingLastPathComponent as NSString).appendingPathComponent("__Snapshots__")
    return (root as NSString).appendingPathComponent((file.lastPathComponent as NSString).deletingPathExtension)
  }

  nonisolated package static var artifactFolder: String {
    ProcessInfo.processInfo.environment["SNAPSHOT_ARTIFACTS"].flatMap { $0.isEmpty ? nil : $0 }
      ?? (NSTemporaryDirectory() as NSString).appendingPathComponent("proofsheet-snapshots-\(getuid())")
  }

  nonisolated package static var claimedPaths: Set<String> { claims.withLock { Set($0.keys) } }

  /// `owner` tells one caller from another.
  package func verify(_ proof: Proof, matrix: Matrix, owner: String) throws -> [SnapshotResult] {
    let studio = try Studio(proof, matrix)
    let versions = TextService.libraryVersions.merging(studio.service.catalog.versions) { first, _ in first }
    let tools = versions.sorted { $0.key < $1.key }.map { "\($0) \($1)" }.joined(separator: ", ")
    return try studio.variants().map { variant in
      let cell = try studio.cell(variant)
      return try verify(
        cell, record: LayoutRecord(cell, tools: tools), name: "\(proof.fileStem).\(variant.identifier)", owner: owner)
    }
  }

  private func verify(_ cell: Cell, record: LayoutRecord, name: String, owner: String) throws -> SnapshotResult {
    var result = SnapshotResult(base: "\(folder)/\(name)")
    let bitmap = options.storage == .both ? try cell.drawing().bitmap(scale: cell.variant.scale) : nil
    let content = StableHash(record.text.utf8).mixed(bitmap.map { Int($0.pixels.reduce(0) { $0 &* 31 &+ $1 }) } ?? 0)
    if let claim = Self.claims.withLock({ $0[result.base] }), claim != (owner, content) {
      result.failure =
        "Two snapshots claim '\(result.base)': this one, and the one at \(claim.owner). Give each its own name."
      return result
    }
    Self.claims.withLock { $0[result.base] = (owner, content) }

    let stored = Reference(base: result.base, wantsPicture: bitmap != nil)
    let words = stored.record.map { LayoutDifference(from: $0, to: record) }
    let pixels = stored.bitmap.flatMap { old in
      bitmap.map { PixelDifference(reference: old, actual: $0, perceptualPrecision: options.perceptualPrecision) }
    }
    let pixelsMatch = pixels?.isWithin(precision: options.precision) ?? true
    var changes =
      (words?.substance ?? []) + (options.isExact || bitmap == nil || !pixelsMatch ? words?.geometry ?? [] : [])
    changes = changes.count > 8 ? changes.prefix(7) + ["and \(changes.count - 7) more changes"] : changes
    if let pixels, !pixelsMatch { changes.append(pixels.summary(scale: cell.variant.scale)) }

    let isWrong = !changes.isEmpty || stored.damage != nil
    let writes =
      mode == .all || mode == .failed && (isWrong || stored.isIncomplete)
      || mode == .missing && stored.isIncomplete && !isWrong
    var lines: [String] = []
    if isWrong, let old = stored.record?.tools, old != record.tools, !old.isEmpty {
      lines.append(
        "The fonts or libraries differ from those of the recording, which may explain this: then \(old); now \(record.tools)."
      )
    }
    if let damage = stored.damage {
      lines.append(damage + (writes ? "" : " Restore it, or record it again with the mode 'failed'."))
    } else if isWrong {
      lines += ["Snapshot '\(name)' does not match its reference:"] + changes.map { "  - " + $0 }
    } else if stored.isIncomplete {
      lines.append(
        "No reference was found for '\(name)'." + (writes ? "" : " None was recorded, because recording is off."))
    } else if mode == .all {
      lines.append("Record mode is on. '\(name)' is unchanged.")
    }
    if isWrong, stored.damage == nil {
      let artifacts = try OutputFolder(
        (Self.artifactFolder as NSString).appendingPathComponent((folder as NSString).lastPathComponent))
      _ = try artifacts.write(Data(record.text.utf8), named: name + LayoutRecord.fileSuffix)
      if let pixels {
        _ = try artifacts.write(pixels.actual.png(scale: cell.variant.scale), named: name + ".png")
        result.figure = try artifacts.write(
          pixels.figure(scale: cell.variant.scale).png(scale: cell.variant.scale), named: name + ".difference.png"
        ).path
        lines.append("Reference, actual and difference: \(result.figure ?? "")")
      }
    }
    if writes {
      let output = try OutputFolder(folder)
      let isNewPicture = bitmap != nil && stored.bitmap != bitmap
      let isNewText = stored.record?.entries != record.entries || stored.record?.size != record.size
      if let bitmap, isNewPicture { _ = try output.write(bitmap.png(scale: cell.variant.scale), named: name + ".png") }
      if isNewText || isNewPicture {
        _ = try output.write(Data(record.text.utf8), named: name + LayoutRecord.fileSuffix)
      }
      if isNewText || isNewPicture {
        lines.append(
          "Recorded \(result.base)\(bitmap == nil ? LayoutRecord.fileSuffix : ".png"). Look at it, and run again.")
      }
    }
    result.failure = lines.isEmpty ? nil : lines.joined(separator: "\n")
    return result
  }

  /// Proofsheet's files in `folders` that no cell claimed. Other tools' references there are left alone.
  nonisolated package static func unusedFiles(in folders: Set<String>, claimed: Set<String>) -> [String] {
    folders.sorted().flatMap { folder in
      let names = Set((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? [])
      let stems = names.filter { $0.hasSuffix(LayoutRecord.fileSuffix) }.map {
        String($0.dropLast(LayoutRecord.fileSuffix.count))
      }
      return stems.sorted().filter { !claimed.contains("\(folder)/\($0)") }.flatMap {
        [$0 + LayoutRecord.fileSuffix, $0 + ".png"]
      }.filter(names.contains).map { "\(folder)/\($0)" }
    }
  }
}

/// What is on disk for one cell.
private struct Reference {
  var record: LayoutRecord?
  var bitmap: Bitmap?
  var isIncomplete = false
  var damage: String?

  init(base: String, wantsPicture: Bool) {
    record = read(base + LayoutRecord.fileSuffix, LayoutRecord.init(parsing:))
    guard wantsPicture else { return }
    bitmap = read(base + ".png") { data in
      if let bitmap = Bitmap(png: data) { return bitmap }
      throw ProofsheetError(
        data.starts(with: "version https://git-lfs".utf8)
          ? "it is a Git LFS pointer; run 'git lfs pull'" : "it is not a whole PNG")
    }
  }

  private mutating func read<Value>(_ path: String, _ decode: (Data) throws -> Value) -> Value? {
    guard FileManager.default.fileExists(atPath: path) else {
      isIncomplete = true
      return nil
    }
    do {
      return try decode(FileManager.default.contents(atPath: path) ?? Data())
    } catch {
      damage = "The reference '\(path)' cannot be read: \(error)."
      return nil
    }
  }
}
