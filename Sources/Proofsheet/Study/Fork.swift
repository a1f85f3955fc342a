import SwiftUI

/// A place in the source at which a view's structures differ: a stack that turns, a branch, or a view that comes and goes.
/// Inside a ForEach it has a copy in each row.
struct Fork: Sendable {
  struct Copy: Sendable {
    let position: StableHash
    /// The position of the enclosing part, unless the copy is at the root.
    let home: StableHash?
  }

  /// How much a fork says about a layout, the most first.
  enum Prominence: Comparable {
    case turns, branches, titledViewComesAndGoes, viewComesAndGoes
  }

  let template: StableHash
  let title: Excerpt?
  /// Its own title, or else that of the nearest part around it that has one.
  let nearestTitle: Excerpt?
  /// The templates of the parts around it.
  let enclosingTemplates: Set<StableHash>
  private(set) var copies: [Copy] = []
  private(set) var comesAndGoes = false
  /// One part for each formation and branch that was seen here, in order. Never empty.
  private var alternatives: [Structure.Part]
  private var positions = Set<StableHash>()

  init(at part: Structure.Part, in structure: Structure) {
    template = part.template
    title = part.title.map(Excerpt.init)
    nearestTitle = title ?? structure.ancestors(of: part).lazy.compactMap(\.title).first.map(Excerpt.init)
    enclosingTemplates = Set(structure.ancestors(of: part).map(\.template))
    alternatives = [part]
  }

  mutating func note(_ part: Structure.Part, in structure: Structure, comesAndGoes: Bool) {
    if comesAndGoes { self.comesAndGoes = true }
    if positions.insert(part.position).inserted {
      copies.append(Copy(position: part.position, home: structure.parent(of: part)?.position))
    }
    let isKnown = alternatives.contains { $0.formation == part.formation && $0.branch == part.branch }
    if !isKnown { alternatives.append(part) }
  }

  var prominence: Prominence {
    if Set(alternatives.map(\.formation).filter(\.isContainer)).count > 1 { return .turns }
    if alternatives.count > 1 { return .branches }
    return title == nil ? .viewComesAndGoes : .titledViewComesAndGoes
  }

  /// Where it was first seen, from the top of the cell.
  var top: CGFloat { alternatives[0].frame.minY }

  /// What the user wrote for the choice that a structure makes, or else for the view that it lacks.
  func origin(in structure: Structure) -> Origin {
    (copies.lazy.compactMap { structure.part(at: $0.position) }.first ?? alternatives[0]).origin
  }

  /// The copy's part or, for a view that comes and goes, the container that it is in.
  func container(of copy: Copy, in structure: Structure) -> Structure.Part? {
    guard comesAndGoes, let home = copy.home else { return structure.part(at: copy.position) }
    return structure.part(at: home)
  }

  /// Nil if the structure has no such place.
  func choice(of copy: Copy, in structure: Structure) -> Choice? {
    guard let part = structure.part(at: copy.position) else {
      guard comesAndGoes else { return nil }
      let hasPlace = copy.home == nil || container(of: copy, in: structure) != nil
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
    let hasOtherGrid = alternatives.contains { $0.formation.gridColumns != nil && $0.formation != formation }
    if let count = formation.gridColumns, hasOtherGrid, alike.count == 1 { return .formation(.columns(count)) }
    guard alike.count > 1, let index = alike.firstIndex(where: { $0.branch == part.branch }) else {
      return .formation(formation)
    }
    func allDiffer(in property: (Structure.Part) -> some Hashable) -> Bool {
      Set(alike.map(property)).count == alike.count
    }
    if !formation.isContainer, allDiffer(in: \.title), let title = alike[index].title {
      return .text(Excerpt(title))
    }
    if formation.isContainer, allDiffer(in: \.childCount) {
      return .container(formation, childCount: alike[index].childCount)
    }
    if let candidate = part.candidate {
      return .candidate(formation, number: candidate)
    }
    if allDiffer(in: \.origin.source?.line), let line = alike[index].origin.source?.line {
      return .written(formation, line: line)
    }
    return .branch(formation, number: index + 1)
  }
}

extension Formation {
  fileprivate var gridColumns: Int? {
    if case .grid(let count) = self { count } else { nil }
  }
}
