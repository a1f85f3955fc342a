import Synchronization

/// Counts how often a size or a place is handed to code that may do anything with it. A layout during which the count
/// rose says nothing about any other width.
package enum GeometryReads {
  private static let total = Atomic(0)

  package static var count: Int { total.load(ordering: .relaxed) }

  package static func note() { total.add(1, ordering: .relaxed) }
}
