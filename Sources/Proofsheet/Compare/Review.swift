import SwiftUI

/// The differences between the previews of a base revision and those of the working tree.
package struct Review {
  package struct Side {
    package var portraits: [Portrait] = []
    /// The previews that could not be drawn. Nil stands for all of a file's.
    package var failed: [(file: String, name: String?)] = []
    /// Why, with one message for each failure.
    package var problems: [String] = []

    package init() {}

    fileprivate func hasFailed(_ portrait: Portrait) -> Bool {
      failed.contains { $0.file == portrait.file && ($0.name ?? portrait.name) == portrait.name }
    }
  }

  /// The revision, in words for a reader.
  let base: String
  let changes: [PreviewChange]
  let causes: [Cause]
  let unchangedCount: Int
  /// The previewed files whose inputs are the same on both sides.
  let skippedFileCount: Int
  let problems: [String]
  let gaps: [Gap]

  package init(from old: Side, to new: Side, base: String, skippedFileCount: Int, gaps: [Gap]) {
    self.base = base
    self.skippedFileCount = skippedFileCount
    self.gaps = gaps
    problems = new.problems

    // A preview that fails on one side has neither come nor gone.
    let mended = new.portraits.filter(old.hasFailed)
    var matching = Matching(
      old: old.portraits.filter { !new.hasFailed($0) }, new: new.portraits.filter { !old.hasFailed($0) })
    matching.pair { $0.file == $1.file && $0.name == $1.name && $0.likeness == $1.likeness }
    // A new preview shifts the numbers of its namesakes.
    matching.pair { $0.file == $1.file && $0.unnumberedName == $1.unnumberedName && $0.likeness == $1.likeness }
    matching.pair { [$0.file, $0.name] }
    matching.pair { $0.likeness }
    matching.pair { [FilePath.name(of: $0.file), $0.name] }
    matching.pair { $0.file == $1.file && $0.sharesMostTexts(with: $1) }
    let altered = matching.pairs.compactMap(PreviewChange.init(from:to:))
    unchangedCount = matching.pairs.count - altered.count
    changes =
      altered + mended.map(PreviewChange.init(mended:)) + matching.new.map(PreviewChange.init(added:))
      + matching.old.map(PreviewChange.init(removed:))
    causes = Cause.all(in: changes.flatMap(\.showings))
  }

  package var hasChanges: Bool { !changes.isEmpty }

  /// Such as "2 changed, 1 added, 5 unchanged."
  var tally: String {
    var counts = PreviewChange.Status.allCases.map { status in (changes.count { $0.status == status }, "\(status)") }
    counts += [(problems.count, "could not be drawn"), (unchangedCount, "unchanged")]
    let parts = counts.filter { $0.0 > 0 }.map { "\($0.0) \($0.1)" }
    var sentences = parts.isEmpty ? [] : ["Previews: \(parts.joined(separator: ", "))."]
    if changes.isEmpty, problems.isEmpty { sentences.insert("Nothing changed.", at: 0) }
    if skippedFileCount > 0 {
      sentences.append("Skipped \(Spelling.count(skippedFileCount, "file")) whose inputs are the same.")
    }
    return sentences.joined(separator: " ")
  }

  package var lines: [String] {
    let ofCauses = causes.flatMap { ["- " + $0.headline(), "  " + $0.extent()] }
    let ofPreviews = changes.filter { $0.status != .changed }.map { "- " + $0.fate { "'\($0)'" } }
    return (ofCauses + ofPreviews + [tally]).map(\.printable)
  }

  package var json: String {
    let items = changes.map { change in
      JSON.object([
        "preview": JSON.string(change.portrait.name),
        "file": JSON.string(change.portrait.file),
        "status": JSON.string(change.status.rawValue),
        "formerName": change.formerName.map { JSON.string($0) },
        "causes": JSON.array(Cause.all(in: change.showings).map { JSON.string($0.headline()) }),
      ])
    }
    return JSON.document("changes", items, gaps: gaps)
  }
}

extension PreviewChange {
  /// Such as "'Hours' in 'Card.swift' was renamed from 'Note'". `quote` is applied to users' text.
  func fate(quoting quote: (String) -> String) -> String {
    let subject = "\(quote(portrait.name)) in \(quote(portrait.file))"
    let cells = "\(views.count) of \(Spelling.count(portrait.views.count, "cell"))"
    switch status {
    case .added, .removed: return "\(subject) was \(status)"
    case .changed: return views.isEmpty ? "\(subject) changed outside its cells" : "\(subject) changed in \(cells)"
    case .renamed:
      return "\(subject) was renamed from \(quote(formerName ?? ""))"
        + (views.isEmpty ? "" : ", and changed in \(cells)")
    }
  }
}
