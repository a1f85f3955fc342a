import SwiftUI

/// The boxes in a cell that rules compare with each other.
///
/// Two views can be apart at two widths and meet between them, although each moves along a straight line.
struct Boxes {
  private struct Box {
    let frame: CGRect
    let isText: Bool
  }

  /// A box at two widths.
  private struct Move {
    let from, to: CGRect
    let isText: Bool
    let swept: CGRect
  }

  /// Past this many comparisons for each box, laying out more widths is the cheaper way to know.
  private static let mostPairsPerBox = 64
  private static let comparedKinds: [Element.Kind] = [.text, .image, .shape, .color, .divider, .control]

  private var boxes: [Box] = []

  @MainActor init(in inspection: Inspection) {
    boxes.append(Box(frame: inspection.bounds, isText: false))
    boxes.append(Box(frame: inspection.bounds.inset(by: inspection.cell.variant.safeArea), isText: false))
    for element in inspection.elements {
      if let clip = element.clip, !clip.isNull { boxes.append(Box(frame: clip, isText: false)) }
      // No rule minds where a look's own shapes meet, and a chart's cross each other all the time.
      let isOrnament = element.isChrome && element.kind == .shape
      // Nor does any look at what an alert covers, unless as a panel.
      let isIgnored = !element.isVisible && !element.isFill
      guard Self.comparedKinds.contains(element.kind), !isOrnament, !isIgnored else { continue }
      boxes.append(Box(frame: element.frame, isText: element.kind == .text))
    }
  }

  var frames: [CGRect] { boxes.map(\.frame) }

  /// Whether no edge passes another's on the way to the other width, among the boxes that come near each other.
  func keepOrder(until other: Boxes) -> Bool {
    guard boxes.count == other.boxes.count else { return false }
    let moves = zip(boxes, other.boxes)
      .map { Move(from: $0.frame, to: $1.frame, isText: $0.isText, swept: $0.frame.union($1.frame)) }
      .sorted { $0.swept.minY < $1.swept.minY }
    var pairsLeft = moves.count * Self.mostPairsPerBox
    for (index, first) in moves.enumerated() {
      for second in moves[(index + 1)...] {
        if second.swept.minY > first.swept.maxY { break }
        pairsLeft -= 1
        guard pairsLeft >= 0, Self.keepOrder(first, second) else { return false }
      }
    }
    return true
  }

  private static func keepOrder(_ first: Move, _ second: Move) -> Bool {
    guard first.swept.minX <= second.swept.maxX, second.swept.minX <= first.swept.maxX else { return true }
    let before = distances(first.from, second.from)
    let after = distances(first.to, second.to)
    let tolerance = Double(LayoutTrace.tolerance)
    // Glyphs can meet and part while their frames go on overlapping.
    if first.isText, second.isText, first.from.intersects(second.from) {
      return all(after - before .< tolerance) && all(before - after .< tolerance)
    }
    return (before .> tolerance) == (after .> tolerance) && (before .< -tolerance) == (after .< -tolerance)
  }

  /// From each edge of one box to both parallel edges of the other.
  private static func distances(_ first: CGRect, _ second: CGRect) -> SIMD8<Double> {
    let from = SIMD8<Double>(
      first.minX, first.minX, first.maxX, first.maxX, first.minY, first.minY, first.maxY, first.maxY)
    let to = SIMD8<Double>(
      second.minX, second.maxX, second.minX, second.maxX, second.minY, second.maxY, second.minY, second.maxY)
    return to - from
  }
}
