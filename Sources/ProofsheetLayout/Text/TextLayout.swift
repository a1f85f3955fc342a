import Foundation
import ProofsheetDrawing

/// Text in lines, with heights and baselines by iOS's rule.
///
/// There is always at least one line. The size is never wider than the proposal, but it is taller if the fewest lines
/// allowed do not fit. The first baseline lies at the font's ascent, and each further one a pitch lower.
struct TextLayout: Sendable {
  struct Line: Sendable {
    var clusters: Range<Int>
    /// Set on a truncated line, where it follows `clusters`.
    var cut: Cut?
    /// Set on a line that ends inside a word, where it follows `clusters`.
    var hyphen: ShapedText?
    var baseline: CGFloat
  }

  /// The end of a truncated line.
  struct Cut: Sendable {
    var ellipsis: ShapedText
    /// The span whose look the ellipsis takes.
    var span: Int
    /// The clusters after the ellipsis.
    var tail: Range<Int>
  }

  /// The vertical measures of a line that holds certain spans.
  private struct Extent {
    var ascent, descent: CGFloat
    /// From the baseline above to this one, if both lines are alike.
    var pitch: CGFloat
  }

  /// How far text may stick out of its room and still count as inside.
  static let overflowTolerance: CGFloat = 0.5
  /// Scales come in steps, so that the shaped texts are shared between proposals and cells.
  private static let scaleSteps = 128

  let text: ShapedText
  let rules: TextRules
  private(set) var lines: [Line] = []
  private(set) var size = CGSize.zero
  private(set) var truncation: Element.Text.Truncation?
  /// The first cluster that begins a line in the middle of a word.
  private var wordBreak: Int?

  var brokenWord: String? { wordBreak.map(text.word) }

  /// Text that may shrink does so for lack of height too, and so is not known to be whole at full size.
  var isWhole: Bool { truncation == nil && rules.minimumScale >= 1 }

  /// Whether this is the whole text on one line with room to spare, and so the answer to any proposal that is wide enough.
  func isFreeLine(in proposal: ProposedViewSize) -> Bool {
    isWhole && lines.count == 1 && size.width < proposal.width ?? .infinity
  }

  /// The layout at the largest scale that the rules allow and at which nothing is cut, or else at the smallest.
  static func fitting(_ text: ShapedText, rules: TextRules, proposal: ProposedViewSize, measurer: any TextMeasuring)
    -> TextLayout
  {
    func fits(_ layout: TextLayout) -> Bool {
      layout.truncation == nil && layout.size.height <= (proposal.height ?? .infinity) + overflowTolerance
    }
    func layout(atStep step: Int) -> TextLayout {
      let factor = max(rules.minimumScale, CGFloat(step) / CGFloat(scaleSteps))
      let spans = text.spans.map { $0.scaled(by: factor) }
      let scaled = measurer.shape(spans, language: rules.language, isRightToLeft: text.isRightToLeft)
      return TextLayout(scaled, rules: rules, proposal: proposal, measurer: measurer)
    }

    let unscaled = TextLayout(text, rules: rules, proposal: proposal, measurer: measurer)
    guard !fits(unscaled), rules.minimumScale < 1 else { return unscaled }
    var fittingStep = max(1, Int(max(0, rules.minimumScale) * CGFloat(scaleSteps)))
    var failingStep = scaleSteps
    var best = layout(atStep: fittingStep)
    guard fits(best) else { return best }
    while failingStep - fittingStep > 1 {
      let middle = (fittingStep + failingStep) / 2
      let candidate = layout(atStep: middle)
      if fits(candidate) {
        fittingStep = middle
        best = candidate
      } else {
        failingStep = middle
      }
    }
    return best
  }

  private init(_ text: ShapedText, rules: TextRules, proposal: ProposedViewSize, measurer: any TextMeasuring) {
    self.text = text
    self.rules = rules
    // Written so that NaN becomes 0 too.
    let width = proposal.width.map { $0 > 0 ? $0 : 0 } ?? .infinity
    let breaker = LineBreaker(text: text, width: width, language: rules.language, measurer: measurer)
    let lastLine = stackLines(breaker, height: proposal.height ?? .infinity)
    var bottom = lastLine.bottom
    if truncation != nil { bottom = truncateLastLine(breaker, below: lastLine.top) }
    balanceTwoLineParagraphs(breaker)
    wordBreak = lines.dropLast().first { text.splitsWord($0.clusters) }?.clusters.upperBound

    let widest = lines.reduce(0) { max($0, self.width(of: $1, clusters: $1.clusters)) }
    let reservedLines = max(0, rules.minimumLines - lines.count)
    let emptyLinePitch = extent(of: spans(in: 0..<0)).pitch + rules.lineSpacing
    let height = bottom + CGFloat(reservedLines) * emptyLinePitch
    size = CGSize(width: min(widest.ceiled(toScale: rules.scale), width), height: height.ceiled(toScale: rules.scale))
  }

