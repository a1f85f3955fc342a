import SwiftUI

/// Boxes sorted into rows, so that a search costs no more on a long screen than on a short one.
struct BoxIndex<Value> {
  typealias Entry = (box: CGRect, value: Value)

  private static var rowHeight: CGFloat { 32 }

  private var rows: [Int: [Entry]] = [:]

  mutating func insert(_ box: CGRect, _ value: Value) {
    guard !box.isNull else { return }
    for row in Self.rows(of: box) { rows[row, default: []].append((box, value)) }
  }

  /// Each once. Boxes that only touch do not meet.
  func entries(meeting box: CGRect) -> [Entry] {
    let range = Self.rows(of: box)
    let (left, right, top, bottom) = (box.minX, box.maxX, box.minY, box.maxY)
    return range.flatMap { row in
      rows[row, default: []].filter { other, _ in
        guard other.minX < right, other.maxX > left, other.minY < bottom, other.maxY > top else { return false }
        return row == max(range.lowerBound, Self.row(at: other.minY))
      }
    }
  }

  private static func rows(of box: CGRect) -> ClosedRange<Int> { row(at: box.minY)...row(at: box.maxY) }
  private static func row(at y: CGFloat) -> Int { Int((y / rowHeight).rounded(.down)) }
}

extension BoxIndex<Void> {
  mutating func insert(_ box: CGRect) { insert(box, ()) }
  func count(meeting box: CGRect) -> Int { entries(meeting: box).count }
}
