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
    let idPrefix = idPrefix ?? Self.idPrefix(for: body, labels: title + description)
    let width = documentSize.width.label
    let height = documentSize.height.label
    let head = """
      <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="\(width)" \
      height="\(height)" viewBox="0 0 \(width) \(height)" role="img">
      <title>\(Markup.escaped(title))</title>
      <desc>\(Markup.escaped(description))</desc>
      """
    return Data(head.utf8) + body.markup(idPrefix: idPrefix) + Data((text + "</svg>\n").utf8)
  }

  /// Follows from the content, so that pictures can share a web page and each stays the same from run to run.
  private static func idPrefix(for body: SVGBody, labels: String) -> String {
    let digits = 7
    var fingerprint = StableHash(body.markup(idPrefix: ""))
    fingerprint.add(labels.utf8)
    return "p\(fingerprint.hex.prefix(digits))-"
  }
}
