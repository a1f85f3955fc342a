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

  let snapshot: Snapshot
  let reference: SnapshotReference
  /// Nil unless both have a picture.
  let pixels: PixelDifference?
  /// In words, what differs by more than the options allow.
  private var changes: [String] = []

  init(_ snapshot: Snapshot, with reference: SnapshotReference, options: SnapshotOptions) {
    self.snapshot = snapshot
    self.reference = reference
    if let old = reference.bitmap, let new = snapshot.bitmap {
      pixels = PixelDifference(reference: old, actual: new, perceptualPrecision: options.perceptualPrecision)
    } else {
      pixels = nil
    }
    let pixelsMatch = pixels?.isWithin(precision: options.precision) ?? true

    if let old = reference.record {
      let difference = LayoutDifference(from: old, to: snapshot.record)
      // A tolerance lets frames move for as long as the picture stays within it.
      let mayFramesMove = !options.isExact && snapshot.bitmap != nil && pixelsMatch
      changes = Self.shortened(mayFramesMove ? difference.substance : difference.substance + difference.geometry)
    }
    if let pixels, !pixelsMatch { changes.append(pixels.summary(scale: snapshot.scale)) }
  }

  var outcome: Outcome {
    if let damage = reference.damage { return .unreadable(reason: damage) }
    if !changes.isEmpty { return .differs }
    return reference.isIncomplete ? .missing : .matches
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
      return toolsLines + [heading] + changes.map { "  - \($0)" }
    case .unreadable(let reason):
      let advice = isRecorded ? "" : " Restore it, or record it again with the mode 'failed'."
      return toolsLines + [reason + advice]
    }
  }

  /// Whether the picture is not exactly the one on disk, whatever the tolerance.
  var isPictureNew: Bool { snapshot.bitmap != nil && snapshot.bitmap != reference.bitmap }

  var isLayoutNew: Bool {
    guard let old = reference.record else { return true }
    return old.entries != snapshot.record.entries || old.size != snapshot.record.size
  }

  private var toolsLines: [String] {
    let new = snapshot.record.tools
    guard let old = reference.record?.tools, !old.isEmpty, old != new else { return [] }
    return [
      "The fonts or libraries differ from those of the recording, which may explain this: then \(old); now \(new)."
    ]
  }

  private static func shortened(_ changes: [String]) -> [String] {
    guard changes.count > mostChangeLines else { return changes }
    let shown = Array(changes.prefix(mostChangeLines - 1))
    return shown + ["and \(changes.count - shown.count) more changes"]
  }
}
