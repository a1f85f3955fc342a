import Foundation
import ProofsheetDrawing

/// Cairo draws glyphs as shapes. Invisible text laid over them can be selected and searched.
enum SVGTextLayer {
  static func markup(for items: [DrawItem]) -> String {
    let text = elements(for: items, transform: .identity, visible: nil)
    guard !text.isEmpty else { return "" }
    return "<g fill-opacity=\"0\" font-family=\"Inter,sans-serif\" style=\"white-space:pre\">\n\(text)</g>\n"
  }

  /// `visible` is the box around the clips so far, on the page; nil if there is none.
  private static func elements(for items: [DrawItem], transform: CGAffineTransform, visible: CGRect?) -> String {
    var markup = ""
    for item in items {
      switch item {
      case .glyphs(let run, _):
        guard run.width > 0 else { continue }
        if let visible, !visible.intersects(item.bounds.applying(transform)) { continue }
        markup += element(for: run, transform: transform)
      case .group(.transform(let inner), let items):
        markup += elements(for: items, transform: inner.concatenating(transform), visible: visible)
      case .group(.clip(let path, _), let items):
        let box = path.controlBounds.applying(transform)
        markup += elements(for: items, transform: transform, visible: visible?.intersection(box) ?? box)
      case .group(.opacity(let opacity), _) where opacity <= 0: continue
      case .group(_, let items): markup += elements(for: items, transform: transform, visible: visible)
      case .fill, .stroke, .image: continue
      }
    }
    return markup
  }

  /// A transform that only moves goes into the position, which is shorter. Empty if the transform is not finite.
  private static func element(for run: GlyphRun, transform: CGAffineTransform) -> String {
    var origin = run.origin.applying(transform)
    var placement = ""
    let onlyMoves = transform.a == 1 && transform.b == 0 && transform.c == 0 && transform.d == 1
    if !onlyMoves {
      let numbers = [transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty]
      guard numbers.allSatisfy(\.isFinite) else { return "" }
      origin = run.origin
      placement = " transform=\"matrix(\(numbers.map(\.label).joined(separator: " ")))\""
    }
    let position = "x=\"\(origin.x.label)\" y=\"\(origin.y.label)\""
    let size = "font-size=\"\(run.size.label)\" textLength=\"\(run.width.label)\""
    return "<text \(position) \(size)\(placement)>\(Markup.escaped(run.text))</text>\n"
  }
}
