internal import CPangoCairo
import Foundation
import ProofsheetDrawing
import ProofsheetSupport
import ProofsheetText

/// Owns a Cairo context, and keeps from it the numbers that would hang it, kill it or wrap around.
final class Context {
  /// Device coordinates are 24.8 fixed point, and Cairo subtracts and scales them.
  private static let farthest = 2_000_000.0

  let handle: OpaquePointer?
  private let surface: Surface
  /// From the present coordinates to pixels or points on the page.
  private(set) var transform = CGAffineTransform.identity

  init(_ surface: Surface) {
    self.surface = surface
    handle = cairo_create(surface.handle)
  }

  deinit { cairo_destroy(handle) }

  func checkStatus() throws { try Surface.check(cairo_status(handle)) }

  var scale: CGFloat { abs(transform.determinant).squareRoot() }
  /// How much the longer of the two axes grows, which a squashing transform hides from `scale`.
  var stretch: CGFloat { max(hypot(transform.a, transform.b), hypot(transform.c, transform.d)) }

  /// The part of the present coordinates that can show.
  var visibleBounds: CGRect {
    var left = 0.0
    var top = 0.0
    var right = 0.0
    var bottom = 0.0
    cairo_clip_extents(handle, &left, &top, &right, &bottom)
    return CGRect(x: left, y: top, width: right - left, height: bottom - top)
  }

  func saving(_ body: () -> Void) {
    let saved = transform
    cairo_save(handle)
    body()
    cairo_restore(handle)
    transform = saved
  }

  /// False, with no change, for a transform that flattens everything or is not finite.
  func concatenate(_ next: CGAffineTransform) -> Bool {
    let result = next.concatenating(transform)
    guard abs(result.determinant) > 1e-9,
      [result.a, result.b, result.c, result.d, result.tx, result.ty].allSatisfy({ abs($0) < 1e9 })
    else { return false }
    setTransform(result)
    return true
  }

  func setTransform(_ new: CGAffineTransform) {
    transform = new
    var matrix = cairo_matrix_t(new)
    cairo_set_matrix(handle, &matrix)
  }

  /// Adds to the current path. A point that is not a number is left out.
  func add(_ path: Path, through placement: CGAffineTransform = .identity) {
    let toDevice = placement.concatenating(transform)
    cairo_identity_matrix(handle)
    defer { setTransform(transform) }
    func device(_ point: CGPoint) -> (x: Double, y: Double)? {
      let mapped = point.applying(toDevice)
      guard !mapped.x.isNaN, !mapped.y.isNaN else { return nil }
      return (
        Double(mapped.x).clamped(-Self.farthest, Self.farthest), Double(mapped.y).clamped(-Self.farthest, Self.farthest)
      )
    }
    for element in path.elements {
      switch element {
      case .move(let point): if let p = device(point) { cairo_move_to(handle, p.x, p.y) }
      case .line(let point): if let p = device(point) { cairo_line_to(handle, p.x, p.y) }
      case .curve(let point, let first, let second):
        if let p = device(point), let a = device(first), let b = device(second) {
          cairo_curve_to(handle, a.x, a.y, b.x, b.y, p.x, p.y)
        }
      case .quadCurve(let point, let control):
        guard let p = device(point), let c = device(control) else { continue }
        var x = 0.0
        var y = 0.0
        cairo_get_current_point(handle, &x, &y)
        cairo_curve_to(handle, (x + 2 * c.x) / 3, (y + 2 * c.y) / 3, (p.x + 2 * c.x) / 3, (p.y + 2 * c.y) / 3, p.x, p.y)
      case .closeSubpath: cairo_close_path(handle)
      }
    }
  }

