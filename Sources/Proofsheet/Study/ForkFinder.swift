import SwiftUI

/// Compares structures in pairs, and collects the outermost places at which they differ. Inside such a place, only a
/// container that turns is a fork of its own.
struct ForkFinder {
  /// In the order in which they were found, which is the order in which an arrangement names them.
  private(set) var forks: [Fork] = []
  private var indexByPosition: [StableHash: Int] = [:]
  private var comparedPairs = Set<StableHash>()

  mutating func compare(_ first: Structure, _ second: Structure) {
    guard first.signature != second.signature else { return }
    guard comparedPairs.insert(first.signature.mixed(second.signature)).inserted else { return }
    findDifferences(of: first, from: second)
    findDifferences(of: second, from: first)
  }

  /// Compares the two sides of each of the sweep's breakpoints.
  mutating func compareNeighbours(in sweep: Sweep) {
    for (before, after) in zip(sweep.stretches, sweep.stretches.dropFirst()) {
      compare(before.structure, after.structure)
    }
  }

  /// Compares two sweeps at each width at which either changes.
  mutating func compare(_ first: Sweep, _ second: Sweep) {
    for stretch in second.stretches + first.stretches {
      compare(first.structure(at: stretch.start), second.structure(at: stretch.start))
    }
  }

  private mutating func findDifferences(of own: Structure, from other: Structure) {
    let twins = Dictionary(other.parts.map { ($0.position, $0) }, uniquingKeysWith: { first, _ in first })
    var isReplaced = [Bool](repeating: false, count: own.parts.count)
    for (index, part) in own.parts.enumerated() {
      let isInsideReplaced = part.parent.map { isReplaced[$0] } ?? false
      guard let twin = twins[part.position] else {
        isReplaced[index] = true
        if !isInsideReplaced, part.formation != .other(.spacer) {
          let forkIndex = record(part)
          forks[forkIndex].markAsComingAndGoing(inside: own.parent(of: part))
        }
        continue
      }
      let changesBranch = twin.branch != part.branch
      let changesFormation = twin.formation != part.formation
      isReplaced[index] = isInsideReplaced || changesBranch
      if isInsideReplaced {
        let areContainers = twin.formation.isContainer && part.formation.isContainer
        if changesFormation, areContainers { record(part) }
      } else if changesFormation || changesBranch {
        record(part)
      }
    }
  }

  /// Notes a part as an alternative of the fork at its position, and returns that fork's index.
  @discardableResult private mutating func record(_ part: Structure.Part) -> Int {
    if let index = indexByPosition[part.position] {
      forks[index].addAlternative(part)
      return index
    }
    indexByPosition[part.position] = forks.count
    forks.append(Fork(at: part))
    return forks.count - 1
  }
}
