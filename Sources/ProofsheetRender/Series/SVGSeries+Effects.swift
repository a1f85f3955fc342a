import Foundation
import ProofsheetDrawing
import ProofsheetSupport

extension SVGSeries {
  /// A browser paints a shadow's items twice, so a pile of shadows doubles its work with every one.
  private static let deepestShadow = 3
  private static let colorMatrixRowLength = 4

  func group(_ items: [DrawItem], with effect: Effect, at place: Place) throws -> String {
    func wrapped(_ attributes: String, at inner: Place = place) throws -> String {
      let content = try markup(of: items, at: inner)
      return content.isEmpty ? "" : "<g\(attributes)>\(content)</g>"
    }
    var inner = place
    switch effect {
    // A group with a blend mode in it has become pixels before this.
    case .isolate, .blend: return try markup(of: items, at: place)
    case .opacity(let opacity): return opacity > 0 ? try wrapped(" opacity='\(JSON.number(opacity))'") : ""
    case .transform(let transform):
      guard transform.determinant.isNormal else { return "" }
      inner.visible = place.visible.applying(transform.inverted())
      inner.density *= abs(transform.determinant).squareRoot()
      return try wrapped(" transform='\(transform.svgMatrix)'", at: inner)
    case .clip(let path, let evenOdd):
      guard let visible = path.controlBounds.overlap(with: place.visible), let (shape, origin) = parts.shape(path)
      else {
        return ""
      }
      inner.visible = visible
      let outline = SVGParts.use(shape, at: origin, evenOdd ? " clip-rule='evenodd'" : "")
      return try wrapped(" clip-path='url(#\(parts.define("clipPath", content: outline)))'", at: inner)
    case .mask(let stencil):
      guard let area = items.bounds.overlap(with: place.visible) else { return "" }
      let attributes = " maskUnits='userSpaceOnUse' mask-type='alpha'" + area.svgAttributes
      let mask = parts.define("mask", attributes, content: try markup(of: stencil, at: place))
      return try wrapped(" mask='url(#\(mask))'")
    case .blur(let radius):
      inner.visible = place.visible.grown(by: radius * DrawItem.blurReach)
      guard let filter = filter(Self.blur(radius), over: .group(effect, items), at: inner) else { return "" }
      return try wrapped(filter, at: inner)
    case .colorMatrix(let matrix):
      guard let filter = filter(Self.recoloring(by: matrix), over: .group(effect, items), at: place) else { return "" }
      return try wrapped(filter)
    case .shadow(let color, let radius, let offset):
      guard color.alpha > 0 else { return try markup(of: items, at: place) }
      guard place.shadowDepth < Self.deepestShadow else { return try pixels(of: .group(effect, items), at: place) }
      inner.shadowDepth += 1
      inner.visible = place.visible.grown(by: radius * DrawItem.blurReach + abs(offset.width) + abs(offset.height))
      let steps = Self.shadow(color, radius: radius, offset: offset)
      guard let filter = filter(steps, over: .group(effect, items), at: inner) else { return "" }
      // The items go over their shadow unfiltered, since some browsers filter at a low resolution.
      let caster = parts.define("g", content: try markup(of: items, at: inner))
      return "<use href='#\(caster)'\(filter)/><use href='#\(caster)'/>"
    }
  }

  /// The attribute that applies a filter. Nil if nothing of the item can show.
  private func filter(_ steps: String, over item: DrawItem, at place: Place) -> String? {
    guard let area = item.bounds.overlap(with: place.visible) else { return nil }
    let attributes = " filterUnits='userSpaceOnUse' color-interpolation-filters='sRGB'" + area.svgAttributes
    return " filter='url(#\(parts.define("filter", attributes, content: steps)))'"
  }

  private static func blur(_ radius: CGFloat) -> String {
    "<feGaussianBlur stdDeviation='\(JSON.number(max(0, radius)))'/>"
  }

  private static func shadow(_ color: RGBA, radius: CGFloat, offset: CGSize) -> String {
    let tint = "<feFlood\(color.svgAttributes(color: "flood-color", opacity: "flood-opacity"))/>"
    let shift = "<feOffset dx='\(JSON.number(offset.width))' dy='\(JSON.number(offset.height))'/>"
    return tint + "<feComposite in2='SourceAlpha' operator='in'/>" + shift + blur(radius)
  }

  /// SVG's matrix also has a column and a row for alpha.
  private static func recoloring(by matrix: [Double]) -> String {
    let rows = stride(from: 0, to: matrix.count, by: colorMatrixRowLength).map { start in
      var row = Array(matrix[start...].prefix(colorMatrixRowLength))
      row.insert(0, at: row.count - 1)
      return row.map { JSON.number($0) }.joined(separator: " ")
    }
    return "<feColorMatrix values='\(rows.joined(separator: " ")) 0 0 0 1 0'/>"
  }
}

extension CGRect {
  fileprivate func grown(by length: CGFloat) -> CGRect {
    length.isFinite && length > 0 ? insetBy(dx: -length, dy: -length) : self
  }
}