  func fill(evenOdd: Bool = false) {
    cairo_set_fill_rule(handle, evenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
    cairo_fill(handle)
  }

  /// Whether the clip is one box of whole pixels.
  var isClipRectangular: Bool {
    let list = cairo_copy_clip_rectangle_list(handle)
    defer { cairo_rectangle_list_destroy(list) }
    return list?.pointee.status == CAIRO_STATUS_SUCCESS && list?.pointee.num_rectangles == 1
  }

  /// Paints pixels one to one on the device's.
  func paint(_ bitmap: Bitmap, atDevice origin: CGPoint) {
    bitmap.pixels.withUnsafeBytes { bytes in
      // Cairo only reads a source, and lets go of it when the state is restored.
      let source = cairo_image_surface_create_for_data(
        UnsafeMutableRawPointer(mutating: bytes.baseAddress)?.assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32,
        Int32(bitmap.width), Int32(bitmap.height), Int32(bitmap.width * 4))
      defer { cairo_surface_destroy(source) }
      saving {
        setTransform(.identity)
        cairo_set_source_surface(handle, source, origin.x, origin.y)
        cairo_paint(handle)
      }
    }
  }

  func clip(to path: Path, evenOdd: Bool = false) {
    add(path)
    cairo_set_fill_rule(handle, evenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
    cairo_clip(handle)
  }

  func stroke(_ path: Path, style: StrokeStyle) {
    guard style.lineWidth > 0 else { return }
    add(path)
    cairo_set_line_width(handle, min(style.lineWidth, Self.farthest / 100 / scale))
    cairo_set_line_cap(handle, cairo_line_cap_t(UInt32(style.lineCap.rawValue)))
    cairo_set_line_join(handle, cairo_line_join_t(UInt32(style.lineJoin.rawValue)))
    cairo_set_miter_limit(handle, style.miterLimit.isFinite ? style.miterLimit : 10)
    // A pattern too fine to see, or too often repeated, is drawn solid.
    let period = style.dash.reduce(0, +)
    let isSound =
      style.dash.allSatisfy { $0 >= 0 && $0 < 1e7 } && period * scale > 0.1
      && path.controlLength / period < 1e5
    let dash = isSound ? style.dash.map { Double($0) } : []
    let phase = isSound && style.dashPhase.isFinite ? style.dashPhase.truncatingRemainder(dividingBy: 2 * period) : 0
    cairo_set_dash(handle, dash, Int32(dash.count), phase < 0 ? phase + 2 * period : phase)
    cairo_stroke(handle)
  }

  /// Draws `content` on a layer, which is then the source.
  func makeSource(_ content: () -> Void) {
    cairo_push_group(handle)
    content()
    cairo_pop_group_to_source(handle)
  }

  func paint(opacity: Double = 1, blend: BlendMode = .normal) {
    cairo_set_operator(handle, blend.cairoOperator)
    cairo_paint_with_alpha(handle, opacity)
    cairo_set_operator(handle, CAIRO_OPERATOR_OVER)
  }

  /// Paints the source through what `stencil` draws.
  func mask(_ stencil: () -> Void) {
    cairo_push_group(handle)
    stencil()
    let pattern = cairo_pop_group(handle)
    cairo_mask(handle, pattern)
    cairo_pattern_destroy(pattern)
  }

  func draw(_ image: Surface, in rect: CGRect, smooth: Bool = true) {
    guard image.width > 0, image.height > 0 else { return }
    saving {
      guard
        concatenate(
          CGAffineTransform(
            a: rect.width / CGFloat(image.width), b: 0, c: 0, d: rect.height / CGFloat(image.height), tx: rect.minX,
            ty: rect.minY))
      else { return }
      cairo_set_source_surface(handle, image.handle, 0, 0)
      cairo_pattern_set_filter(cairo_get_source(handle), smooth ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST)
      add(Path(CGRect(x: 0, y: 0, width: image.width, height: image.height)))
      fill()
    }
  }

  /// Draws glyphs as text, which a document can reuse and a PDF reader can select.
  func show(_ run: GlyphRun) {
    CairoFont.of(run.face).select(in: handle, size: run.size)
    let glyphs = run.glyphs.map { cairo_glyph_t(index: UInt($0.id), x: $0.position.x, y: $0.position.y) }
    let clusters = (run.isRightToLeft ? run.clusters.reversed() : run.clusters).map {
      cairo_text_cluster_t(num_bytes: Int32($0.text.utf8.count), num_glyphs: Int32($0.glyphCount))
    }
    let flags = cairo_text_cluster_flags_t(run.isRightToLeft ? 1 : 0)
    cairo_show_text_glyphs(handle, run.text, -1, glyphs, Int32(glyphs.count), clusters, Int32(clusters.count), flags)
  }
}

extension Path {
  /// The distance along all points and control points, which is at least the path's length.
  fileprivate var controlLength: CGFloat {
    var length = CGFloat(0)
    var start = CGPoint.zero
    var current = CGPoint.zero
    func go(_ points: CGPoint...) {
      for point in points {
        length = length + hypot(point.x - current.x, point.y - current.y)
        current = point
      }
    }
    for element in elements {
      switch element {
      case .move(let point):
        start = point
        current = point
      case .line(let point): go(point)
      case .quadCurve(let point, let control): go(control, point)
      case .curve(let point, let first, let second): go(first, second, point)
      case .closeSubpath: go(start)
      }
    }
    return length
  }
}

extension cairo_matrix_t {
  init(_ t: CGAffineTransform) { self.init(xx: t.a, yx: t.b, xy: t.c, yy: t.d, x0: t.tx, y0: t.ty) }
}

extension BlendMode {
  fileprivate var cairoOperator: cairo_operator_t {
    switch self {
    case .normal: CAIRO_OPERATOR_OVER
    case .multiply, .plusDarker: CAIRO_OPERATOR_MULTIPLY
    case .screen: CAIRO_OPERATOR_SCREEN
    case .overlay: CAIRO_OPERATOR_OVERLAY
    case .darken: CAIRO_OPERATOR_DARKEN
    case .lighten: CAIRO_OPERATOR_LIGHTEN
    case .colorDodge: CAIRO_OPERATOR_COLOR_DODGE
    case .colorBurn: CAIRO_OPERATOR_COLOR_BURN
    case .softLight: CAIRO_OPERATOR_SOFT_LIGHT
    case .hardLight: CAIRO_OPERATOR_HARD_LIGHT
    case .difference: CAIRO_OPERATOR_DIFFERENCE
    case .exclusion: CAIRO_OPERATOR_EXCLUSION
    case .hue: CAIRO_OPERATOR_HSL_HUE
    case .saturation: CAIRO_OPERATOR_HSL_SATURATION
    case .color: CAIRO_OPERATOR_HSL_COLOR
    case .luminosity: CAIRO_OPERATOR_HSL_LUMINOSITY
    case .sourceAtop: CAIRO_OPERATOR_ATOP
    case .destinationOver: CAIRO_OPERATOR_DEST_OVER
    case .destinationOut: CAIRO_OPERATOR_DEST_OUT
    case .plusLighter: CAIRO_OPERATOR_ADD
    }
  }
}
