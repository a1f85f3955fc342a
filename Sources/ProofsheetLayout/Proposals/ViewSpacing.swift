import Foundation
import ProofsheetDrawing

/// What lies at each edge of a view, which decides the default gap to its neighbour.
/// - Support: exact
public struct ViewSpacing: Sendable {
  /// The gaps that text wants above or below it.
  struct TextGaps: Sendable {
    var toText: CGFloat
    var toPlain: CGFloat
  }

  /// What lies at one edge. A container's edge can be of several kinds at once.
  struct Side: Sendable {
    /// Anything that is not text, a symbol or a spacer.
    var isPlain = false
    var isSymbol = false
    var wantsNoGap = false
    var text: TextGaps?

    static let plain = Side(isPlain: true)

    /// Whether there is nothing but spacers here.
    var isBare: Bool {
      let hasContent = isPlain || isSymbol || text != nil
      return wantsNoGap && !hasContent
    }

    mutating func formUnion(_ other: Side) {
      isPlain = isPlain || other.isPlain
      isSymbol = isSymbol || other.isSymbol
      wantsNoGap = wantsNoGap || other.wantsNoGap
      guard let theirs = other.text else { return }
      let ours = text ?? theirs
      text = TextGaps(toText: max(ours.toText, theirs.toText), toPlain: max(ours.toPlain, theirs.toPlain))
    }

    /// Every pair of kinds that has a rule asks for a gap, and the largest wins. With no such pair it is the standard.
    func gap(to next: Side) -> CGFloat {
      if isBare || next.isBare { return 0 }
      let noRule: CGFloat = -1
      var gap = noRule
      if let following = next.text {
        if text != nil { gap = following.toText }
        if isPlain { gap = max(gap, following.toPlain) }
      }
      if let text, next.isPlain { gap = max(gap, text.toPlain) }
      let symbolMeetsSymbol = isSymbol && next.isSymbol
      let symbolMeetsText = (isSymbol && next.text != nil) || (next.isSymbol && text != nil)
      if symbolMeetsSymbol || symbolMeetsText { gap = max(gap, 0) }
      return gap < 0 ? ViewSpacing.standardGap : gap
    }
  }

  var top = Side()
  var leading = Side()
  var bottom = Side()
  var trailing = Side()

  package static let standardGap: CGFloat = 8

  public init() {}

  init(vertical: Side, horizontal: Side) {
    top = vertical
    bottom = vertical
    leading = horizontal
    trailing = horizontal
  }

  public static let zero = ViewSpacing(vertical: Side(wantsNoGap: true), horizontal: Side(wantsNoGap: true))
  package static let plain = ViewSpacing(vertical: .plain, horizontal: .plain)
  package static let symbol = ViewSpacing(vertical: Side(isSymbol: true), horizontal: .plain)

  package static func spacer(along axis: Axis?) -> ViewSpacing {
    ViewSpacing(vertical: Side(wantsNoGap: axis != .horizontal), horizontal: Side(wantsNoGap: axis != .vertical))
  }

  /// Text follows text at its pitch, like the next line of a paragraph. Its gaps to a plain view make up for the blank
  /// parts of its line: the gap below is larger by the room above the capitals.
  package static func text(size: CGFloat, pitch: CGFloat?, metrics: FontMetrics, scale: CGFloat) -> ViewSpacing {
    let ascent = metrics.ascent * size
    let descent = metrics.descent * size
    let marginsPerLine: CGFloat = 10
    let margin = ((ascent + descent) / marginsPerLine).ceiled(toScale: scale)
    let above = descent + margin
    let roomAboveCapitals = max(0, ascent - metrics.capHeight * size)
    let lineGap = max(0, (pitch ?? 0) - ascent - descent).ceiled(toScale: scale)
    var spacing = ViewSpacing.plain
    spacing.top = Side(text: TextGaps(toText: lineGap, toPlain: above))
    spacing.bottom = Side(text: TextGaps(toText: 0, toPlain: above + roomAboveCapitals))
    return spacing
  }

  public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
    if edges.contains(.top) { top.formUnion(other.top) }
    if edges.contains(.leading) { leading.formUnion(other.leading) }
    if edges.contains(.bottom) { bottom.formUnion(other.bottom) }
    if edges.contains(.trailing) { trailing.formUnion(other.trailing) }
  }

  public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
    var result = self
    result.formUnion(other, edges: edges)
    return result
  }

  /// The default gap between this view and the one after it.
  public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
    switch axis {
    case .horizontal: trailing.gap(to: next.leading)
    case .vertical: bottom.gap(to: next.top)
    }
  }

  /// A frame keeps a spacer's edges; padding does not.
  func madePlain(_ edges: Edge.Set, keepingSpacers: Bool) -> ViewSpacing {
    func plain(_ side: Side, _ edge: Edge.Set) -> Side {
      if keepingSpacers, side.isBare { return side }
      return edges.contains(edge) ? .plain : side
    }
    var result = self
    result.top = plain(top, .top)
    result.bottom = plain(bottom, .bottom)
    result.leading = plain(leading, .leading)
    result.trailing = plain(trailing, .trailing)
    return result
  }
}
