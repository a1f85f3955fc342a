import SwiftUI

/// Puts small labels on a cell, so that none meets another. Those that come first get the best spots.
@MainActor struct LabelPlacer {
  private static let leastSpacing: CGFloat = 1.5

  private let bounds: CGRect
  private let inked: [CGRect]
  private let typesetter: Typesetter
  private(set) var boxes: [CGRect] = []
  private(set) var items: [DrawItem] = []

  init(in bounds: CGRect, avoiding inked: [CGRect], typesetter: Typesetter) {
    self.bounds = bounds
    self.inked = inked
    self.typesetter = typesetter
  }

  /// Centres a label on the first spot where it meets no other label, and if it can, no ink.
  mutating func add(_ text: String, color: RGBA, near spots: [CGPoint]) throws {
    let pill = try typesetter.pill(text, color: color)
    let free = spots.map { keptInside(CGRect(center: $0, size: pill.size)) }.filter(isFree)
    let clearOfInk = free.first { box in !inked.contains(where: box.intersects) }
    guard let box = clearOfInk ?? free.first else { return }
    boxes.append(box)
    items.append(.shifted(pill.items, by: box.snapped(toScale: typesetter.scale).origin))
  }

  /// Moves a box to at least a point from the cell's edges.
  private func keptInside(_ box: CGRect) -> CGRect {
    var moved = box
    for axis in Axis.allCases {
      let farthest = max(1, bounds.size[axis] - box.size[axis] - 1)
      moved.origin[axis] = box.origin[axis].clamped(1, farthest)
    }
    return moved
  }

  private func isFree(_ box: CGRect) -> Bool {
    !boxes.contains { $0.insetBy(dx: -Self.leastSpacing, dy: -Self.leastSpacing).intersects(box) }
  }
}
