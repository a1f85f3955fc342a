import SwiftUI

/// A place in the view at which its structures differ: a stack that turns, a branch, or a view that comes and goes.
struct Fork: Sendable {
  let position: StableHash
  /// The same for the copies of this place in the rows of a ForEach.
  let template: StableHash
  let title: Excerpt?
  private var comesAndGoes = false
  /// The position of the enclosing part, if the view here comes and goes and is not the root.
  private var home: StableHash?
  /// One part for each formation and branch that was seen here, in order. Never empty.
  private var alternatives: [Structure.Part]

  init(at part: Structure.Part) {
    position = part.position
    template = part.template
    title = part.title.map(Excerpt.init)
    alternatives = [part]
  }

  mutating func addAlternative(_ part: Structure.Part) {
    let isKnown = alternatives.contains { $0.formation == part.formation && $0.branch == part.branch }
    if !isKnown { alternatives.append(part) }
  }

  mutating func markAsComingAndGoing(inside parent: Structure.Part?) {
    comesAndGoes = true
    home = parent?.position
  }

  /// The part here or, for a view that comes and goes, the container that it is in.
  func container(in structure: Structure) -> Structure.Part? {
    guard comesAndGoes else { return structure.part(at: position) }
    return home.flatMap(structure.part(at:))
  }

  /// Nil if the structure has no such place.
  func choice(in structure: Structure) -> Choice? {
    guard let part = structure.part(at: position) else {
      guard comesAndGoes else { return nil }
      let hasPlace = home == nil || container(in: structure) != nil
      return hasPlace ? .absent(subject) : nil
    }
    if comesAndGoes, alternatives.count == 1 { return .present(subject) }
    return choice(distinguishing: part)
  }

  private var subject: Choice.Subject {
    title.map(Choice.Subject.titled) ?? .untitled(alternatives[0].formation)
  }

  /// The plainest choice that tells a part from the other alternatives.
  private func choice(distinguishing part: Structure.Part) -> Choice {
    let formation = part.formation
    let alike = alternatives.filter { $0.formation == formation }
    guard alike.count > 1, let index = alike.firstIndex(where: { $0.branch == part.branch }) else {
      return .formation(formation)
    }
    func allDiffer(in property: (Structure.Part) -> some Hashable) -> Bool {
      Set(alike.map(property)).count == alike.count
    }
    if formation == .other(.text), allDiffer(in: \.title) {
      return .text(Excerpt(alike[index].title ?? ""))
    }
    if formation.isContainer, allDiffer(in: \.childCount) {
      return .container(formation, childCount: alike[index].childCount)
    }
    if let candidate = part.candidate {
      return .candidate(formation, number: candidate)
    }
    return .branch(formation, number: index + 1)
  }
}
