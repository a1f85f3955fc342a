import SwiftUI

/// Goes through a row's cells in order, and lays out only those whose answer does not follow from their neighbours'.
///
/// It lays out the ends of a span and a third width. If the three are on one line, as `LayoutTrace` has it, and their
/// answers agree, the widths between have that answer too. Otherwise it halves the span.
@MainActor struct WidthWalk<Answer> {
  typealias Visit = (Int, Answer) throws -> Void

  private struct Sample {
    let index: Int
    let answer: Answer
    /// Nil if users' code saw the geometry.
    let trace: LayoutTrace?
  }

  let studio: Studio
  let variants: [Variant]
  let question: WidthQuestion<Answer>

  /// `visit` gets the index of each variant, in order.
  func run(_ visit: Visit) throws {
    var start = 0
    while start < variants.count {
      var low = try sample(at: start)
      try visit(start, low.answer)
      let last = lastAlike(from: start)
      while low.trace == nil, low.index < last {
        low = try sample(at: low.index + 1)
        try visit(low.index, low.answer)
      }
      if low.index < last { try cover(after: low, through: sample(at: last), earlier: nil, visit) }
      start = last + 1
    }
  }

  /// The end of the run of variants that differ only in getting wider.
  private func lastAlike(from start: Int) -> Int {
    let next = variants.indices.dropFirst(start + 1).first { index in
      let before = variants[index - 1]
      return variants[index].width <= before.width || variants[index].with { $0.width = before.width } != before
    }
    return (next ?? variants.count) - 1
  }

  /// `earlier` is a sample below the span, which can serve as the third. Returns one for the span that follows.
  @discardableResult
  private func cover(after low: Sample, through high: Sample, earlier: Sample?, _ visit: Visit) throws -> Sample {
    let needsNoMiddle = high.index - low.index == 1 || earlier.map { isStraight($0, low, high) } == true
    if !needsNoMiddle {
      let middle = try sample(at: (low.index + high.index) / 2)
      guard isStraight(low, middle, high) else {
        let belowMiddle = try cover(after: low, through: middle, earlier: earlier, visit)
        return try cover(after: middle, through: high, earlier: belowMiddle, visit)
      }
    }
    for index in low.index + 1..<high.index { try visit(index, low.answer) }
    try visit(high.index, high.answer)
    return low
  }

  private func isStraight(_ low: Sample, _ middle: Sample, _ high: Sample) -> Bool {
    guard let first = low.trace, let second = middle.trace, let third = high.trace else { return false }
    let start = variants[low.index].width
    let share = (variants[middle.index].width - start) / (variants[high.index].width - start)
    guard second.lies(between: first, and: third, share: share) else { return false }
    return question.holds(low.answer, high.answer) && question.holds(low.answer, middle.answer)
  }

  private func sample(at index: Int) throws -> Sample {
    let readsBefore = GeometryReads()
    let cell = try studio.probedCell(variants[index])
    let maySkip = studio.proof.skipsWidths && variants.count > 3
    var trace = maySkip ? cell.scene.read(readsBefore.trace) : nil
    trace?.add(box: CGRect(origin: .zero, size: cell.size))
    let answer = try question.ask(cell, &trace)
    return Sample(index: index, answer: answer, trace: trace)
  }
}
