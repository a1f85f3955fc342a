import SwiftUI

/// The lengths of a stack's visible views and of the gaps between them, and the five ways of fitting them to a length.
struct StackViewLine {
  /// Negative spacings can bring the used length down to nothing.
  private static let leastDivisor: CGFloat = 0.001

  let views: [LayoutSubview]
  var lengths: [CGFloat]
  var gaps: [CGFloat]

  private var count: CGFloat { CGFloat(lengths.count) }
  private var gapSum: CGFloat { gaps.reduce(0, +) }
  private var used: CGFloat { lengths.reduce(0, +) + gapSum }

  /// The least distance from each centre to the next.
  private var strides: [CGFloat] { gaps.indices.map { gaps[$0] + (lengths[$0] + lengths[$0 + 1]) / 2 } }

  func idealLength(for distribution: StackView.Distribution) -> CGFloat {
    switch distribution {
    case .fillEqually: (lengths.max() ?? 0) * count + gapSum
    case .equalCentering: used - strides.reduce(0, +) + (strides.max() ?? 0) * CGFloat(gaps.count)
    case .equalSpacing: used - gapSum + (gaps.max() ?? 0) * CGFloat(gaps.count)
    case .fill, .fillProportionally: used
    }
  }

  /// `wholeLength` includes the margins, which UIKit counts in a proportion.
  mutating func distribute(
    _ distribution: StackView.Distribution, over total: CGFloat, wholeLength: CGFloat, snap: (CGFloat) -> CGFloat
  ) {
    guard !lengths.isEmpty else { return }
    switch distribution {
    case .fillEqually: lengths = lengths.map { _ in max(0, total - gapSum) / count }
    case .fillProportionally where !lengths.contains { $0 > 0 }:
      distribute(.fillEqually, over: total, wholeLength: wholeLength, snap: snap)
    case .fillProportionally: fillProportionally(total, wholeLength: wholeLength, snap: snap)
    case .equalSpacing where total > used && !gaps.isEmpty: gaps = Self.levelled(gaps, adding: total - used)
    case .equalCentering where total > used && !gaps.isEmpty:
      let old = strides
      let new = Self.levelled(old, adding: total - used)
      gaps = gaps.indices.map { gaps[$0] + new[$0] - old[$0] }
    default: fill(surplus: total - used)
    }
  }

  /// The last view takes what the others leave.
  private mutating func fillProportionally(_ total: CGFloat, wholeLength: CGFloat, snap: (CGFloat) -> CGFloat) {
    var left = max(0, total - gapSum)
    let factor = wholeLength / max(used, Self.leastDivisor)
    for index in lengths.indices {
      lengths[index] = index == lengths.count - 1 ? left : min(left, snap(lengths[index] * factor))
      left -= lengths[index]
    }
  }

  /// Priorities are ranks: the lowest takes the whole difference, and the first view wins a tie.
  private mutating func fill(surplus: CGFloat) {
    var surplus = surplus
    let ranks = views.map {
      surplus > 0 ? $0.huggingPriority : $0[CompressionResistance.self]
    }
    for index in lengths.indices.sorted(by: { (ranks[$0], $0) < (ranks[$1], $1) }) {
      let change = max(surplus, -lengths[index])
      lengths[index] += change
      surplus -= change
    }
  }

  /// Raises the smallest values to one level, as water would.
  private static func levelled(_ values: [CGFloat], adding extra: CGFloat) -> [CGFloat] {
    var pool = values.reduce(extra, +)
    var sharers = CGFloat(values.count)
    for value in values.sorted(by: >) where value > pool / sharers {
      pool -= value
      sharers -= 1
    }
    return values.map { max($0, pool / sharers) }
  }
}
