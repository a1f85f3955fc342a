import Foundation
import ProofsheetDrawing

/// Breaks shaped text into lines, greedily and in linear time.
struct LineBreaker {
  /// The clusters of a line, with its trailing spaces and newline.
  struct Line {
    var clusters: Range<Int>
    /// Set if the line ends inside a word, with a hyphen.
    var hyphen: ShapedText?
  }

  /// A last word with more characters stands alone. iOS's pictures leave one of 16 alone and move a word down to one of
  /// 4; the limit between them is chosen.
  private static let longestAccompaniedWord = 10
  /// A longer word breaks by character, which keeps breaking linear.
  private static let longestHyphenatedWord = 200
  /// No language leaves fewer letters before a hyphen.
  private static let fewestLettersBeforeHyphen = 2

  let text: ShapedText
  let width: CGFloat
  let language: String
  let measurer: any TextMeasuring

  /// The line that begins at `start`.
  ///
  /// Spaces may hang past the width. A word that is too wide for a line of its own is split, and a line takes at least
  /// one cluster, so breaking always comes to an end.
  func line(from start: Int) -> Line {
    let limit = text.offsets[start] + width + .slack
    for index in start..<text.clusters.count {
      if text.clusters[index].isNewline { return Line(clusters: start..<index + 1) }
      let overflows = index > start && !text.clusters[index].isSpace && text.offsets[index + 1] > limit
      guard overflows else { continue }
      let fitting = start..<index
      return lineToLastBreak(in: fitting) ?? lineToLastSyllable(in: fitting) ?? Line(clusters: fitting)
    }
    return Line(clusters: start..<text.clusters.count)
  }

  /// A sign that the text does not hold, in the font of one of its spans.
  func shape(_ sign: String, likeSpan index: Int) -> ShapedText {
    var span = text.spans[index]
    span.string = sign
    span.attachment = nil
    return measurer.shape([span], language: language, isRightToLeft: false)
  }

  /// A soft hyphen is a break only if its hyphen fits too.
  private func lineToLastBreak(in fitting: Range<Int>) -> Line? {
    for end in (fitting.lowerBound + 1...fitting.upperBound).reversed() where text.clusters[end].canBreakBefore {
      let clusters = fitting.lowerBound..<end
      guard text.clusters[end - 1].isSoftHyphen else { return Line(clusters: clusters) }
      if let line = hyphenated(clusters) { return line }
    }
    return nil
  }

  /// iOS hyphenates only a word that is too wide for a line. Where no syllable fits, it breaks without a hyphen.
  private func lineToLastSyllable(in fitting: Range<Int>) -> Line? {
    guard fitting.count >= Self.fewestLettersBeforeHyphen else { return nil }
    guard let word = text.wordRange(at: fitting.lowerBound, limit: Self.longestHyphenatedWord) else { return nil }
    let points = measurer.hyphenationPoints(in: text.string(of: word), language: language)
    let firstByte = text.clusters[word.lowerBound].bytes.lowerBound
    for end in (fitting.lowerBound + 1...fitting.upperBound).reversed() {
      guard points.contains(text.clusters[end].bytes.lowerBound - firstByte) else { continue }
      if let line = hyphenated(fitting.lowerBound..<end) { return line }
    }
    return nil
  }

  /// Nil if there is no room for the hyphen.
  private func hyphenated(_ clusters: Range<Int>) -> Line? {
    let hyphen = shape("-", likeSpan: text.clusters[clusters.upperBound - 1].span)
    guard text.width(of: clusters) + hyphen.totalWidth <= width + .slack else { return nil }
    return Line(clusters: clusters, hyphen: hyphen)
  }

  /// Where the second line of a two-line paragraph should begin. iOS avoids a short lone word there, if moving another
  /// word down evens the lines.
  func balancedBreak(between first: Range<Int>, and second: Range<Int>) -> Int {
    let greedyBreak = first.upperBound
    guard text.clusters[greedyBreak - 1].isSpace else { return greedyBreak }
    let lastLine = text.trimmed(second)
    let isShortWord = lastLine.count <= Self.longestAccompaniedWord && !lastLine.contains { text.clusters[$0].isSpace }
    guard isShortWord, let earlierBreak = first.dropFirst().last(where: beginsWord) else { return greedyBreak }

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
  func word(at index: Int) -> String { wordRange(at: index, limit: clusters.count).map(string) ?? "" }

  /// Nil if the word has more clusters than `limit`.
  fileprivate func wordRange(at index: Int, limit: Int) -> Range<Int>? {
    var start = index
    var end = index + 1
    while start > 0, !clusters[start].canBreakBefore, end - start <= limit { start -= 1 }
    while end < clusters.count, !clusters[end].canBreakBefore, end - start <= limit { end += 1 }
    return end - start <= limit ? trimmed(start..<end) : nil
  }

  /// The range without its trailing spaces and newlines.
  func trimmed(_ range: Range<Int>) -> Range<Int> {
    var end = range.upperBound
    while end > range.lowerBound, clusters[end - 1].isSpace || clusters[end - 1].isNewline { end -= 1 }
    return range.lowerBound..<end
  }
}
