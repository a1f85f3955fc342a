import SwiftUI

/// The failures of a whole run, with each cause told once.
package struct SnapshotSummary {
  private struct Rename {
    /// The stem of the unused references.
    var old: String
    var result: SnapshotResult
  }

  private static let mostCauses = 30

  private let results: [SnapshotResult]
  private let renames: [Rename]

  /// `unused` are the paths of references without their suffixes.
  package init(_ results: [SnapshotResult], unused: [String]) {
    self.results = results
    let newcomers = results.filter { $0.likeness != nil }
    var candidates = newcomers.isEmpty ? [] : unused.map { (base: $0, likeness: SnapshotReference.likeness(at: $0)) }
    renames = newcomers.compactMap { result in
      let suffix = "." + result.cell
      guard let index = candidates.firstIndex(where: { $0.likeness == result.likeness && $0.base.hasSuffix(suffix) })
      else { return nil }
      return Rename(old: String(candidates.remove(at: index).base.dropLast(suffix.count)), result: result)
    }
  }

  package var causeLines: [String] { differenceLines + renameLines }
  package var lines: [String] { causeLines + otherFailures }

  /// The references of renamed previews that have none under their new names yet.
  package var onlyCopies: Set<String> {
    Set(renames.filter { !$0.result.isRecorded }.map { "\($0.old).\($0.result.cell)" })
  }

  private var differenceLines: [String] {
    let differing = results.filter { !$0.causes.isEmpty }
    guard !differing.isEmpty else { return [] }
    let causes = Cause.all(
      in: differing.map { Cause.Showing(preview: $0.preview, cell: $0.cell, changes: $0.causes, figure: $0.figure) })
    var lines = differing.flatMap(\.caveats).uniqued()
    let subject = differing.count == 1 ? "1 snapshot differs" : "\(differing.count) snapshots differ"
    lines.append("\(subject), for \(Spelling.count(causes.count, "cause")):")
    for cause in causes.prefix(Self.mostCauses) {
      lines += ["  - " + cause.headline().printable, "    " + cause.extent().printable]
      if let figure = cause.showings[0].figure { lines.append("    see \(figure)") }
    }
    if causes.count > Self.mostCauses { lines.append("  - and \(causes.count - Self.mostCauses) more") }
    let recorded = differing.count(where: \.isRecorded)
    if recorded > 0 { lines.append("Recorded \(Spelling.count(recorded, "snapshot")). Look them over, and run again.") }
    return lines
  }

  private var renameLines: [String] {
    renames.map(\.old).uniqued().map { old in
      let own = renames.filter { $0.old == old }
      let result = own[0].result
      let isMoved = FilePath.folder(of: old) != FilePath.folder(of: result.base)
      let oldName = isMoved ? old : FilePath.name(of: old)
      let newName = isMoved ? String(result.base.dropLast(result.cell.count + 1)) : result.preview
      let advice = result.isRecorded ? "It was recorded under the new name." : "Record it under that name."
      return "'\(oldName)' was renamed '\(newName.printable)', and looks the same in "
        + "\(Spelling.count(own.count, "cell")). \(advice)"
    }
  }

  private var otherFailures: [String] {
    let renamed = Set(renames.map(\.result.base))
    return results.filter { $0.causes.isEmpty && !renamed.contains($0.base) }.compactMap(\.failure)
  }
}
