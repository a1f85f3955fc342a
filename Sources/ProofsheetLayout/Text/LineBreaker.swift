import Foundation
import ProofsheetDrawing

/// Breaks shaped text into lines, greedily and in linear time.
struct LineBreaker {
  let text: ShapedText
  let width: CGFloat

  /// The clusters of the line that begins at `start`, with its trailing spaces and newline.
  ///
  /// Spaces may hang past the width. A word that is too wide for a line of its own is split, and a line takes at least
  /// one cluster, so breaking always comes to an end.
  func line(from start: Int) -> Range<Int> {
    let limit = text.offsets[start] + width + .slack
    var lastBreak: Int?
    for index in start..<text.clusters.count {
      if text.clusters[index].isNewline { return start..<index + 1 }
      guard index > start else { continue }
      if text.clusters[index].canBreakBefore { lastBreak = index }
      let overflows = !text.clusters[index].isSpace && text.offsets[index + 1] > limit
      if overflows { return start..<(lastBreak ?? index) }
    }
    return start..<text.clusters.count
  }

  /// Where the second line of a two-line paragraph should begin. iOS avoids a lone word there, if moving another word
  /// down evens the lines.
  func balancedBreak(between first: Range<Int>, and second: Range<Int>) -> Int {
    let greedyBreak = first.upperBound
    guard text.clusters[greedyBreak - 1].isSpace else { return greedyBreak }
    let isLoneWord = !text.trimmed(second).contains { text.clusters[$0].isSpace }
    guard isLoneWord, let earlierBreak = first.dropFirst().last(where: beginsWord) else { return greedyBreak }

    func length(_ range: Range<Int>) -> CGFloat { text.width(of: text.trimmed(range)) }
    let upper = length(first.lowerBound..<earlierBreak)
    let lower = length(earlierBreak..<second.upperBound)
    let isEvener = abs(upper - lower) < abs(length(first) - length(second))
    return isEvener && lower <= width + .slack ? earlierBreak : greedyBreak
  }

  private func beginsWord(_ index: Int) -> Bool {
    text.clusters[index].canBreakBefore && text.clusters[index - 1].isSpace
  }

  /// What stays before and after the ellipsis when everything from `start` must fit on one line. Neither part crosses a
  /// newline, and no space touches the ellipsis.
  func truncated(from start: Int, cut: TextRules.Cut, ellipsis: CGFloat) -> (head: Range<Int>, tail: Range<Int>) {
    let end = text.clusters.count
    let room = width - ellipsis + .slack
    // Less than zero, so that not even a cluster without width fits.
    let noRoom: CGFloat = -1

    let headRoom: CGFloat =
      switch cut {
      case .head: noRoom
      case .middle: room / 2
      case .tail: room
      }
    var headEnd = start
    while headEnd < end, !text.clusters[headEnd].isNewline, text.width(of: start..<headEnd + 1) <= headRoom {
      headEnd += 1
    }
    let head = text.trimmed(start..<headEnd)

    let tailRoom = cut == .tail ? noRoom : room - text.width(of: head)
    var tailStart = end
    while tailStart > headEnd, !text.clusters[tailStart - 1].isNewline {
      guard text.width(of: tailStart - 1..<end) <= tailRoom else { break }
      tailStart -= 1
    }
    while tailStart < end, text.clusters[tailStart].isSpace { tailStart += 1 }
    return (head, tailStart..<end)
  }
}

extension ShapedText {
  func endsParagraph(_ line: Range<Int>) -> Bool {
    line.upperBound == clusters.count || clusters[line.upperBound - 1].isNewline
  }

  /// A newline at the very end is followed by one more line, which is empty.
  func isLastLine(_ line: Range<Int>) -> Bool {
    guard line.upperBound == clusters.count else { return false }
    return line.isEmpty || !clusters[line.upperBound - 1].isNewline
  }

  func splitsWord(_ line: Range<Int>) -> Bool { !endsParagraph(line) && !clusters[line.upperBound].canBreakBefore }

  /// The word around the cluster at `index`.
  func word(at index: Int) -> String {
    let start = (0...index).last { clusters[$0].canBreakBefore } ?? 0
    let end = (index + 1..<clusters.count).first { clusters[$0].canBreakBefore } ?? clusters.count
    return string(of: trimmed(start..<end))
  }

  /// The range without its trailing spaces and newlines.
  func trimmed(_ range: Range<Int>) -> Range<Int> {
    var end = range.upperBound
    while end > range.lowerBound, clusters[end - 1].isSpace || clusters[end - 1].isNewline { end -= 1 }
    return range.lowerBound..<end
  }
}
