import Foundation
import ProofsheetDrawing

/// Text in lines, with heights and baselines by iOS's rule.
struct TextLayout: Sendable {
  struct Line: Sendable {
    var clusters: Range<Int>
    /// On a truncated line, the ellipsis, the span whose look it takes, and the clusters after it.
    var cut: (ellipsis: ShapedText, span: Int, tail: Range<Int>)?
    var baseline: CGFloat
  }

  let text: ShapedText
  let rules: TextRules
  private(set) var lines: [Line] = []
  private(set) var size = CGSize.zero
  private(set) var truncation: Element.Text.Truncation?
  private var wordBreak: Int?

  var brokenWord: String? { wordBreak.map(LineBreaker(text: text, width: 0).word) }

  /// The layout at the largest scale that the rules allow and at which nothing is cut.
  static func fitting(_ text: ShapedText, rules: TextRules, proposal: ProposedViewSize, measurer: any TextMeasuring)
    -> TextLayout
  {
    var best = TextLayout(text, rules: rules, proposal: proposal, measurer: measurer)
    func fits(_ layout: TextLayout) -> Bool {
      layout.truncation == nil && layout.size.height <= (proposal.height ?? .infinity) + 0.5
    }
    guard !fits(best), rules.minimumScale < 1 else { return best }
    // Scales come in steps, so that the shaped texts are shared between proposals and cells.
    let steps: CGFloat = 128
    func layout(at step: Int) -> TextLayout {
      let factor = max(rules.minimumScale, CGFloat(step) / steps)
      let spans = text.spans.map { $0.scaled(by: factor) }
      let scaled = measurer.shape(spans, language: rules.language, isRightToLeft: text.isRightToLeft)
      return TextLayout(scaled, rules: rules, proposal: proposal, measurer: measurer)
    }
    var low = max(1, Int(max(0, rules.minimumScale) * steps))
    var high = Int(steps)
    best = layout(at: low)
    guard fits(best) else { return best }
    while high - low > 1 {
      let middle = (low + high) / 2
      let candidate = layout(at: middle)
      if fits(candidate) {
        low = middle
        best = candidate
      } else {
        high = middle
      }
    }
    return best
  }

  private init(_ text: ShapedText, rules: TextRules, proposal: ProposedViewSize, measurer: any TextMeasuring) {
    self.text = text
    self.rules = rules
    let width = proposal.width.map { $0 > 0 ? $0 : 0 } ?? .infinity
    let breaker = LineBreaker(text: text, width: width)
    var (top, bottom) = stackLines(breaker, height: proposal.height ?? .infinity)
    if truncation != nil { bottom = truncateLastLine(breaker, below: top, measurer: measurer) }
    balanceTwoLineParagraphs(breaker)
    wordBreak = lines.dropLast().first { breaker.splitsWord($0.clusters) }?.clusters.upperBound

    let widest = lines.reduce(0) { max($0, self.width(of: $1, clusters: $1.clusters)) }
    let reserved =
      CGFloat(max(0, rules.minimumLines - lines.count)) * (extent(of: spans(in: 0..<0)).pitch + rules.lineSpacing)
    size = CGSize(
      width: min(widest.ceiled(toScale: rules.scale), width), height: (bottom + reserved).ceiled(toScale: rules.scale))
  }

  func width(of line: Line, clusters: Range<Int>) -> CGFloat {
    text.width(of: clusters)
      + (line.cut.map { $0.ellipsis.offsets[$0.ellipsis.clusters.count] + text.width(of: $0.tail) } ?? 0)
  }

  /// Adds the whole lines that fit, at least one. Returns the bottoms of the line before the last, if any, and the last.
  private mutating func stackLines(_ breaker: LineBreaker, height: CGFloat) -> (top: CGFloat?, bottom: CGFloat) {
    var start = 0
    var top = CGFloat?.none
    var bottom = CGFloat(0)
    while true {
      let range = breaker.line(from: start)
      let above = lines.isEmpty ? nil : bottom
      let line = position(of: spans(in: range), below: above)
      if lines.count >= max(1, rules.maximumLines ?? .max) {
        truncation = .lineLimit
      } else if lines.count >= max(1, rules.minimumLines), line.bottom > height + .slack {
        truncation = .lackOfRoom
      }
      if truncation != nil { return (top, bottom) }
      lines.append(Line(clusters: range, baseline: line.baseline))
      start = range.upperBound
      top = above
      bottom = line.bottom
      if breaker.isLast(range) { return (top, bottom) }
    }
  }

  /// `top` is nil for the first line.
  private func position(of spans: some Sequence<Int>, below top: CGFloat?) -> (baseline: CGFloat, bottom: CGFloat) {
    let (ascent, descent, pitch) = extent(of: spans)
    let baseline = top.map { $0 + pitch - descent + rules.lineSpacing } ?? ascent
    return (baseline.snapped(toScale: rules.scale), baseline + descent)
  }

  /// An empty line takes after the last span.
  private func spans(in range: Range<Int>) -> ClosedRange<Int> {
    let last = text.spans.count - 1
    return range.isEmpty ? last...last : text.clusters[range.lowerBound].span...text.clusters[range.upperBound - 1].span
  }

  /// Fallback fonts do not count, so that a line is as tall in every script.
  private func extent(of spans: some Sequence<Int>) -> (ascent: CGFloat, descent: CGFloat, pitch: CGFloat) {
    var ascent = CGFloat(0)
    var descent = CGFloat(0)
    var gap = -CGFloat.infinity
    for index in spans {
      let size = text.spans[index].size
      let metrics = text.metrics[index]
      let shift = text.spans[index].baselineOffset
      ascent = max(ascent, metrics.ascent * size + max(0, shift), text.spans[index].attachment?.height ?? 0)
      descent = max(descent, metrics.descent * size + max(0, -shift))
      gap = max(gap, text.spans[index].pitch.map { $0 - (metrics.ascent + metrics.descent) * size } ?? 0)
    }
    return (ascent, descent, ascent + descent + gap)
  }

  /// Returns the line's new bottom: what stays may be in other sizes than what the line held.
  private mutating func truncateLastLine(_ breaker: LineBreaker, below top: CGFloat?, measurer: any TextMeasuring)
    -> CGFloat
  {
    let last = lines[lines.count - 1].clusters
    let index = text.clusters[max(0, last.upperBound - 1)].span
    var span = text.spans[index]
    span.string = "…"
    span.attachment = nil
    let ellipsis = measurer.shape([span], language: rules.language, isRightToLeft: false)
    let kept = breaker.truncated(
      from: last.lowerBound, cut: rules.cut, ellipsis: ellipsis.offsets[ellipsis.clusters.count])
    let line = position(of: [kept.head, kept.tail].filter { !$0.isEmpty }.flatMap(spans) + [index], below: top)
    lines[lines.count - 1] = Line(clusters: kept.head, cut: (ellipsis, index, kept.tail), baseline: line.baseline)
    return line.bottom
  }

  private mutating func balanceTwoLineParagraphs(_ breaker: LineBreaker) {
    for index in lines.indices.dropLast() where lines[index + 1].cut == nil {
      let first = lines[index].clusters
      let second = lines[index + 1].clusters
      guard index == 0 || breaker.endsParagraph(lines[index - 1].clusters), !breaker.endsParagraph(first),
        breaker.endsParagraph(second)
      else { continue }
      (lines[index].clusters, lines[index + 1].clusters) = breaker.balanced(first, second)
    }
  }
}
