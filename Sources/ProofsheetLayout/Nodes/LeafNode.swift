import Foundation
import ProofsheetDrawing

/// A shape, a colour, an image or a spacer: a rule for its size and one for its paint.
package final class LeafNode: Node {
  private let leafKind: Element.Kind
  private let sizing: (ProposedViewSize) -> CGSize
  private let painting: (CGRect) -> [DrawItem]
  package var edges = ViewSpacing.plain
  /// From the top, as a share of the height.
  package var baseline: CGFloat?
  /// The painted part of an image, in shares of the frame.
  package var ink: CGRect?
  /// A symbol's or an asset's.
  package var name: String?

  /// `paint` gets the frame with its edges on pixels.
  package init(
    _ kind: Element.Kind, size: @escaping (ProposedViewSize) -> CGSize = { $0.replacingUnspecifiedDimensions() },
    paint: @escaping (CGRect) -> [DrawItem] = { _ in [] }
  ) {
    leafKind = kind
    sizing = size
    painting = paint
    super.init()
  }

  package override var kind: Element.Kind? { leafKind }
  package override var spacing: ViewSpacing { edges }
  package override var priority: Double { leafKind == .spacer ? -.infinity : 0 }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { sizing(proposal) }

  override func guide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
    guide.isBaseline ? baseline.map { $0 * size(for: proposal).height } : nil
  }

  override func paint(with pen: inout Pen) { pen.items += items(in: frame.snapped(toScale: pen.scale)) }

  /// Nil if it paints nothing, or only a bitmap.
  package var firstPaint: Paint? { Self.firstPaint(in: painting(frame)) }

  /// The area that it fills first. Nil for a stroke, and for what is drawn under an effect.
  package var firstFill: (path: Path, paint: Paint)? {
    if case .fill(let path, let paint, _)? = painting(frame).first { (path, paint) } else { nil }
  }

  private static func firstPaint(in items: [DrawItem]) -> Paint? {
    for item in items {
      switch item {
      case .fill(_, let paint, _), .stroke(_, let paint, _), .glyphs(_, let paint): return paint
      case .group(_, let inner): if let paint = firstPaint(in: inner) { return paint }
      case .image: break
      }
    }
    return nil
  }

  package override func looksDifferent(from old: Node) -> Bool {
    guard case .fill(_, .color(let new), _)? = painting(frame).first else { return false }
    guard case .fill(_, .color(let former), _)? = (old as? LeafNode)?.painting(frame).first else { return false }
    return new != former
  }

  private func items(in rect: CGRect) -> [DrawItem] {
    var items = painting(rect)
    if let first = items.first, let blended = blendedFill(first, in: rect) { items[0] = blended }
    return items
  }

  /// A plain colour, part of the way from the one before if a transition is under way.
  private func blendedFill(_ item: DrawItem, in rect: CGRect) -> DrawItem? {
    guard let origin = motion?.origin, let before = origin.node as? LeafNode else { return nil }
    guard case .fill(let path, .color(let new), let isEvenOdd) = item else { return nil }
    guard case .fill(_, .color(let old), _)? = before.items(in: rect).first else { return nil }
    return .fill(path, .color(old.blended(to: new, by: origin.progress)), evenOdd: isEvenOdd)
  }

  package override func inspect(with inspector: inout Inspector) {
    let transform = inspector.transform
    inspector.visit(self) { element in
      guard let ink else { return }
      let toFrame = CGAffineTransform(a: frame.width, b: 0, c: 0, d: frame.height, tx: frame.minX, ty: frame.minY)
      let box = ink.applying(toFrame.concatenating(transform))
      element.ink = { [box] }
    }
  }
}
