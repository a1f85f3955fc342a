import SwiftUI

/// A snapshot held against its reference. It writes nothing.
struct SnapshotComparison {
  /// The columns of the table of record modes in docs/snapshots.md.
  enum Outcome: Equatable {
    case matches
    /// A file is not there, and the other, if there is one, matches.
    case missing
    case differs
    case unreadable(reason: String)
  }

  private static let mostChangeLines = 8

  private(set) var snapshot: Snapshot
  let reference: SnapshotReference
  let outcome: Outcome
  private(set) var difference: CellDifference

  init(_ snapshot: Snapshot, with reference: SnapshotReference, options: SnapshotOptions) {
    self.snapshot = snapshot
    self.reference = reference
    var pixels: PixelDifference?
    if let old = reference.bitmap, let new = snapshot.bitmap {
      pixels = PixelDifference(reference: old, actual: new, perceptualPrecision: options.perceptualPrecision)
    }
    let record = reference.record?.format == 1 ? snapshot.recordInFormat1 : snapshot.record
    difference = CellDifference(
      old: reference.record, new: record, pixels: pixels, scale: snapshot.scale, options: options)
    if let damage = reference.damage {
      outcome = .unreadable(reason: damage)
    } else if difference.exists {
      outcome = .differs
    } else {
      outcome = reference.isIncomplete ? .missing : .matches
    }
  }

  /// Faults never decide the outcome, so a cell that passes is spared the check.
  mutating func add(faults: [String]) {
    snapshot.record.faults = faults
    difference.new.faults = faults
  }

  /// Why the snapshot fails in this mode. A snapshot that passes has no lines.
  func failureLines(in mode: RecordMode) -> [String] {
    let isRecorded = mode.records(outcome)
    switch outcome {
    case .matches:
      return isRecorded ? ["Record mode is on. '\(snapshot.name)' is unchanged."] : []
    case .missing:
      let note = isRecorded ? "" : " None was recorded, because recording is off."
      return ["No reference was found for '\(snapshot.name)'.\(note)"]
    case .differs:
      let heading = "Snapshot '\(snapshot.name)' does not match its reference:"
      let changes = Self.shortened(difference.changes.map(\.description)) + [difference.pixelSummary].compactMap(\.self)
      return caveats + [heading] + changes.map { "  - \($0)" }
    case .unreadable(let reason):
      let advice = isRecorded ? "" : " Restore it, or record it again with the mode 'failed'."
      return caveats + [reason + advice]
    }
  }

  /// Whether the picture is not exactly the one on disk, whatever the tolerance.
  var isPictureNew: Bool { snapshot.bitmap != nil && snapshot.bitmap != reference.bitmap }

  var isLayoutNew: Bool {
    guard let old = reference.record else { return true }
    return old.format != snapshot.record.format || old.content != snapshot.record.content
  }

  /// What else than the user's code has changed since the recording.
  var caveats: [String] {
    guard let old = reference.record?.origin else { return [] }
    let new = snapshot.record.origin
    var lines: [String] = []
    if old.release != new.release {
      lines.append(
        "The reference was made by Proofsheet \(old.release) and this is \(new.release), which may explain the failure. "
          + "To upgrade safely, see that all snapshots pass with \(old.release), and then record with the mode 'failed' "
          + "in a commit that changes nothing else.")
    }
    if !old.tools.isEmpty, old.tools != new.tools {
      lines.append(
        "The fonts or libraries differ from those of the recording, which may explain this: "
          + "then \(old.tools); now \(new.tools).")
    }
    return lines
  }

  private static func shortened(_ changes: [String]) -> [String] {
    guard changes.count > mostChangeLines else { return changes }
    let shown = Array(changes.prefix(mostChangeLines - 1))
    return shown + ["and \(changes.count - shown.count) more changes"]
  }
}
