import SwiftUI

/// Says which arrangement a structure has. It is made from all widths and type sizes at once, so that an arrangement has
/// the same name at each.
struct Naming: Sendable {
  /// What one layout chose at each copy of each fork, in the order of `forks`.
  private typealias Choices = [[Choice?]]

  /// The most prominent first.
  let forks: [Fork]
  /// The forks that names are made of, from the top down. Each of the others changes only when one of these does.
  private var leaders: [Int] = []
  private var numbers: [[Arrangement.Term]: Int] = [:]

  /// `structures` are all that the view was seen to have.
  init(forks found: [Fork], structures: [Structure]) {
    forks = found.sorted { first, second in
      (first.prominence, first.enclosingTemplates.count, first.top)
        < (second.prominence, second.enclosingTemplates.count, second.top)
    }
    var signatures = Set<UInt64>()
    let seen = structures.filter { signatures.insert($0.signature).inserted }.map(choices)
    leaders = Self.leaders(among: forks, telling: seen)

    var countsByName: [String: Int] = [:]
    for terms in seen.map(terms).uniqued() {
      let name = Arrangement(terms: terms).words
      countsByName[name, default: 0] += 1
      if let count = countsByName[name], count > 1 { numbers[terms] = count }
    }
  }

  func arrangement(of structure: Structure) -> Arrangement {
    let terms = terms(of: choices(in: structure))
    return Arrangement(terms: terms, number: numbers[terms])
  }

  /// The choices that differ between two structures, each side as an arrangement. Nil if none does.
  func change(from before: Structure, to after: Structure) -> (before: Arrangement, after: Arrangement)? {
    let old = choices(in: before)
    let new = choices(in: after)
    guard old != new else { return nil }
    func side(_ own: Choices, unlike other: Choices, at indices: [Int]) -> Arrangement {
      let terms = indices.map { index in
        let changed = zip(own[index], other[index]).filter { $0 != $1 }.map(\.0)
        return Arrangement.Term(fork: index, choices: Self.distinct(changed))
      }
      return Arrangement(terms: terms.filter { !$0.choices.isEmpty })
    }
    // A fork that only one side has lies inside one that changed, and says nothing more.
    func changed(among indices: [Int]) -> [Int] {
      indices.filter { index in zip(old[index], new[index]).contains { $0 != nil && $1 != nil && $0 != $1 } }
    }
    let named = [changed(among: leaders), changed(among: Array(forks.indices))].first { !$0.isEmpty } ?? leaders
    return (side(old, unlike: new, at: named), side(new, unlike: old, at: named))
  }

  /// The copy of a fork that tells most about a change between two structures.
  func cause(ofChangeFrom before: Structure, to after: Structure) -> (fork: Fork, copy: Fork.Copy)? {
    for fork in leaders.sorted().map({ forks[$0] }) + forks {
      let changed = fork.copies.first { copy in
        guard let old = fork.choice(of: copy, in: before), let new = fork.choice(of: copy, in: after) else {
          return false
        }
        return old != new
      }
      if let changed { return (fork, changed) }
    }
    return nil
  }

  /// The outermost parts of a structure at which something is chosen, from the top down, each with its fork.
  func switchingParts(in structure: Structure) -> [(part: Structure.Part, fork: Fork)] {
    var positions = Set<StableHash>()
    let found = forks.flatMap { fork in
      fork.copies.compactMap { fork.container(of: $0, in: structure) }
        .filter { positions.insert($0.position).inserted }
        .map { (part: $0, fork: fork) }
    }
    let outermost = found.filter { !structure.ancestors(of: $0.part).contains { positions.contains($0.position) } }
    return outermost.sorted { $0.part.frame.minY < $1.part.frame.minY }
  }

  private func choices(in structure: Structure) -> Choices {
    forks.map { fork in fork.copies.map { fork.choice(of: $0, in: structure) } }
  }

  private func terms(of choices: Choices) -> [Arrangement.Term] {
    leaders.compactMap { index in
      let chosen = Self.distinct(choices[index])
      guard let first = chosen.first else { return nil }
      return Arrangement.Term(
        fork: index, subject: first.namesItsView ? nil : subject(ofLeader: index), choices: chosen)
    }
  }

  /// A fork needs none if it holds all the others, and gets none that another has too.
  private func subject(ofLeader index: Int) -> Excerpt? {
    let fork = forks[index]
    let others = leaders.filter { $0 != index }.map { forks[$0] }
    if others.allSatisfy({ $0.enclosingTemplates.contains(fork.template) }) { return nil }
    let rivals = others.filter { !fork.enclosingTemplates.contains($0.template) }
    return rivals.contains { $0.title == fork.title } ? nil : fork.title
  }

  /// In an order that does not depend on which row chose what.
  private static func distinct(_ choices: [Choice?]) -> [Choice] {
    choices.compactMap(\.self).uniqued().sorted { $0.words > $1.words }
  }

  /// Takes each fork that tells apart some layouts which those before it do not.
  private static func leaders(among forks: [Fork], telling seen: [Choices]) -> [Int] {
    var leaders: [Int] = []
    var told = [[[Choice]]](repeating: [], count: seen.count)
    for index in forks.indices {
      let extended = zip(told, seen).map { $0 + [distinct($1[index])] }
      guard Set(extended).count > Set(told).count else { continue }
      told = extended
      leaders.append(index)
    }
    return leaders.sorted { (forks[$0].top, $0) < (forks[$1].top, $1) }
  }
}
