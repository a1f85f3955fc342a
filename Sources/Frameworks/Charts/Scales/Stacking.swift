import SwiftUI

/// What the marks of one stack share.
private struct StackKey: Hashable {
  var kind: Mark.Kind
  var axis: Axis
  var place: Mark.Channel
  var group: Datum?
  var isNegative: Bool
}

extension [Mark] {
  /// With each bar's and area's quantity turned into a range that begins where the one before it ended.
  var stacked: [Mark] {
    var marks = self
    var stacks: [StackKey: [Int]] = [:]
    for (index, mark) in enumerated() {
      guard let method = mark.stacking, let axis = mark.quantityAxis, let quantity = mark[axis].quantity else {
        continue
      }
      marks[index].stackAxis = axis
      if method == .unstacked {
        marks.pile([index], along: axis)
        continue
      }
      let key = StackKey(
        kind: mark.kind, axis: axis, place: mark[axis.crossing], group: mark.style.grouping?.key,
        isNegative: quantity < 0)
      stacks[key, default: []].append(index)
    }
    for (key, indices) in stacks { marks.pile(indices, along: key.axis) }
    return marks
  }

  private mutating func pile(_ indices: [Int], along axis: Axis) {
    let hundredPercent = 100.0
    let quantities = indices.map { self[$0][axis].quantity ?? 0 }
    let total = quantities.reduce(0, +)
    let method = self[indices[0]].stacking
    let factor = method == .normalized && total != 0 ? hundredPercent / abs(total) : 1
    var level = method == .center ? -total / 2 : 0
    for (index, quantity) in zip(indices, quantities) {
      let next = level + quantity * factor
      self[index][axis] = .range(Bin(start: Datum(level)), Bin(start: Datum(next)))
      level = next
    }
    if let last = quantities.lastIndex(where: { $0 != 0 }) { self[indices[last]].endsStack = true }
  }
}

extension Mark {
  /// Where both are numbers, it is y that is measured.
  fileprivate var quantityAxis: Axis? { [Axis.vertical, .horizontal].first { self[$0].quantity != nil } }
}

extension Axis {
  var crossing: Axis { self == .horizontal ? .vertical : .horizontal }
}