  /// The width of some of a line's clusters, and of its cut or its hyphen.
  func width(of line: Line, clusters: Range<Int>) -> CGFloat {
    let cutWidth = line.cut.map { $0.ellipsis.totalWidth + text.width(of: $0.tail) } ?? 0
    return text.width(of: clusters) + cutWidth + (line.hyphen?.totalWidth ?? 0)
  }

  /// Adds the whole lines that fit, at least one, and notes the reason if text is left over. Returns the edges of the
  /// last line; its top is the bottom of the line before, or nil if there is none.
  private mutating func stackLines(_ breaker: LineBreaker, height: CGFloat) -> (top: CGFloat?, bottom: CGFloat) {
    var start = 0
    var top: CGFloat?
    var bottom: CGFloat = 0
    while true {
      let next = breaker.line(from: start)
      let clusters = next.clusters
      let above = lines.isEmpty ? nil : bottom
      let line = position(of: spans(in: clusters), below: above)
      truncation = reasonToStop(beforeLineEndingAt: line.bottom, height: height)
      if truncation != nil { return (top, bottom) }
      lines.append(Line(clusters: clusters, hyphen: next.hyphen, baseline: line.baseline))
      start = clusters.upperBound
      top = above
      bottom = line.bottom
      if text.isLastLine(clusters) { return (top, bottom) }
    }
  }

  private func reasonToStop(beforeLineEndingAt bottom: CGFloat, height: CGFloat) -> Element.Text.Truncation? {
    if lines.count >= max(1, rules.maximumLines ?? .max) { return .lineLimit }
    let hasFewestLines = lines.count >= max(1, rules.minimumLines)
    return hasFewestLines && bottom > height + .slack ? .lackOfRoom : nil
  }

  /// `top` is nil for the first line. Only the baseline is snapped, so that rounding does not add up from line to line.
  private func position(of spans: some Sequence<Int>, below top: CGFloat?) -> (baseline: CGFloat, bottom: CGFloat) {
    let line = extent(of: spans)
    let baseline = top.map { $0 + line.pitch - line.descent + rules.lineSpacing } ?? line.ascent
    return (baseline.snapped(toScale: rules.scale), baseline + line.descent)
  }

  /// An empty line takes after the last span.
  private func spans(in clusters: Range<Int>) -> ClosedRange<Int> {
    let lastSpan = text.spans.count - 1
    if clusters.isEmpty { return lastSpan...lastSpan }
    return text.clusters[clusters.lowerBound].span...text.clusters[clusters.upperBound - 1].span
  }

  /// Fallback fonts do not count, so that a line is as tall in every script.
  private func extent(of spans: some Sequence<Int>) -> Extent {
    var ascent: CGFloat = 0
    var descent: CGFloat = 0
    var gap = -CGFloat.infinity
    for index in spans {
      let size = text.spans[index].size
      let metrics = text.metrics[index]
      let shift = text.spans[index].baselineOffset
      let attachmentHeight = text.spans[index].attachment?.height ?? 0
      let fontHeight = (metrics.ascent + metrics.descent) * size
      ascent = max(ascent, metrics.ascent * size + max(0, shift), attachmentHeight)
      descent = max(descent, metrics.descent * size + max(0, -shift))
      gap = max(gap, text.spans[index].pitch.map { $0 - fontHeight } ?? 0)
    }
    return Extent(ascent: ascent, descent: descent, pitch: ascent + descent + gap)
  }

  /// Returns the line's new bottom: what stays may be in other sizes than what the line held.
  private mutating func truncateLastLine(_ breaker: LineBreaker, below top: CGFloat?) -> CGFloat {
    let clusters = lines[lines.count - 1].clusters
    let spanIndex = text.clusters[max(0, clusters.upperBound - 1)].span
    let ellipsis = breaker.shape("…", likeSpan: spanIndex)
    let kept = breaker.truncated(from: clusters.lowerBound, cut: rules.cut, ellipsis: ellipsis.totalWidth)
    let keptSpans = [kept.head, kept.tail].filter { !$0.isEmpty }.flatMap(spans)
    let line = position(of: keptSpans + [spanIndex], below: top)
    let cut = Cut(ellipsis: ellipsis, span: spanIndex, tail: kept.tail)
    lines[lines.count - 1] = Line(clusters: kept.head, cut: cut, baseline: line.baseline)
    return line.bottom
  }

  private mutating func balanceTwoLineParagraphs(_ breaker: LineBreaker) {
    for index in lines.indices.dropLast() where lines[index + 1].cut == nil {
      let first = lines[index].clusters
      let second = lines[index + 1].clusters
      let beginsParagraph = index == 0 || text.endsParagraph(lines[index - 1].clusters)
      guard beginsParagraph, !text.endsParagraph(first), text.endsParagraph(second) else { continue }
      let boundary = breaker.balancedBreak(between: first, and: second)
      lines[index].clusters = first.lowerBound..<boundary
      lines[index + 1].clusters = boundary..<second.upperBound
    }
  }
}
