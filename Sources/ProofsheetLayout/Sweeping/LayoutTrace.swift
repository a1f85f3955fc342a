import Foundation
import ProofsheetDrawing

/// Every length that a layout offered, answered and placed, and every choice that it made.
///
/// The engine only adds, scales and compares lengths. While each comparison turns out the same, each length is a straight
/// line in the width. And straight lines that are in one order at two widths are in that order at all widths between.
package struct LayoutTrace {
  /// Far below a pixel, and far above the error of floating point.
  package static let tolerance: CGFloat = 1e-6

  /// What may change with the width, along a straight line.
  private var lengths: [CGFloat] = []
  /// What must not change at all: choices and line breaks.
  private var constants: [CGFloat] = []
  /// Nor must what users' code was given.
  private var inputs: [CGFloat] = []
  /// How many of the inputs are the sizes of geometry readers.
  private(set) var readSizeCount = 0

  init(of root: Node) { add(root) }

  /// Whether the three made the same choices, and this one lies on the lines between the others, `share` of the way.
  package func lies(between low: Self, and high: Self, share: CGFloat) -> Bool {
    guard hasSameConstants(as: low), hasSameConstants(as: high) else { return false }
    guard lengths.count == low.lengths.count, lengths.count == high.lengths.count else { return false }
    return lengths.indices.allSatisfy { index in
      let expected = low.lengths[index] + (high.lengths[index] - low.lengths[index]) * share
      return abs(expected - lengths[index]) < Self.tolerance
    }
  }

  /// Whether users' code was given the same lengths in both.
  package func hasSameInputs(as other: Self) -> Bool { Self.areAlike(inputs, other.inputs) }

  private func hasSameConstants(as other: Self) -> Bool {
    hasSameInputs(as: other) && Self.areAlike(constants, other.constants)
  }

  private static func areAlike(_ first: [CGFloat], _ second: [CGFloat]) -> Bool {
    first.elementsEqual(second) { $0 == $1 || abs($0 - $1) < tolerance }
  }

  package mutating func add(box: CGRect) {
    add(length: box.origin.x)
    add(length: box.origin.y)
    add(length: box.size.width)
    add(length: box.size.height)
  }

  mutating func add(choice: Int) { constants.append(CGFloat(choice)) }

  mutating func add(constant size: CGSize) {
    constants.append(size.width)
    constants.append(size.height)
  }

  mutating func add(readSize size: CGSize, insets: EdgeInsets) {
    readSizeCount += 1
    inputs += [size.width, size.height, insets.top, insets.leading, insets.bottom, insets.trailing]
  }

  mutating func add(input proposal: ProposedViewSize) {
    inputs.append(proposal.width ?? -.infinity)
    inputs.append(proposal.height ?? -.infinity)
  }

  /// One that is absent or endless lies on no line, so its place is noted as a choice.
  private mutating func add(length: CGFloat?) {
    if let length, length.isFinite { return lengths.append(length) }
    add(choice: length == nil ? lengths.count : -lengths.count)
  }

  private mutating func add(_ node: Node) {
    add(box: node.frame)
    for (proposal, size) in node.sizes {
      add(offered: proposal.width, taken: size.width)
      add(offered: proposal.height, taken: size.height)
    }
    node.addConstants(to: &self)
    add(choice: node.placed.count)
    for child in node.placed { add(child) }
    for (index, child) in node.children.enumerated() where child.parent == nil {
      add(choice: index)
      add(child)
    }
  }

  /// A length that is held between two bounds can pass for a straight line, but not with the same side of its offer.
  private mutating func add(offered: CGFloat?, taken: CGFloat) {
    add(length: offered)
    add(length: taken)
    if let offered, taken > offered + Self.tolerance { add(choice: lengths.count) }
  }
}
