import Foundation
import ProofsheetDrawing

/// Breaks shaped text into lines, greedily and in linear time.
struct LineBreaker {
  let text: ShapedText
  let width: CGFloat

  /// The clusters of the line that begins at `start`, with its trailing spaces and newline.
  func line(from start: Int) -> Range<Int> {
    let limit = text.offsets[start] + width + .slack
    var lastBreak: Int?
    for index in start..<text.clusters.count {
      if text.clusters[index].isNewline { return start..<index + 1 }
      guard index > start else { continue }
      if text.clusters[index].canBreakBefore { lastBreak = index }
      if !text.clusters[index].isSpace, text.offsets[index + 1] > limit { return start..<(lastBreak ?? index) }
    }
    return start..<text.clusters.count
  }

  func endsParagraph(_ line: Range<Int>) -> Bool {
    line.upperBound == text.clusters.count || text.clusters[line.upperBound - 1].isNewline
  }

  func isLast(_ line: Range<Int>) -> Bool {
    line.upperBound == text.clusters.count && (line.isEmpty || !text.clusters[line.upperBound - 1].isNewline)
  }

  func splitsWord(_ line: Range<Int>) -> Bool { !endsParagraph(line) && !text.clusters[line.upperBound].canBreakBefore }

  /// The word around the cluster at `index`.
  func word(at index: Int) -> String {
    let start = (0...index).last { text.clusters[$0].canBreakBefore } ?? 0
    let end = (index + 1..<text.clusters.count).first { text.clusters[$0].canBreakBefore } ?? text.clusters.count
    return text.string(of: trimmed(start..<end))
  }

  func trimmed(_ range: Range<Int>) -> Range<Int> {
    var end = range.upperBound
    while end > range.lowerBound, text.clusters[end - 1].isSpace || text.clusters[end - 1].isNewline { end -= 1 }
    return range.lowerBound..<end
  }

  /// iOS avoids a lone word on the second line of a two-line paragraph, if moving a word down evens the lines.
  func balanced(_ first: Range<Int>, _ second: Range<Int>) -> (Range<Int>, Range<Int>) {
    guard text.clusters[first.upperBound - 1].isSpace, !trimmed(second).contains(where: { text.clusters[$0].isSpace }),
      let cut = first.dropFirst().last(where: { text.clusters[$0].canBreakBefore && text.clusters[$0 - 1].isSpace })
    else { return (first, second) }
    func length(_ range: Range<Int>) -> CGFloat { text.width(of: trimmed(range)) }
    let upper = first.lowerBound..<cut
    let lower = cut..<second.upperBound
    let isEvener = abs(length(upper) - length(lower)) < abs(length(first) - length(second))
    return isEvener && length(lower) <= width + .slack ? (upper, lower) : (first, second)
  }

  /// What stays before and after the ellipsis when everything from `start` must fit on one line.
  func truncated(from start: Int, cut: TextRules.Cut, ellipsis: CGFloat) -> (head: Range<Int>, tail: Range<Int>) {
    let end = text.clusters.count
    let room = width - ellipsis + .slack
    var headEnd = start
    let headRoom = cut == .tail ? room : cut == .middle ? room / 2 : -1
    while headEnd < end, !text.clusters[headEnd].isNewline, text.width(of: start..<headEnd + 1) <= headRoom {
      headEnd += 1
    }
    let head = trimmed(start..<headEnd)
    var tailStart = end
    let tailRoom = cut == .tail ? -1 : room - text.width(of: head)
    while tailStart > headEnd, !text.clusters[tailStart - 1].isNewline, text.width(of: tailStart - 1..<end) <= tailRoom
    {
      tailStart -= 1
    }
    while tailStart < end, text.clusters[tailStart].isSpace { tailStart += 1 }
    return (head, tailStart..<end)
  }
}
