import Foundation
import ProofsheetDrawing
import ProofsheetSupport

extension Drawing {
  /// An SVG with one CSS pixel to the point, selectable text, and ids that no other picture has.
  package func svg(title: String, description: String, scale: CGFloat, idPrefix: String? = nil) throws -> Data {
    let surface = Surface(.svg, size: documentSize)
    try paintVectors(on: surface, scale: scale)
    let body = SVGBody(cairoOutput: try surface.finish())
    let text = SVGTextLayer.markup(for: items)
    var fingerprint = StableHash(body.markup(idPrefix: ""))
    fingerprint.add((title + description).utf8)
    let width = documentSize.width.label
    let height = documentSize.height.label
    let head = """
      <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="\(width)" \
      height="\(height)" viewBox="0 0 \(width) \(height)" role="img">
      <title>\(Markup.escaped(title))</title>
      <desc>\(Markup.escaped(description))</desc>
      """
    return Data(head.utf8) + body.markup(idPrefix: idPrefix ?? "p\(fingerprint.hex.prefix(7))-")
      + Data((text + "</svg>\n").utf8)
  }
}

/// Cairo draws glyphs as shapes. Invisible text laid over them can be selected and searched.
enum SVGTextLayer {
  static func markup(for items: [DrawItem]) -> String {
    let text = elements(for: items, transform: .identity, visible: nil)
    return text.isEmpty
      ? "" : "<g fill-opacity=\"0\" font-family=\"Inter,sans-serif\" style=\"white-space:pre\">\n\(text)</g>\n"
  }

  private static func elements(for items: [DrawItem], transform: CGAffineTransform, visible: CGRect?) -> String {
    var markup = ""
    for item in items {
      switch item {
      case .glyphs(let run, _):
        guard run.width > 0, visible?.intersects(item.bounds.applying(transform)) ?? true else { continue }
        var origin = run.origin.applying(transform)
        var placement = ""
        if (transform.a, transform.b, transform.c, transform.d) != (1, 0, 0, 1) {
          let numbers = [transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty]
          guard numbers.allSatisfy(\.isFinite) else { continue }
          origin = run.origin
          placement = " transform=\"matrix(\(numbers.map(\.label).joined(separator: " ")))\""
        }
        markup +=
          "<text x=\"\(origin.x.label)\" y=\"\(origin.y.label)\" font-size=\"\(run.size.label)\" textLength=\"\(run.width.label)\""
        markup += "\(placement)>\(Markup.escaped(run.text))</text>\n"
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
}
