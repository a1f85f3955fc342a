import SwiftUI

/// The animations that are under way. Each change of the scene adds some, and those that it does not touch go on.
@MainActor struct Choreography {
  typealias Key = Tableau.Key

  struct Timing {
    let animation: Animation
    let start: Double
    let end: Double

    func progress(at time: Double) -> Double { time.isFinite ? animation.progress(at: time - start) : 1 }
  }

  /// A view that stays, and moves or changes its look.
  struct Move {
    /// As it was shown when the change came.
    let origin: Node
    let startFrame: CGRect
    let timing: Timing
  }

  /// A view that comes or goes.
  struct Passage {
    let entry: Tableau.Entry
    /// How it looks while it is away.
    let pose: Pose
    let timing: Timing
    /// For one that goes: the view that goes on painting it, and whether over its own content.
    var host: (key: Key?, isOnTop: Bool)?
  }

  /// A view with matched geometry, on its way between its own frame and that of the view which it replaces or gives way to.
  struct Flight {
    let entry: Tableau.Entry
    let start: CGRect
    let end: CGRect
    let timing: Timing
  }

  private(set) var rest: Tableau
  private(set) var moves: [Key: Move] = [:]
  private(set) var arrivals: [Key: Passage] = [:]
  private(set) var departures: [Passage] = []
  private(set) var incomingFlights: [Key: Flight] = [:]
  private(set) var outgoingFlights: [Flight] = []
  /// When all has come to rest. Nil while nothing has been animated.
  private(set) var endTime: Double?
  /// A node's parents last only as long as its scene.
  private var formerScenes: [PlacedScene] = []

  init(_ scene: PlacedScene) { rest = Tableau(scene) }

  /// `shown` has the last scene's nodes where they are at that time. `animations` are by identity.
  mutating func change(to scene: PlacedScene, from shown: Tableau, animations: [StableHash: Animation], at time: Double)
  {
    let old = rest
    let rest = Tableau(scene)
    self.rest = rest
    formerScenes += [old.scene, shown.scene]
    // Finding where an animation ends is slow, and most nodes share one.
    var ends = Dictionary(uniqueKeysWithValues: Set(animations.values).map { ($0, time + $0.duration) })
    func timing(of key: Key?, unless own: Animation? = nil) -> Timing? {
      guard let animation = own ?? key.flatMap({ rest[$0] }).flatMap({ animations[$0.node.identity.state] }) else {
        return nil
      }
      let end = ends[animation] ?? time + animation.duration
      ends[animation] = end
      return Timing(animation: animation, start: time, end: end)
    }

    var moves = moves.filter { rest[$0.key] != nil }
    var arrivals = arrivals.filter { rest[$0.key] != nil }
    var flights = incomingFlights.filter { rest[$0.key] != nil }
    var newDepartures: [Passage] = []
    var newFlights: [Flight] = []
    scene.read { _ in
      for entry in rest.all {
        guard let former = old[entry.key], Self.differs(entry, from: former) else { continue }
        let origin = shown[entry.key]?.node ?? former.node
        moves[entry.key] = timing(of: entry.key).map { Move(origin: origin, startFrame: origin.frame, timing: $0) }
      }
      for entry in rest.views(missingFrom: old) {
        let transition = entry.node[NodeTransition.self]
        guard let timing = timing(of: entry.key, unless: transition?.animation) else { continue }
        arrivals[entry.key] = Passage(entry: entry, pose: Self.pose(of: entry, in: .willAppear), timing: timing)
      }
      for entry in old.views(missingFrom: rest) {
        let host = old.lineage(of: entry.key).lazy.compactMap { rest[$0.key] }.first
        // Views that leave a container that is not animated itself go at the pace of those that replace them.
        let pacers = host.map { [$0.key] + $0.children } ?? rest.keys
        let transition = entry.node[NodeTransition.self]
        guard let timing = pacers.lazy.compactMap({ timing(of: $0, unless: transition?.animation) }).first else {
          continue
        }
        let place = (key: host?.key, isOnTop: transition?.leavesOnTop == true)
        newDepartures.append(
          Passage(entry: entry, pose: Self.pose(of: entry, in: .didDisappear), timing: timing, host: place))
      }
      for (former, entry) in Self.matches(from: old, to: rest) {
        guard let timing = timing(of: entry.key) else { continue }
        let start = shown[former.key]?.node.frame ?? former.frame
        flights[entry.key] = Flight(entry: entry, start: start, end: entry.frame, timing: timing)
        if rest[former.key] == nil {
          newFlights.append(Flight(entry: former, start: start, end: entry.frame, timing: timing))
        }
      }
    }
    self.moves = moves
    self.arrivals = arrivals
    incomingFlights = flights
    departures = departures.filter { time < $0.timing.end && rest[$0.entry.key] == nil } + newDepartures
    outgoingFlights += newFlights
    if let last = ends.values.max() { endTime = max(endTime ?? 0, last) }
  }

  private static func differs(_ entry: Tableau.Entry, from former: Tableau.Entry) -> Bool {
    if entry.frame != former.frame || entry.node.looksDifferent(from: former.node) { return true }
    guard let data = entry.node.carried(AnimatedData.self), let old = former.node.carried(AnimatedData.self) else {
      return false
    }
    return data.differs(from: old)
  }

  /// A view without a transition fades.
  private static func pose(of entry: Tableau.Entry, in phase: TransitionPhase) -> Pose {
    if let transition = entry.node[NodeTransition.self] { return transition.pose(in: phase, at: entry.frame) }
    var faded = Pose()
    faded.opacity = 0
    return faded
  }

  /// The pairs of different views that are the source of one geometry before and after.
  private static func matches(from old: Tableau, to new: Tableau) -> [(former: Tableau.Entry, entry: Tableau.Entry)] {
    func sources(in tableau: Tableau) -> [(key: MatchedGeometry.Key, entry: Tableau.Entry)] {
      tableau.all.compactMap { entry in
        entry.node.carried(MatchedGeometry.self).flatMap { $0.isSource ? ($0.key, entry) : nil }
      }
    }
    let formers = Dictionary(sources(in: old)) { first, _ in first }
    return sources(in: new).compactMap { key, entry in
      guard let former = formers[key], old[entry.key] == nil else { return nil }
      return (former, entry)
    }
  }
}
