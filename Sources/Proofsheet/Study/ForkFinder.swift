import SwiftUI

/// Compares structures in pairs, and collects the outermost places at which they differ. Inside such a place, only a
/// container that turns is a fork of its own.
struct ForkFinder {
  private struct Pair: Hashable {
    let first: UInt64
    let second: UInt64
  }

  private(set) var forks: [Fork] = []
  private var indexByTemplate: [StableHash: Int] = [:]
  private var comparedPairs = Set<Pair>()

  /// Finds what changes with the width and with the type size, in sweeps that share all other settings.
  mutating func compare(acrossTypeSizes sweeps: [Sweep]) {
    for sweep in sweeps {
      for (before, after) in zip(sweep.stretches, sweep.stretches.dropFirst()) {
        compare(before.structure, after.structure)
      }
    }
    for (first, second) in zip(sweeps, sweeps.dropFirst()) {
      for stretch in first.stretches + second.stretches {
        compare(first.structure(at: stretch.start), second.structure(at: stretch.start))
      }
    }
  }

  mutating func compare(_ first: Structure, _ second: Structure) {
    guard first.signature != second.signature else { return }
    guard comparedPairs.insert(Pair(first: first.signature, second: second.signature)).inserted else { return }
    findDifferences(of: first, from: second)
    findDifferences(of: second, from: first)
  }

  private mutating func findDifferences(of own: Structure, from other: Structure) {
    var isReplaced = [Bool](repeating: false, count: own.parts.count)
    for (index, part) in own.parts.enumerated() {
      let isInsideReplaced = part.parent.map { isReplaced[$0] } ?? false
      guard let twin = other.part(at: part.position) else {
        isReplaced[index] = true
        if !isInsideReplaced, part.isShownByUser { record(part, in: own, comesAndGoes: true) }
        continue
      }
      let changesBranch = twin.branch != part.branch
      let changesFormation = twin.formation != part.formation
      isReplaced[index] = isInsideReplaced || changesBranch
      if isInsideReplaced {
        let areContainers = twin.formation.isContainer && part.formation.isContainer
        if changesFormation, areContainers { record(part, in: own) }
      } else if changesFormation || changesBranch {
        record(part, in: own)
      }
    }
  }

  private mutating func record(_ part: Structure.Part, in structure: Structure, comesAndGoes: Bool = false) {
    let index = indexByTemplate[part.template] ?? forks.count
    if index == forks.count {
      indexByTemplate[part.template] = index
      forks.append(Fork(at: part, in: structure))
    }
    forks[index].note(part, in: structure, comesAndGoes: comesAndGoes)
  }
}
