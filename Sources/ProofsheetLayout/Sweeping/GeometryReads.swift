import Synchronization

/// Counts how often a size or a place is handed to code that may do anything with it.
package struct GeometryReads {
  private static let total = Atomic(0)
  private static let totalOfSizes = Atomic(0)

  private let count = total.load(ordering: .relaxed)
  private let sizeCount = totalOfSizes.load(ordering: .relaxed)

  /// The counts so far.
  package init() {}

  /// A layout during which this is called says nothing about any other width.
  package static func note() { total.add(1, ordering: .relaxed) }

  /// For a size that the node adds to a trace.
  static func noteSize() { totalOfSizes.add(1, ordering: .relaxed) }

  /// The trace of a layout that began at these counts. Nil if code has since been handed something that the trace would
  /// lack, as in an earlier pass.
  package func trace(of root: Node) -> LayoutTrace? {
    let now = GeometryReads()
    guard now.count == count else { return nil }
    let trace = LayoutTrace(of: root)
    return trace.readSizeCount == now.sizeCount - sizeCount ? trace : nil
  }
}
