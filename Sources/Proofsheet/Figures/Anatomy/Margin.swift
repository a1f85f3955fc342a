import SwiftUI

/// A label in the margin, with the leaders that end at it.
struct Callout {
  let label: LabelPlan.Label
  let leaders: [Leader]
}

/// Lines up the callouts of one side of a figure in the order of their leaders, which therefore never cross there.
struct Margin {
  /// Labels that touch, and so move as one.
  private struct Run {
    var count: CGFloat = 1
    var length: CGFloat
    /// The sum of the starts that each label would like the run to have.
    var wishes: CGFloat

    var start: CGFloat { wishes / count }

    func followed(by next: Run) -> Run {
      Run(count: count + next.count, length: length + next.length, wishes: wishes + next.wishes - next.count * length)
    }
  }

  static let labelGap: CGFloat = 3
  /// From the figure to its labels.
  private static let depth: CGFloat = 18
  /// Leaders with the same words that leave the figure within this distance share a label.
  private static let widestFan: CGFloat = 36

  let side: Edge
  let body: CGRect

  func box(of size: CGSize, centeredAt position: CGFloat) -> CGRect {
    let distance = Self.depth + size[side.run.other] / 2
    let center = CGPoint(along: side.run, position, across: body.coordinate(of: side) + side.outward * distance)
    return CGRect(center: center, size: size)
  }

  func callouts(for leaders: [Leader]) -> [Callout] {
    let fans = fans(of: leaders.sorted { $0.exit[side.run] < $1.exit[side.run] })
    let lengths = fans.map { $0[0].labelSize[side.run] + Self.labelGap }
    let middles = fans.map { fan in fan.map { $0.exit[side.run] }.reduce(0, +) / CGFloat(fan.count) }
    var starts = Self.starts(of: lengths, centeredNear: middles)
    if side.run == .horizontal { keepWithinBody(&starts, lengths: lengths) }
    return fans.indices.map { index in
      let first = fans[index][0]
      let box = box(of: first.labelSize, centeredAt: starts[index] + lengths[index] / 2)
      return Callout(label: LabelPlan.Label(caption: first.caption, box: box), leaders: fans[index])
    }
  }

  private func fans(of sorted: [Leader]) -> [[Leader]] {
    var fans: [[Leader]] = []
    for leader in sorted {
      let reach = max(Self.widestFan, leader.labelSize[side.run])
      if let first = fans.last?.first, first.caption == leader.caption,
        leader.exit[side.run] - first.exit[side.run] <= reach
      {
        fans[fans.count - 1].append(leader)
      } else {
        fans.append([leader])
      }
    }
    return fans
  }

  /// Moves the labels as little as keeps them apart: those that would overlap form a run around their mean place.
  private static func starts(of lengths: [CGFloat], centeredNear middles: [CGFloat]) -> [CGFloat] {
    var runs: [Run] = []
    for (length, middle) in zip(lengths, middles) {
      var run = Run(length: length, wishes: middle - length / 2)
      while let last = runs.last, last.start + last.length > run.start { run = runs.removeLast().followed(by: run) }
      runs.append(run)
    }
    var starts: [CGFloat] = []
    for run in runs {
      var position = run.start
      for _ in 0..<Int(run.count) {
        starts.append(position)
        position += lengths[starts.count - 1]
      }
    }
    return starts
  }

  /// The router has seen to it that they fit.
  private func keepWithinBody(_ starts: inout [CGFloat], lengths: [CGFloat]) {
    var least = body.minX - Self.labelGap / 2
    for index in starts.indices {
      starts[index] = max(starts[index], least)
      least = starts[index] + lengths[index]
    }
    var most = body.maxX + Self.labelGap / 2
    for index in starts.indices.reversed() {
      starts[index] = min(starts[index], most - lengths[index])
      most = starts[index]
    }
  }
}
