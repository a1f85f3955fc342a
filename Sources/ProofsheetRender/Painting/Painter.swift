import Foundation
import ProofsheetDrawing
import ProofsheetText

/// Paints a drawing's items with Cairo, for every format.
struct Painter {
  enum Medium {
    case pixels
    /// SVG or PDF. What cannot stay vector is embedded at this many pixels to the point.
    case vectors(fallbackScale: CGFloat)
  }

  /// Past this size on the page, Cairo's font machinery fails, and the font stays broken for later pictures.
  private static let largestShownGlyph: CGFloat = 2_000
  private static let mostFilteredPixels: CGFloat = 3e7

  let context: Context
  let medium: Medium
  /// Whether what is painted only gives a shadow its shape.
  var isCastingShadow = false

  func paint(_ items: [DrawItem]) {
    for item in items {
      if case .vectors = medium, item.needsPixels {
        filter([item], blur: 0) { _ in }
        continue
      }
      switch item {
      case .fill(let path, let paint, let evenOdd):
        guard !paint.isInvisible else { continue }
        if case .pixels = medium, GradientSprites.fill(path, with: paint, evenOdd: evenOdd, in: context) { continue }
        context.setSource(paint)
        context.add(path)
        context.fill(evenOdd: evenOdd)
      case .stroke(let path, let paint, let style):
        context.setSource(paint)
        if case .pixels = medium, let (pieces, style) = path.unjoined(for: style) {
          context.stroke(pieces, style: style)
        } else {
          context.stroke(path, style: style)
        }
      case .glyphs(let run, let paint): draw(run, paint: paint)
      case .image(let bitmap, let rect, let smooth): context.draw(Surface(bitmap), in: rect, smooth: smooth)
      case .group(let effect, let items): context.saving { apply(effect, to: items) }
      }
    }
  }

  private func apply(_ effect: Effect, to items: [DrawItem]) {
    switch effect {
    case .transform(let transform): if context.concatenate(transform) { paint(items) }
    case .clip(let path, let evenOdd):
      context.clip(to: path, evenOdd: evenOdd)
      paint(items)
    case .opacity(let opacity): if opacity > 0, layer(items) { context.paint(opacity: opacity) }
    case .isolate: if layer(items) { context.paint() }
    case .blend(let mode): if layer(items) { context.paint(blend: mode) }
    case .mask(let stencil): if layer(items) { context.mask { paint(stencil) } }
    case .blur(let radius): filter(items, blur: radius) { _ in }
    case .colorMatrix(let matrix): filter(items, blur: 0) { PixelFilters.transformColors($0, by: matrix) }
    case .shadow(let color, let radius, let offset):
      guard color.alpha > 0 else { return paint(items) }
      // Each shadow paints its items twice, so a pile of them would double the work with every one.
      let reach = radius * DrawItem.blurReach + abs(offset.width) + abs(offset.height)
      let items = isCastingShadow ? flattened(items, margin: reach) ?? items : items
      let shifted = [DrawItem.shifted(items, by: CGPoint(x: offset.width, y: offset.height))]
      Painter(context: context, medium: medium, isCastingShadow: true).filter(shifted, blur: radius) {
        PixelFilters.tint($0, with: color)
      }
      paint(items)
    }
  }

  /// Makes the items the source. A layer is as large as the clip, so the clip is first narrowed to the items.
  private func layer(_ items: [DrawItem]) -> Bool {
    guard let area = deviceArea(of: items.bounds, margin: 0) else { return false }
    let transform = context.transform
    context.setTransform(.identity)
    context.clip(to: Path(area))
    context.setTransform(transform)
    context.makeSource { paint(items) }
    return true
  }

  /// The whole device units that hold what can show of `bounds`.
  private func deviceArea(of bounds: CGRect, margin: CGFloat) -> CGRect? {
    guard let visible = visiblePart(of: bounds, margin: margin) else { return nil }
    let area = visible.applying(context.transform)
    return area.width > 0 && area.height > 0 && area.width < 1e7 && area.height < 1e7
      ? area.insetBy(dx: -1, dy: -1).integral : nil
  }

