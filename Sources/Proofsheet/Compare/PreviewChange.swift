import ProofsheetRender
import SwiftUI

/// What became of one preview between two revisions.
struct PreviewChange {
  enum Status: String, CaseIterable {
    case changed, added, removed, renamed
  }

  /// A cell that is on both sides, and differs.
  struct ViewChange {
    let old: Portrait.View
    let new: Portrait.View
    let causes: [Change]

    var pixels: PixelDifference? { PixelDifference(old, new) }
  }

  let status: Status
  /// The new side, unless the preview was removed.
  let portrait: Portrait
  private(set) var formerName: String?
  /// The worst first.
  private(set) var views: [ViewChange] = []
  /// Those that belong to no one cell.
  private(set) var general: [Change] = []

  init(removed old: Portrait) {
    status = .removed
    portrait = old
  }

  init(added new: Portrait) {
    status = .added
    portrait = new
    general = Self.faultChanges(from: [], to: new.faults)
  }

  /// For a preview that the base has, but cannot draw.
  init(mended new: Portrait) {
    status = .changed
    portrait = new
    general = [Change(.mended, "it could not be drawn at the base")]
  }

  /// Nil if nothing has changed.
  init?(from old: Portrait, to new: Portrait) {
    status = old.name == new.name ? .changed : .renamed
    portrait = new
    if status == .renamed { formerName = old.name }
    let pairs = new.views.compactMap { view in old.views.first { $0.name == view.name }.map { ($0, view) } }
    views = pairs.compactMap(Self.change).sorted { $0.causes[0].rank < $1.causes[0].rank }
    general = Self.faultChanges(from: old.faults, to: new.faults) + Self.breakpointChanges(from: old.rows, to: new.rows)
    if let before = old.views.first, let after = new.views.first, pairs.count < max(old.views.count, new.views.count) {
      general.append(Change(.content, "the cells begin with \(after.name), not \(before.name)"))
    }
    if status == .changed, views.isEmpty, general.isEmpty { return nil }
  }

  var showings: [Cause.Showing] {
    let ofCells = views.map { Cause.Showing(preview: portrait.name, cell: $0.new.name, changes: $0.causes) }
    return ofCells + [Cause.Showing(preview: portrait.name, changes: general)]
  }

  private static func change(from old: Portrait.View, to new: Portrait.View) -> ViewChange? {
    // Equal files have equal pixels, so an empty difference spares decoding them.
    let pixels = old.png == new.png ? PixelDifference.none : PixelDifference(old, new)
    let difference = CellDifference(old: old.record, new: new.record, pixels: pixels, scale: new.scale)
    return difference.exists ? ViewChange(old: old, new: new, causes: difference.changes.causes) : nil
  }

  /// Lines move and worst cases change, so a fault goes by its words, or else by its kind and its file.
  private static func faultChanges(from old: [Portrait.Fault], to new: [Portrait.Fault]) -> [Change] {
    var matching = Matching(old: old, new: new)
    matching.pair { $0.message.withoutFigures }
    matching.pair { "\($0.kind) \(FilePath.name(of: $0.source?.file ?? ""))" }
    let spread = matching.pairs.filter { $0.old.extent != $0.new.extent }.map { old, new in
      Change(.breakpoint, "known fault (was \(old.extent); now \(new.extent)): \(new.message)", at: new.source)
    }
    return matching.new.map { Change(.harm, "new fault (\($0.extent)): \($0.message)", at: $0.source) } + spread
      + matching.old.map { Change(.mended, "fault gone: \($0.message)") }
  }

  /// One row speaks for all: that of the default type size, if it has changed.
  private static func breakpointChanges(from old: [Portrait.Row], to new: [Portrait.Row]) -> [Change] {
    var matching = Matching(old: old, new: new)
    matching.pair(by: \.title)
    let moved = matching.pairs.filter { $0.old.widths != $0.new.widths }
    guard let (before, after) = moved.first(where: \.new.isDefaultSize) ?? moved.first else { return [] }
    let others = moved.count > 1 ? ", and \(Spelling.count(moved.count - 1, "other type size")) changed too" : ""
    guard before.widths.count == after.widths.count else {
      let lists = [before, after].map { $0.widths.isEmpty ? "none" : Spelling.list($0.widths.map(String.init)) + " pt" }
      return [Change(.breakpoint, "the breakpoints at \(after.title) were \(lists[0]) and are \(lists[1])\(others)")]
    }
    return after.widths.indices.filter { before.widths[$0] != after.widths[$0] }.map { index in
      let way = "from \(before.widths[index]) to \(after.widths[index]) pt"
      return Change(.breakpoint, "the breakpoint (\(after.flips[index])) moved \(way) at \(after.title)\(others)")
    }
  }
}

extension PixelDifference {
  fileprivate static var none: PixelDifference {
    let empty = Bitmap(width: 0, height: 0, pixels: [])
    return PixelDifference(reference: empty, actual: empty, perceptualPrecision: 1)
  }

  fileprivate init?(_ old: Portrait.View, _ new: Portrait.View) {
    guard let before = Bitmap(png: old.png), let after = Bitmap(png: new.png) else { return nil }
    self.init(reference: before, actual: after, perceptualPrecision: 1)
  }
}
