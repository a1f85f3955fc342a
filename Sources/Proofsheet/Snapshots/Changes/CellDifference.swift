import SwiftUI

/// How a cell differs from an earlier one, by its layout and its pixels together.
struct CellDifference {
  /// Nil if the earlier cell has none.
  let old: LayoutRecord?
  var new: LayoutRecord
  /// Nil unless both have a picture.
  let pixels: PixelDifference?
  let scale: CGFloat
  var options = SnapshotOptions()

  private var pixelsMatch: Bool { pixels?.isWithin(precision: options.precision) ?? true }

  /// Whether they differ by more than the options allow.
  var exists: Bool {
    guard pixelsMatch else { return true }
    guard let old else { return false }
    let before = Landmarks(old)
    let after = Landmarks(new)
    if before.words != after.words { return true }
    guard pixels != nil else { return before.frames != after.frames || before.paint != after.paint }
    // A tolerance lets frames move for as long as the picture stays within it.
    return before.frames != after.frames && (options.isExact || LayoutDifference(from: old, to: new).isRearranged)
  }

  /// The worst first. There is at least one.
  var changes: [Change] {
    let ofLayout = old.map { LayoutDifference(from: $0, to: new).changes } ?? []
    return ofLayout.isEmpty ? [unexplained] : ofLayout
  }

  /// Nil if they are within the tolerance.
  var pixelSummary: String? { pixelsMatch ? nil : pixels?.summary(scale: scale) }

  /// An outline or a bitmap changes no line of the layout. It is put down to the view that fits the pixels best.
  private var unexplained: Change {
    guard let box = pixels?.box(scale: scale) else { return Change(.effect, "the order of views changed") }
    func likeness(_ entry: LayoutRecord.Entry) -> CGFloat {
      let shared = entry.frame.intersection(box)
      let whole = entry.frame.union(box)
      return shared.isNull ? 0 : shared.width * shared.height / (whole.width * whole.height)
    }
    guard let view = new.entries.filter(\.isNotable).max(by: { likeness($0) < likeness($1) }), likeness(view) > 0 else {
      return Change(.color, "pixels changed, and no view moved")
    }
    return Change(.color, "pixels changed in or around \(view.name), and no view moved", at: view.source)
  }
}
