import Foundation
import ProofsheetDrawing

/// Takes the size that it is offered, and builds its content only once it is placed.
package final class DeferredNode: Node {
  /// What the content does with the node's geometry, which decides whether a sweep may skip widths.
  package enum Reading {
    /// At most it adds, scales and compares the size, as the engine does.
    case linear
    /// It may do anything with the size and the safe area, and tells `GeometryReads` if it looks at more.
    case size
    case anything
  }

  private let build: (Node) -> [Node]
  private let alignment: Alignment
  private let reading: Reading
  private var isBuilt = false

  package init(alignment: Alignment, reading: Reading = .anything, build: @escaping (Node) -> [Node]) {
    self.alignment = alignment
    self.reading = reading
    self.build = build
    super.init()
  }

  package override var kind: Element.Kind? { .geometryReader }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  /// Its content may hold nodes that were made before it.
  package override func forgetLayout() {
    for child in placed { child.forgetLayout() }
    isBuilt = false
    super.forgetLayout()
  }

  override func addConstants(to trace: inout LayoutTrace) {
    if reading == .size, isBuilt { trace.add(readSize: frame.size, insets: safeArea.insets(of: frame)) }
  }

  override func placeChildren() {
    if reading == .anything { GeometryReads.note() }
    if reading == .size { GeometryReads.noteSize() }
    isBuilt = true
    placed = build(self)
    let proposal = ProposedViewSize(frame.size)
    for child in placed {
      let origin = alignment.origin(
        of: ViewDimensions(size: child.size(for: proposal)), in: ViewDimensions(size: frame.size))
      place(child, at: origin, proposal: proposal, safeArea: safeArea)
    }
  }
}
