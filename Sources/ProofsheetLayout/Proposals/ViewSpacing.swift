import Foundation
import ProofsheetDrawing

/// What lies at each edge of a view, which decides the default gap to its neighbour.
/// - Support: exact
public struct ViewSpacing: Sendable {
  /// A container's edge can be of several kinds at once.
  struct Side: Sendable {
    var isPlain = false
    var isSymbol = false
    var wantsNoGap = false
    /// The gaps that text at this edge wants to other text and to a plain view.
    var text: (toText: CGFloat, toPlain: CGFloat)?

    static let plain = Side(isPlain: true)

    mutating func formUnion(_ other: Side) {
      isPlain = isPlain || other.isPlain
      isSymbol = isSymbol || other.isSymbol
      wantsNoGap = wantsNoGap || other.wantsNoGap
      guard let theirs = other.text else { return }
      text = text.map { (max($0.toText, theirs.toText), max($0.toPlain, theirs.toPlain)) } ?? theirs
    }

    var isBare: Bool { wantsNoGap && !isPlain && !isSymbol && text == nil }
  }

  var top = Side(), leading = Side(), bottom = Side(), trailing = Side()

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

  package static func text(size: CGFloat, pitch: CGFloat?, metrics: FontMetrics, scale: CGFloat) -> ViewSpacing {
    let ascent = metrics.ascent * size
    let descent = metrics.descent * size
    let above = descent + ((ascent + descent) / 10).ceiled(toScale: scale)
    var spacing = ViewSpacing.plain
    spacing.top = Side(text: (max(0, (pitch ?? 0) - ascent - descent).ceiled(toScale: scale), above))
    spacing.bottom = Side(text: (0, above + max(0, ascent - metrics.capHeight * size)))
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
    let (before, after) = axis == .horizontal ? (trailing, next.leading) : (bottom, next.top)
    if before.isBare || after.isBare { return 0 }
    var gap: CGFloat = -1
    if let text = after.text {
      if before.text != nil { gap = text.toText }
      if before.isPlain { gap = max(gap, text.toPlain) }
    }
    if let text = before.text, after.isPlain { gap = max(gap, text.toPlain) }
    if before.isSymbol && (after.isSymbol || after.text != nil) || after.isSymbol && before.text != nil {
      gap = max(gap, 0)
    }
    return gap < 0 ? Self.standardGap : gap
  }

  /// A frame keeps a spacer's edges; padding does not.
  func madePlain(_ edges: Edge.Set, keepingSpacers: Bool) -> ViewSpacing {
    func plain(_ side: Side, _ edge: Edge.Set) -> Side {
      edges.contains(edge) && !(keepingSpacers && side.isBare) ? .plain : side
    }
    var result = self
    result.top = plain(top, .top)
    result.bottom = plain(bottom, .bottom)
    result.leading = plain(leading, .leading)
    result.trailing = plain(trailing, .trailing)
    return result
  }
}
