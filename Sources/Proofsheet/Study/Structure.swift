import SwiftUI

/// The containers that the user wrote, the branches that a cell took and the views that it shows, copied out of its nodes.
struct Structure: Codable, Sendable {
  struct Part: Codable, Sendable {
    /// The view's place in the source, whichever branches were taken on the way to it.
    var position: StableHash
    /// The same for the copies of this view in the rows of a ForEach.
    var template: StableHash
    var formation: Formation
    var isCustomLayout: Bool
    var branch: StableHash
    /// The index of the enclosing part.
    var parent: Int?
    var frame: CGRect
    /// False where it is the look that decides whether the view is shown, as with a tab's icon.
    var isShownByUser: Bool
    /// The candidate that a ViewThatFits chose, from 1. Where that is a ViewThatFits too, each adds a digit.
    var candidate: Int?
    var childCount: Int
    /// The view's identifier, or its first text.
    var title: String?
    var origin: Origin
  }

  private enum CodingKeys: CodingKey {
    case parts, isDetailed
  }

  /// Parents come before their children.
  let parts: [Part]
  /// Whether it tells each way in which a custom layout wraps, and each row of a ForEach from the others. `breakpoints`
  /// lists changes in that detail. Arrangements leave it out.
  let isDetailed: Bool
  /// Equal for two structures that differ only in their sizes and texts, and in detail that they leave out.
  let signature: UInt64
  private let indexByPosition: [StableHash: Int]

  @MainActor init(_ cell: Cell, isDetailed: Bool = false) {
    let parts = StructureReader(cell).parts
    self.init(parts: isDetailed ? parts : Self.coarsened(parts), isDetailed: isDetailed)
  }

  private init(parts: [Part], isDetailed: Bool) {
    self.parts = parts
    self.isDetailed = isDetailed
    indexByPosition = Dictionary(parts.indices.map { (parts[$0].position, $0) }) { first, _ in first }
    var childCounts = [Int](repeating: 0, count: parts.count)
    for case let parent? in parts.map(\.parent) { childCounts[parent] += 1 }
    let facts = zip(parts, childCounts).map { part, childCount in
      let place = isDetailed ? part.position : part.template.mixed(childCount)
      return place.mixed(part.branch).mixed(part.formation.stableHash).value
    }
    // A sum, since a look may change the order of a bar's items.
    signature = Set(facts).reduce(0, &+)
  }

  init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: CodingKeys.self)
    try self.init(
      parts: values.decode([Part].self, forKey: .parts), isDetailed: values.decode(Bool.self, forKey: .isDetailed))
  }

  var coarsened: Structure { isDetailed ? Structure(parts: Self.coarsened(parts), isDetailed: false) : self }

  private static func coarsened(_ parts: [Part]) -> [Part] {
    let copies = Dictionary(grouping: parts.indices.filter { parts[$0].isCustomLayout }) { parts[$0].template }
    var parts = parts
    for indices in copies.values {
      for index in indices { parts[index].formation = parts[index].formation.coarsened(isRepeated: indices.count > 1) }
    }
    return parts
  }

  func part(at position: StableHash) -> Part? { indexByPosition[position].map { parts[$0] } }

  func parent(of part: Part) -> Part? { part.parent.map { parts[$0] } }

  /// The parts around one, innermost first.
  func ancestors(of part: Part) -> [Part] { Array(sequence(first: part, next: parent(of:)).dropFirst()) }
}