  /// An edge that is not a number could be anywhere, so it counts as the clip's. `CGRect.intersection` would trap on it.
  private func visiblePart(of bounds: CGRect, margin: CGFloat = 0) -> CGRect? {
    guard !bounds.isNull else { return nil }
    let clip = context.visibleBounds
    let left = CGFloat.maximum(bounds.minX, clip.minX)
    let top = CGFloat.maximum(bounds.minY, clip.minY)
    let width = CGFloat.minimum(bounds.maxX, clip.maxX) - left + 2 * margin
    let height = CGFloat.minimum(bounds.maxY, clip.maxY) - top + 2 * margin
    return width > 0 && height > 0 ? CGRect(x: left - margin, y: top - margin, width: width, height: height) : nil
  }

  /// `area` is in device units, each of which gets `density` pixels a side.
  private func rasterize(_ items: [DrawItem], in area: CGRect, density: CGFloat) -> Surface? {
    let surface = Surface(
      width: Int((area.width * density).rounded(.up)), height: Int((area.height * density).rounded(.up)))
    let inner = Context(surface)
    let toSurface = CGAffineTransform(scaleX: density, y: density).translatedBy(x: -area.minX, y: -area.minY)
    guard inner.concatenate(context.transform.concatenating(toSurface)) else { return nil }
    Painter(context: inner, medium: .pixels, isCastingShadow: isCastingShadow).paint(items)
    return surface
  }

  /// An image of what lies within `margin` of the clip.
  private func flattened(_ items: [DrawItem], margin: CGFloat) -> [DrawItem]? {
    guard let area = deviceArea(of: items.bounds, margin: max(0, margin)),
      area.width * area.height <= Self.mostFilteredPixels, let surface = rasterize(items, in: area, density: 1)
    else { return nil }
    return [.group(.transform(context.transform.inverted()), [.image(surface.bitmap, area)])]
  }

  /// Paints the items to pixels, changes those, blurs them and paints the result.
  private func filter(_ items: [DrawItem], blur radius: CGFloat, change: (Surface) -> Void) {
    let radius = radius > 0 ? min(radius, 1_000) : 0
    guard let area = deviceArea(of: items.bounds, margin: radius * DrawItem.blurReach) else { return }
    var density: CGFloat = 1
    if case .vectors(let fallbackScale) = medium { density = fallbackScale }
    // A wide blur looks the same from fewer pixels.
    while radius * context.scale * density > 6 || area.width * area.height * density * density > Self.mostFilteredPixels
    { density /= 2 }
    guard let surface = rasterize(items, in: area, density: density) else { return }
    change(surface)
    PixelFilters.blur(surface, deviation: radius * context.scale * density)
    context.saving {
      context.setTransform(.identity)
      context.draw(
        surface,
        in: CGRect(
          origin: area.origin,
          size: CGSize(width: CGFloat(surface.width) / density, height: CGFloat(surface.height) / density)))
    }
  }

  private func draw(_ run: GlyphRun, paint: Paint) {
    guard !run.glyphs.isEmpty, !paint.isInvisible, run.glyphs.allSatisfy({ ($0.position.x + $0.position.y).isFinite }),
      visiblePart(of: DrawItem.glyphs(run, paint).bounds) != nil
    else { return }
    if run.face.isColor { return drawColorGlyphs(run) }
    context.setSource(paint)
    if case .vectors = medium, run.size * context.stretch < Self.largestShownGlyph { return context.show(run) }
    // Outlines keep fractional positions, and give the same pixels in every version of Cairo.
    let font = CairoFont.of(run.face)
    for glyph in run.glyphs {
      context.add(
        font.outline(of: glyph.id),
        through: CGAffineTransform(a: run.size, b: 0, c: 0, d: run.size, tx: glyph.position.x, ty: glyph.position.y))
    }
    context.fill()
  }

  /// Emoji are bitmaps. Each is taken at the font's own size and placed as an image, so it is as sharp in every format.
  private func drawColorGlyphs(_ run: GlyphRun) {
    let (em, side): (CGFloat, Int) = (109, 144)
    let origin = CGPoint(x: 4, y: 108)
    for glyph in run.glyphs {
      var single = GlyphRun(face: run.face, size: em, origin: origin, isRightToLeft: false)
      single.glyphs = [.init(id: glyph.id, position: origin)]
      single.clusters = [.init(text: " ", glyphCount: 1)]
      let surface = Surface(width: side, height: side)
      Context(surface).show(single)
      let unit = run.size / em
      let corner = glyph.position.moved(x: -origin.x * unit, y: -origin.y * unit)
      context.draw(
        surface, in: CGRect(origin: corner, size: CGSize(width: CGFloat(side) * unit, height: CGFloat(side) * unit)))
    }
  }
}
