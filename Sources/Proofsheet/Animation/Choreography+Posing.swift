import SwiftUI

extension Choreography {
  /// What the animator needs for a frame. Empty if no `animatableData` is changing, when the scene at rest will do.
  func blends(at time: Double) -> [StableHash: (origin: AnimatedData, progress: Double)] {
    var blends: [StableHash: (origin: AnimatedData, progress: Double)] = [:]
    for (key, move) in moves {
      guard let node = rest[key]?.node, let data = node.carried(AnimatedData.self),
        let origin = move.origin.carried(AnimatedData.self), data.differs(from: origin)
      else { continue }
      blends[node.identity.state] = (origin, move.timing.progress(at: time))
    }
    return blends
  }

  /// Moves a scene's nodes to where they are at a time. It is the scene at rest, or the same with blended data.
  func pose(_ frame: Tableau, at time: Double, listsLeaving: Bool) {
    let blended = blends(at: time)
    // How far each node inside a blended body is moved along with that body, whose own layout is already in motion.
    var shifts: [Key: CGPoint] = [:]
    for entry in frame.all {
      let parent = entry.parent.flatMap { frame[$0] }?.node
      let reach = parent.flatMap { blended[$0.identity.state]?.origin.reach }
      var motion = NodeMotion()
      motion.listsLeaving = listsLeaving
      if let shift = entry.parent.flatMap({ shifts[$0] }) {
        shifts[entry.key] = shift
        entry.node.frame = entry.frame.offsetBy(dx: shift.x, dy: shift.y)
      } else if let move = moves[entry.key] {
        let progress = move.timing.progress(at: time)
        entry.node.frame = move.startFrame.blended(to: rest[entry.key]?.frame ?? entry.frame, by: progress)
        if reach != .effect { motion.origin = (move.origin, progress) }
      } else {
        entry.node.frame = rest[entry.key]?.frame ?? entry.frame
      }
      if blended[entry.node.identity.state]?.origin.reach == .body, shifts[entry.key] == nil {
        shifts[entry.key] = entry.node.frame.center.moved(x: -entry.frame.midX, y: -entry.frame.midY)
      }
      if let arrival = arrivals[entry.key] {
        motion.pose = arrival.pose.blended(to: Pose(), by: arrival.timing.progress(at: time), at: entry.frame.center)
      }
      entry.node.motion = motion
    }
    for departure in departures { pose(departure, in: frame, at: time) }
    frame.scene.read { _ in
      for entry in frame.all { incomingFlights[entry.key]?.place(entry, at: time) }
      for flight in outgoingFlights { flight.place(flight.entry, at: time) }
    }
  }

  private func pose(_ departure: Passage, in frame: Tableau, at time: Double) {
    let progress = departure.timing.progress(at: time)
    guard time < departure.timing.end, let place = departure.host,
      let host = (place.key.flatMap { frame[$0] } ?? frame[frame.keys[0]])?.node
    else { return }
    let node = departure.entry.node
    var motion = NodeMotion()
    motion.pose = Pose().blended(to: departure.pose, by: progress, at: departure.entry.frame.center)
    node.motion = motion
    if place.isOnTop { host.motion?.leavingAbove.append(node) } else { host.motion?.leavingBelow.append(node) }
  }
}

extension Choreography.Flight {
  @MainActor fileprivate func place(_ entry: Tableau.Entry, at time: Double) {
    entry.node.carried(MatchedGeometry.self)?.place(
      entry.node, at: start.blended(to: end, by: timing.progress(at: time)))
  }
}
