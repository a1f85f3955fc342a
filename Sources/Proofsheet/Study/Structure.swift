import SwiftUI

/// The containers that the user wrote, the branches that a cell took and the views that it shows, copied out of its nodes.
struct Structure: Codable, Sendable {
  struct Part: Codable, Sendable {
    /// The view's place in the source, whichever branches were taken on the way to it.
    var position: StableHash
    /// The same for the copies of this view in the rows of a ForEach.
    var template: StableHash
    var formation: Formation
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

  /// Parents come before their children.
  let parts: [Part]
  /// Equal for two structures that differ only in their sizes and texts.
  let signature: UInt64
  private let indexByPosition: [StableHash: Int]

  @MainActor init(_ cell: Cell) { self.init(parts: StructureReader(cell).parts) }

  private init(parts: [Part]) {
    self.parts = parts
    indexByPosition = Dictionary(parts.indices.map { (parts[$0].position, $0) }) { first, _ in first }
    // A sum, since a look may change the order of a bar's items.
    signature = parts.reduce(0) { $0 &+ $1.position.mixed($1.branch).mixed($1.formation.stableHash).value }
  }

  init(from decoder: any Decoder) throws { self.init(parts: try [Part](from: decoder)) }

  func encode(to encoder: any Encoder) throws { try parts.encode(to: encoder) }

  func part(at position: StableHash) -> Part? { indexByPosition[position].map { parts[$0] } }

  func parent(of part: Part) -> Part? { part.parent.map { parts[$0] } }

  /// The parts around one, innermost first.
  func ancestors(of part: Part) -> [Part] { Array(sequence(first: part, next: parent(of:)).dropFirst()) }
}
