import Foundation
import ProofsheetDrawing

/// Room that a container or a modifier leaves empty, in its own left-to-right coordinates.
package struct Space {
  package enum Kind {
    case padding, gap
    /// What a `Spacer` with no frame has taken.
    case spacer
  }

  package var kind: Kind
  /// The axis along which it is measured.
  package var axis: Axis
  package var box: CGRect
  /// Negative where views overlap. The box is then the overlap.
  package var length: CGFloat
  package var name: String?

  init(_ kind: Kind, along axis: Axis, from start: CGFloat, to end: CGFloat, across area: CGRect) {
    self.kind = kind
    self.axis = axis
    length = end - start
    box = area
    box.origin[axis] = min(start, end)
    box.size[axis] = abs(length)
  }

  func named(from names: LengthNames, for part: String? = nil) -> Space {
    var space = self
    space.name = names.name(of: length, for: part ?? axis.partName)
    return space
  }

  /// The gaps between lines of slots, which follow one another along `axis`, and between the slots of each line. Gaps
  /// that line up in neighbouring lines are one.
  static func gaps(inLines lines: [[CGRect]], along axis: Axis, in size: CGSize) -> [Space] {
    let whole = CGRect(origin: .zero, size: size)
    let areas = lines.map { $0.reduce(CGRect.null) { $0.union($1) } }
    var gaps = zip(areas, areas.dropFirst()).map { before, after in
      Space(.gap, along: axis, from: before.end(axis), to: after.start(axis), across: whole)
    }
    let cross = axis.other
    var open: [Space] = []
    for (line, area) in zip(lines, areas) {
      let continuing = zip(line, line.dropFirst()).map { before, after in
        var gap = Space(.gap, along: cross, from: before.end(cross), to: after.start(cross), across: area)
        if let index = open.firstIndex(where: gap.linesUp) { gap.box = gap.box.union(open.remove(at: index).box) }
        return gap
      }
      gaps += open
      open = continuing
    }
    return gaps + open
  }

  private func linesUp(with other: Space) -> Bool {
    abs(box.start(axis) - other.box.start(axis)) < .slack && abs(length - other.length) < .slack
  }
}

/// An algorithm that can say where it leaves room.
protocol LeavingSpace: LayoutAlgorithm {
  /// `node` has this algorithm, and has been placed.
  func spaces(in node: Node) -> [Space]
}

extension Node {
  /// The paddings and gaps of this very node, once it is placed.
  package var spaces: [Space] { ((self as? LayoutNode)?.algorithm as? any LeavingSpace)?.spaces(in: self) ?? [] }

  /// Where a placed child is, in this node's left-to-right coordinates.
  func localFrame(of child: Node) -> CGRect {
    var box = child.frame.offsetBy(dx: -frame.minX, dy: -frame.minY)
    if isRightToLeft { box.origin.x = frame.width - box.maxX }
    return box
  }
}
