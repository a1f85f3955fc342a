import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Writes drawings as SVG for a browser, with each shape, word and image defined once for all of them.
///
/// Layouts of one view have most of these in common, so a further one costs a fraction of what Cairo's SVG does. Blurs
/// and shadows are left to the browser's filters, which other readers of SVG may lack.
package final class SVGSeries {
  /// What the groups around an item do to it.
  struct Place {
    /// The box around the page and the clips, in the item's own coordinates.
    var visible: CGRect
    /// Pixels to the item's own unit, for what cannot stay vector.
    var density: CGFloat
    var shadowDepth = 0
  }

  private static let fallbackDensity: CGFloat = 2
  /// Frost is blurred, so a pixel to the point is enough.
  private static let frostScale: CGFloat = 1

  var parts = SVGParts()

  package init() {}

  /// The markup of each part. That at index 7 has the id "d7", and may refer to earlier ones.
  package var definitions: [String] { parts.definitions }

  /// The elements that draw it, given the definitions.
  package func add(_ drawing: Drawing) throws -> String {
    let items = drawing.itemsWithoutFrost(scale: Self.frostScale)
    let page = Place(visible: CGRect(origin: .zero, size: drawing.documentSize), density: Self.fallbackDensity)
    if items.contains(where: \.blendsWithPage) { return try pixels(of: .group(.isolate, items), at: page) }
    return try markup(of: items, at: page)
  }

  /// Invisible text to lay over the drawing, so that it can be selected and searched.
  package static func textLayer(of drawing: Drawing) -> String { SVGTextLayer.markup(for: drawing.items) }

  /// A file with one drawing.
  package static func document(of drawing: Drawing, title: String) throws -> Data {
    let series = SVGSeries()
    let body = try series.add(drawing)
    let width = drawing.documentSize.width.label
    let height = drawing.documentSize.height.label
    let document = """
      <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="0 0 \(width) \(height)">
      <title>\(Markup.escaped(title))</title>
      <defs>\(series.definitions.joined())</defs>
      \(body)\(textLayer(of: drawing))</svg>

      """
    return Data(document.utf8)
  }

  func markup(of items: [DrawItem], at place: Place) throws -> String {
    try items.map { try markup(of: $0, at: place) }.joined()
  }

  private func markup(of item: DrawItem, at place: Place) throws -> String {
    if item.needsPixels { return try pixels(of: item, at: place) }
    switch item {
    case .fill(let path, let paint, let evenOdd):
      return shape(path, painted: "fill", with: paint, attributes: evenOdd ? " fill-rule='evenodd'" : "")
    case .stroke(let path, let paint, let style):
      return style.lineWidth > 0 ? shape(path, painted: "stroke", with: paint, attributes: style.svgAttributes) : ""
    case .glyphs(let run, let paint):
      guard item.bounds.overlap(with: place.visible) != nil else { return "" }
      return run.face.isColor ? try pixels(of: item, at: place) : glyphs(run, with: paint)
    case .image(let bitmap, let rect, let smooth): return try image(bitmap, in: rect, smooth: smooth)
    case .group(let effect, let items): return try group(items, with: effect, at: place)
    }
  }

  private func shape(_ path: Path, painted property: String, with paint: Paint, attributes: String) -> String {
    guard !paint.isInvisible, let (id, origin) = parts.shape(path) else { return "" }
    return SVGParts.use(id, at: origin, parts.attributes(of: paint, as: property, from: origin) + attributes)
  }

  private func glyphs(_ run: GlyphRun, with paint: Paint) -> String {
    guard !paint.isInvisible else { return "" }
    // Each glyph has coordinates of its own, in which a gradient would start again.
    if case .gradient = paint { return shape(run.outline, painted: "fill", with: paint, attributes: "") }
    return SVGParts.use(parts.word(run), at: run.origin, parts.attributes(of: paint, as: "fill", from: run.origin))
  }

  private func image(_ bitmap: Bitmap, in rect: CGRect, smooth: Bool) throws -> String {
    guard bitmap.width > 0, bitmap.height > 0 else { return "" }
    let (id, size) = try parts.image(bitmap)
    let placement = CGAffineTransform(
      a: rect.width / size.width, b: 0, c: 0, d: rect.height / size.height, tx: rect.minX, ty: rect.minY)
    let rendering = smooth ? "" : " style='image-rendering:pixelated'"
    return "<use href='#\(id)' transform='\(placement.svgMatrix)'\(rendering)/>"
  }

  /// Paints an item to an image.
  func pixels(of item: DrawItem, at place: Place) throws -> String {
    guard let area = item.bounds.overlap(with: place.visible) else { return "" }
    let bitmap = try Drawing.bitmap(of: item, in: area, density: place.density)
    return try image(bitmap, in: area, smooth: true)
  }
}

extension Drawing {
  /// In pixels. A larger image would cost more to load than it could show.
  static let longestEmbeddedSide: CGFloat = 2_048

  /// What an item paints in an area, stretched to a whole number of pixels.
  static func bitmap(of item: DrawItem, in area: CGRect, density: CGFloat) throws -> Bitmap {
    let density = min(density, longestEmbeddedSide / max(area.width, area.height))
    let size = CGSize(
      width: max(1, (area.width * density).rounded()), height: max(1, (area.height * density).rounded()))
    let toPixels = CGAffineTransform(scaleX: size.width / area.width, y: size.height / area.height)
      .translatedBy(x: -area.minX, y: -area.minY)
    return try Drawing(size: size, items: [.group(.transform(toPixels), [item])]).bitmap(scale: 1)
  }
}

extension CGRect {
  /// The part of this that lies in `visible`; nil if there is none.
  func overlap(with visible: CGRect) -> CGRect? { visible.overlap(with: self, through: .identity) }
}
