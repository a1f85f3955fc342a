import Foundation
import ProofsheetDrawing

/// Text, broken into lines for each proposal.
package final class TextNode: Node {
  private let shaped: ShapedText
  private let rules: TextRules
  private let inks: [SpanInk]
  private let measurer: any TextMeasuring
  package let string: String
  private let followsDynamicType: Bool
  /// Whether a stock control or a bar decides its font and its lines.
  package var isStock = false
  /// Most texts are labels, which have this one layout wherever they fit.
  private var freeLine: TextLayout?
  /// A stack offers one width with several heights, and the whole text answers all that are high enough.
  private var whole: (width: CGFloat?, layout: TextLayout)?
  /// The last proposal is usually the one that is placed, and then asked for baselines, listed and painted.
  private var latest: (proposal: ProposedViewSize, layout: TextLayout)?

  /// `inks` has one entry for each span, and `string` is what listings show.
  package init(
    _ shaped: ShapedText, string: String, rules: TextRules, inks: [SpanInk], followsDynamicType: Bool,
    measurer: any TextMeasuring
  ) {
    self.shaped = shaped
    self.string = string
    self.rules = rules
    self.inks = inks
    self.followsDynamicType = followsDynamicType
    self.measurer = measurer
    super.init()
  }

  package override var kind: Element.Kind? { .text }
  package var firstSpan: TextSpan? { shaped.spans.first }
  package var firstPaint: Paint? { inks.first?.paint(frame) }

  package override var spacing: ViewSpacing {
    let largest = shaped.spans.indices.max { shaped.spans[$0].size < shaped.spans[$1].size } ?? 0
    let span = shaped.spans[largest]
    return .text(size: span.size, pitch: span.pitch, metrics: shaped.metrics[largest], scale: rules.scale)
  }

  private func layout(for proposal: ProposedViewSize) -> TextLayout {
    if let freeLine, freeLine.size.width <= proposal.width ?? .infinity { return freeLine }
    if let whole, whole.width == proposal.width, whole.layout.size.height <= proposal.height ?? .infinity {
      return whole.layout
    }
    if let latest, latest.proposal == proposal { return latest.layout }
    let layout = TextLayout.fitting(shaped, rules: rules, proposal: proposal, measurer: measurer)
    guard isCaching else { return layout }
    if layout.isFreeLine(in: proposal) {
      freeLine = layout
    } else if layout.isWhole, layout.size.height <= proposal.height ?? .infinity {
      whole = (proposal.width, layout)
    } else {
      latest = (proposal, layout)
    }
    return layout
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { layout(for: proposal).size }

  override func guide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
    guard guide.isBaseline else { return nil }
    return guide.merge(layout(for: proposal).lines.map(\.baseline))
  }

  override func addConstants(to trace: inout LayoutTrace) {
    for answer in sizes { trace.add(constant: answer.size) }
    guard parent != nil else { return }
    for line in layout(for: placedProposal).lines {
      trace.add(choice: line.clusters.upperBound)
      if let cut = line.cut { trace.add(choice: cut.tail.lowerBound) }
    }
  }

  /// The frame differs from the text's size only during an animation.
  private func origin(of layout: TextLayout) -> CGPoint { CGRect(center: frame.center, size: layout.size).origin }

  override func paint(with pen: inout Pen) {
    let layout = layout(for: placedProposal)
    pen.items += layout.items(
      in: CGRect(origin: origin(of: layout), size: layout.size).snapped(toScale: pen.scale), inks: inks)
  }

  package override func inspect(with inspector: inout Inspector) {
    let layout = layout(for: placedProposal)
    let origin = origin(of: layout)
    let transform = inspector.transform
    inspector.visit(self) { element in
      element.text = Element.Text(
        string: string, baselines: layout.lines.map { origin.y + $0.baseline }, truncation: layout.truncation,
        brokenWord: layout.brokenWord, followsDynamicType: followsDynamicType,
        hasEstimatedWidth: shaped.hasEstimatedWidth, isBorderline: isBorderline(layout))
      element.text?.isStock = isStock
      element.ink = { layout.inkBoxes(at: origin).map { $0.applying(transform) } }
    }
  }

  /// Whether the text is cut or broken only by as much as its estimated width may be wrong.
  private func isBorderline(_ placed: TextLayout) -> Bool {
    guard shaped.hasEstimatedWidth else { return false }
    guard placed.truncation != nil || placed.brokenWord != nil, let width = placedProposal.width else { return false }
    let roomier = layout(
      for: ProposedViewSize(width: width * (1 + TextRules.widthError), height: placedProposal.height))
    return roomier.truncation == nil && roomier.brokenWord == nil
  }
}
