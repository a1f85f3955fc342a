import SwiftUI

/// Items of a grid that are too large for their cells, and run into each other.
@MainActor enum GridRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    let elements = inspection.elements
    return elements.indices.filter { elements[$0].kind == .grid && elements[$0].isVisible }.compactMap { grid in
      let items = items(of: grid, in: inspection)
      for (first, second) in zip(items, items.dropFirst()) {
        let shared = elements[first].frame.intersection(elements[second].frame)
        // Items that fit their cells meet only by a negative spacing.
        guard !shared.isNull, shared.shorterSide > Tolerance.slight,
          elements[first].outgrowsOffer || elements[second].outgrowsOffer
        else { continue }
        return inspection.fault(
          .overlap, isError: false, at: grid, victims: [first, second], amount: shared.shorterSide,
          "The grid's items run \(shared.shorterSide.rounded(.up).label) pt into each other",
          hint: "Make its columns at least as large as the items, or let the items shrink.")
      }
      return nil
    }
  }

  /// The outermost views that the user put into it.
  private static func items(of grid: Int, in inspection: Inspection) -> [Int] {
    let inside = inspection.descendants(of: grid)
    var items: [Int] = []
    var index = inside.lowerBound
    while index < inside.upperBound {
      let element = inspection.elements[index]
      let isItem = !element.isChrome && element.displacements == inspection.elements[grid].displacements
      if isItem { items.append(index) }
      index = isItem ? inspection.descendants(of: index).upperBound : index + 1
    }
    return items
  }
}

extension Element {
  fileprivate var outgrowsOffer: Bool {
    frame.width > (offeredWidth ?? .infinity) + Tolerance.slight
      || frame.height > (offeredHeight ?? .infinity) + Tolerance.slight
  }
}
