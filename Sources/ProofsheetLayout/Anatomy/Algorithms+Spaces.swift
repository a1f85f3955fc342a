import Foundation
import ProofsheetDrawing

extension Padding: LeavingSpace {
  /// The top and the bottom take the corners.
  func spaces(in node: Node) -> [Space] {
    let outer = CGRect(origin: .zero, size: node.frame.size)
    let inner = node.localFrame(of: node.children[0])
    func side(_ edge: Edge, along axis: Axis, from start: CGFloat, to end: CGFloat) -> Space {
      let space = Space(.padding, along: axis, from: start, to: end, across: axis == .vertical ? outer : inner)
      return space.named(from: node.lengthNames, for: "\(edge)")
    }
    return [
      side(.top, along: .vertical, from: 0, to: insets.top),
      side(.leading, along: .horizontal, from: 0, to: insets.leading),
      side(.bottom, along: .vertical, from: outer.height - insets.bottom, to: outer.height),
      side(.trailing, along: .horizontal, from: outer.width - insets.trailing, to: outer.width),
    ]
  }
}

extension StackAlgorithm: LeavingSpace {
  func spaces(in node: Node) -> [Space] {
    let frames = node.children.map(node.localFrame)
    let gaps = Space.gaps(inLines: frames.map { [$0] }, along: axis, in: node.frame.size)
    let whole = CGRect(origin: .zero, size: node.frame.size)
    let spacers = zip(node.children, frames).compactMap { child, frame -> Space? in
      let layers = Array(sequence(first: child, next: \.primary))
      guard layers.last?.kind == .spacer else { return nil }
      let isFixed = layers.contains { $0.algorithm(as: FixedFrame.self) != nil }
      let space = Space(
        isFixed ? .gap : .spacer, along: axis, from: frame.start(axis), to: frame.end(axis), across: whole)
      return space.named(from: layers.reduce(LengthNames()) { $0.adding($1.lengthNames) })
    }
    return gaps.map { $0.named(from: node.lengthNames) } + spacers
  }
}

extension GridAlgorithm: LeavingSpace {
  func spaces(in node: Node) -> [Space] {
    let table = GridTable(node.children, grid: self, proposal: node.placedProposal)
    let columnStarts = table.columns.starts
    let rowStarts = table.rows.starts
    var rows = [[CGRect]](repeating: [], count: rowStarts.count)
    for cell in table.cells {
      let origin = CGPoint(x: columnStarts[cell.columns.lowerBound], y: rowStarts[cell.row])
      let size = CGSize(width: table.columns.length(of: cell.columns), height: table.rows.sizes[cell.row])
      rows[cell.row].append(CGRect(origin: origin, size: size))
    }
    return Space.gaps(inLines: rows, along: .vertical, in: node.frame.size).map { $0.named(from: node.lengthNames) }
  }
}

extension LazyGridAlgorithm: LeavingSpace {
  func spaces(in node: Node) -> [Space] {
    let slots = slots(of: node.children, for: node.placedProposal, size: node.frame.size)
    let lines = slots.lines { before, slot in slot.start(axis) == before.start(axis) }
    let names = items.reduce(node.lengthNames.along(axis)) { $0.adding($1.lengthNames.along(axis.other)) }
    return Space.gaps(inLines: lines, along: axis, in: node.frame.size).map { $0.named(from: names) }
  }
}

extension CustomAlgorithm: LeavingSpace {
  /// A user's layout does not say what it means. It has gaps if its views stand in rows that read like lines of text.
  func spaces(in node: Node) -> [Space] {
    let rows = node.placed.map(node.localFrame).lines { before, frame in
      frame.minX > before.maxX - .slack && frame.minY < before.maxY && frame.maxY > before.minY
    }
    let gaps = Space.gaps(inLines: rows, along: .vertical, in: node.frame.size)
    guard gaps.allSatisfy({ $0.length > -.slack }) else { return [] }
    return gaps.map { $0.named(from: node.lengthNames) }
  }
}

extension [CGRect] {
  /// Cuts the boxes into lines wherever one does not continue the line of the box before it.
  fileprivate func lines(continuing continues: (_ before: CGRect, _ box: CGRect) -> Bool) -> [[CGRect]] {
    var lines: [[CGRect]] = []
    for box in self {
      if let before = lines.last?.last, continues(before, box) {
        lines[lines.count - 1].append(box)
      } else {
        lines.append([box])
      }
    }
    return lines
  }
}
