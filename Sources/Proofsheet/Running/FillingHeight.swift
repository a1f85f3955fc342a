import SwiftUI

/// The heights offered to a root that would fill any, in a cell that has no height of its own.
enum FillingHeight {
  static let least: CGFloat = 600
  static let most: CGFloat = 8_000
  private static let growth: CGFloat = 1.2
  /// Heights are multiples of this, so that they read as chosen.
  private static let unit: CGFloat = 10

  static func next(after height: CGFloat) -> CGFloat { min(most, (height * growth / unit).rounded(.up) * unit) }
}

extension Node {
  /// Whether something other than a scroll view makes this as tall as it is offered.
  func fillsAnyHeight(atWidth width: CGFloat) -> Bool {
    let offer = ProposedViewSize(width: width, height: .infinity)
    guard size(for: offer).height >= Limits.length else { return false }
    if let scroll = self as? ScrollNode, scroll.axes.contains(.vertical) { return false }
    let sizingChildren = primary.map { [$0] } ?? children
    let unbounded = sizingChildren.filter { $0.size(for: offer).height >= Limits.length }
    return unbounded.isEmpty || unbounded.contains { $0.fillsAnyHeight(atWidth: width) }
  }
}

extension Cell {
  /// Sticking out by less than this is rounding.
  private static let overflowTolerance: CGFloat = 0.5

  /// How many texts are cut for lack of room, and one more if anything sticks out above or below.
  var shortagesOfHeight: Int {
    let elements = elements
    let cutTexts = elements.count { $0.text?.truncation == .lackOfRoom }
    return overflowsVertically(elements) ? cutTexts + 1 : cutTexts
  }

  /// Shapes and images may bleed on purpose, and scrolled content is meant to be longer.
  private func overflowsVertically(_ elements: [Element]) -> Bool {
    var isScrolled = [Bool](repeating: false, count: elements.count)
    for (index, element) in elements.enumerated() {
      if let parent = element.parent {
        let parentScrolls = elements[parent].kind == .scrollView && elements[parent].axes.contains(.vertical)
        isScrolled[index] = isScrolled[parent] || parentScrolls
      }
      let needsRoom = element.text != nil || [.vstack, .control, .grid].contains(element.kind)
      guard needsRoom, !isScrolled[index] else { continue }
      if element.frame.minY < -Self.overflowTolerance { return true }
      if element.frame.maxY > size.height + Self.overflowTolerance { return true }
    }
    return false
  }
}
