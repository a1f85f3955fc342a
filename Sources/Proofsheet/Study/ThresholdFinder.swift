import SwiftUI

/// Narrows a row's boundaries down to the thresholds of one fork, in its container's own width where it can.
///
/// A threshold costs several layouts, and most forks of a long list get no caption. So each is found when first asked
/// for, and then kept.
@MainActor final class ThresholdFinder {
  private struct Key: Hashable {
    let fork: StableHash
    let row: Variant
  }

  /// A step in width that counts as none.
  private static let nudge: CGFloat = 0.01
  /// Bisection stops within this many points.
  private static let precision: CGFloat = 0.1
  /// Keeps a rounding error from costing a length half a point.
  private static let roundingAllowance: CGFloat = 0.05

  private let trials: Trials
  private var known: [Key: [Threshold]] = [:]

  init(_ trials: Trials) { self.trials = trials }

  /// From narrow to wide.
  func thresholds(of fork: Fork, in row: Study.Row) throws -> [Threshold] {
    let key = Key(fork: fork.position, row: row.variant)
    if let thresholds = known[key] { return thresholds }
    let thresholds = try row.boundaries.prefix(Study.mostExaminedBoundaries).compactMap {
      try threshold(of: fork, at: $0, in: row.variant)
    }
    known[key] = thresholds
    return thresholds
  }

  /// Nil if the fork does not change here, or if the size class is what changes it.
  private func threshold(of fork: Fork, at boundary: Study.Boundary, in row: Variant) throws -> Threshold? {
    guard let below = boundary.below.choices[fork], let above = boundary.above.choices[fork] else { return nil }
    guard below != above else { return nil }

    // Each trial adds up to a point to the last width below the boundary, and keeps that width's size class.
    let lastBelow = trials.studio.matrix.variant(row, width: CGFloat(boundary.width - 1))
    func structure(adding extra: CGFloat) throws -> Structure {
      try trials.structure(of: lastBelow.with { $0.width += extra })
    }
    func hasChanged(adding extra: CGFloat) throws -> Bool { fork.choice(in: try structure(adding: extra)) != below }
    func offer(adding extra: CGFloat) throws -> CGFloat? {
      fork.container(in: try structure(adding: extra))?.offeredWidth
    }

    guard try hasChanged(adding: 1) else { return nil }
    let isExclusive = try hasChanged(adding: Self.nudge)
    let extra = isExclusive ? 0 : try Self.leastFraction(where: hasChanged)

    // The threshold is given as the container's own width only if that grows with the cell's, point for point or less.
    let offerAbove = try offer(adding: 1) ?? 0
    let offerBelow = try offer(adding: 0) ?? 0
    let growth = offerAbove - offerBelow
    let offerFollowsCell = growth > Self.nudge && growth < 1 + Self.nudge
    let offered = offerFollowsCell ? try offer(adding: extra) : nil
    return Threshold(
      length: offered.map(Self.roundedDownToHalfPoint) ?? lastBelow.width + extra,
      measure: offered == nil ? .cell : .container,
      isExclusive: isExclusive,
      isApproximate: try trials.studio.isApproximate(boundary, in: row),
      choiceBelow: below,
      choiceAbove: above)
  }

  /// Bisects between 0, where the condition fails, and 1, where it holds.
  private static func leastFraction(where holds: (CGFloat) throws -> Bool) rethrows -> CGFloat {
    var low: CGFloat = 0
    var high: CGFloat = 1
    while high - low > precision {
      let middle = (low + high) / 2
      if try holds(middle) {
        high = middle
      } else {
        low = middle
      }
    }
    return high
  }

  private static func roundedDownToHalfPoint(_ length: CGFloat) -> CGFloat {
    ((length + roundingAllowance) * 2).rounded(.down) / 2
  }
}
