import SwiftUI

/// The cells on one page of a sheet.
struct SheetPage {
  /// A picture, and what is written under it.
  struct Tile {
    var variant: Variant
    var drawing: Drawing
    var captions: [Caption] = []
    var faults: [FaultNote] = []
    var hasGuides = false
    var hasOwnOutline = false
  }

  struct Row {
    var variant: Variant
    /// Whether other rows have another system.
    var namesSystem: Bool
    var ruler: Ruler?
    var tiles: [Tile]
  }

  /// From 1. Nil if the sheet has only this page.
  var number: Int?
  /// There is at least one, and all have the same number of tiles.
  var rows: [Row]
}

extension SheetPage.Tile {
  private static let mostFaultLines = 3

  init(_ cell: FinishedCell) {
    self.init(
      variant: cell.variant, drawing: cell.drawing, captions: cell.explanations.map(Caption.init),
      faults: Self.abridged(cell.faults), hasGuides: cell.hasGuides, hasOwnOutline: cell.hasDeviceOutline)
  }

  private static func abridged(_ faults: [FaultNote]) -> [FaultNote] {
    guard faults.count > mostFaultLines else { return faults }
    let listed = faults.prefix(mostFaultLines - 1)
    let rest = FaultNote(message: "and \(faults.count - listed.count) more; see 'proofsheet check'", isError: false)
    return listed + [rest]
  }
}

/// One line under a tile: an arrangement's name, and when or why it is used.
struct Caption {
  var arrangement: Arrangement
  var subject: Excerpt?
  var note: String
  /// Follows the note.
  var comparison: WidthComparison?
}

extension Caption {
  init(_ explanation: Explanation) {
    self.init(
      arrangement: Arrangement([explanation.choice]), subject: explanation.subject,
      note: explanation.reasonWords, comparison: explanation.comparison)
  }
}
