import SwiftUI

/// A straight line from a measure to one side of the figure. Leading is the left side here.
struct Leader {
  let measure: Measure
  let start: CGPoint
  let side: Edge
  /// Where it leaves the figure.
  let exit: CGPoint
  let caption: Measure.Caption
  let labelSize: CGSize
  /// The content that it passes behind.
  var obstacles: [CGRect] = []

  /// Its line, with some room on both sides.
  func corridor(width: CGFloat) -> CGRect {
    var corridor = CGRect(around: [start, exit])
    corridor.origin[side.run] -= width / 2
    corridor.size[side.run] = width
    return corridor
  }
}

/// Chooses the way out for each callout in turn, so that leaders are short and keep off content and one another.
struct LeaderRouter {
  /// What each flaw weighs, in points of length.
  private enum Cost {
    static let obstacle: CGFloat = 150
    /// The longer a break is, the harder it is to follow the leader across it.
    static let hiddenPoint: CGFloat = 2
    static let label: CGFloat = 400
    static let crossing: CGFloat = 40
    /// Two leaders on one line cannot be told apart.
    static let parallel: CGFloat = 500
    /// For each label in the margin that would have to make way.
    static let crowding: CGFloat = 45
    /// For each step away from the band's middle.
    static let spot: CGFloat = 2
    /// A leader along the measured axis reads as a longer dimension line.
    static let alongMeasure: CGFloat = 25
  }

  /// On a long screen, the top and the bottom are too far to follow a line to.
  private static let longestUpright: CGFloat = 260
  private static let corridorWidth: CGFloat = 3
  private static let leastLeaderDistance: CGFloat = 8

  private let body: CGRect
  private let content: BoxIndex<Anatomy.Content>
  private let labels: BoxIndex<Void>
  /// Each with the axis along which its side runs.
  private var leaders = BoxIndex<Axis>()
  /// Where labels would be if none had to make way.
  private var wishes = BoxIndex<Measure.Caption>()
  private var usedLengths: [Edge: CGFloat] = [:]

  init(body: CGRect, content: BoxIndex<Anatomy.Content>, labels: BoxIndex<Void>) {
    self.body = body
    self.content = content
    self.labels = labels
  }

  /// The left and the right margin always have room, so this is nil only if there is no measure.
  mutating func route(_ caption: Measure.Caption, sized labelSize: CGSize, toOneOf measures: [Measure]) -> Leader? {
    var best: (leader: Leader, cost: CGFloat)?
    for measure in measures {
      for (rank, spot) in measure.spots.enumerated() {
        for side in Edge.allCases {
          let exit = CGPoint(along: side.run, spot[side.run], across: body.coordinate(of: side))
          var leader = Leader(
            measure: measure, start: spot, side: side, exit: exit, caption: caption, labelSize: labelSize)
          let least = leader.length + CGFloat(rank) * Cost.spot
          guard isAllowed(leader), least < best?.cost ?? .infinity else { continue }
          leader.obstacles = content.obstacles(to: measure, meeting: leader.corridor(width: Self.corridorWidth))
          let cost = least + flaws(of: leader)
          if cost < best?.cost ?? .infinity { best = (leader, cost) }
        }
      }
    }
    guard let leader = best?.leader else { return nil }
    leaders.insert(leader.corridor(width: .slack), leader.side.run)
    wishes.insert(wish(of: leader), caption)
    usedLengths[leader.side, default: 0] += labelSize[leader.side.run] + Margin.labelGap
    return leader
  }

  /// Labels above and below stay within the figure's width, which leaves the corners to those at the sides.
  private func isAllowed(_ leader: Leader) -> Bool {
    guard leader.side.run == .horizontal else { return true }
    let hasRoom = usedLengths[leader.side, default: 0] + leader.labelSize.width <= body.width
    return hasRoom && leader.length <= Self.longestUpright
  }

  private func flaws(of leader: Leader) -> CGFloat {
    let neighbours = leaders.entries(meeting: leader.corridor(width: Self.leastLeaderDistance))
    let parallelCount = neighbours.count { $0.value == leader.side.run }
    // Neighbours with the same words share a label.
    let rivalCount = wishes.entries(meeting: wish(of: leader)).count { $0.value != leader.caption }
    let counts = [
      (leader.obstacles.count, Cost.obstacle),
      (labels.count(meeting: leader.corridor(width: Self.corridorWidth)), Cost.label),
      (parallelCount, Cost.parallel),
      (neighbours.count - parallelCount, Cost.crossing),
      (rivalCount, Cost.crowding),
      (leader.measure.axis == leader.side.run.other ? 1 : 0, Cost.alongMeasure),
    ]
    let hiddenLength = leader.obstacles.map { $0.size[leader.side.run.other] }.reduce(0, +)
    return counts.reduce(hiddenLength * Cost.hiddenPoint) { $0 + CGFloat($1.0) * $1.1 }
  }

  private func wish(of leader: Leader) -> CGRect {
    Margin(side: leader.side, body: body).box(of: leader.labelSize, centeredAt: leader.exit[leader.side.run])
  }
}

extension Leader {
  fileprivate var length: CGFloat { abs(exit.x - start.x) + abs(exit.y - start.y) }
}

extension Edge {
  /// The axis along which this side of a box runs.
  var run: Axis { self == .top || self == .bottom ? .horizontal : .vertical }
  /// The direction that leads out of a box here.
  var outward: CGFloat { self == .top || self == .leading ? -1 : 1 }
}

extension CGRect {
  /// Leading is the left side here.
  func coordinate(of side: Edge) -> CGFloat { side.outward < 0 ? start(side.run.other) : end(side.run.other) }
}
