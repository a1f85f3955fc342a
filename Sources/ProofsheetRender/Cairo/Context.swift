internal import CPangoCairo
import Foundation
import ProofsheetDrawing
import ProofsheetSupport
import ProofsheetText

/// Owns a Cairo context, and keeps from it the numbers that would hang it, kill it or wrap around.
final class Context {
  private typealias DevicePoint = (x: Double, y: Double)

  /// Device coordinates are 24.8 fixed point, and Cairo subtracts and scales them.
  static let farthest = 2_000_000.0
  /// Cairo inverts every transform, and one that it cannot invert spoils the context for good.
  private static let leastDeterminant: CGFloat = 1e-9
  private static let largestMatrixEntry: CGFloat = 1e9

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

  /// Device units to one of the present coordinates, as a mean of the two axes.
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
    let entries = [result.a, result.b, result.c, result.d, result.tx, result.ty]
    guard abs(result.determinant) > Self.leastDeterminant else { return false }
    guard entries.allSatisfy({ abs($0) < Self.largestMatrixEntry }) else { return false }
    setTransform(result)
    return true
  }

  func setTransform(_ new: CGAffineTransform) {
    transform = new
    var matrix = cairo_matrix_t(new)
    cairo_set_matrix(handle, &matrix)
  }

  /// Adds to the current path. A point that is not a number is left out. Points are transformed here and not by Cairo, so
  /// that far ones can be brought into its range.
  func add(_ path: Path, through placement: CGAffineTransform = .identity) {
    let toDevice = placement.concatenating(transform)
    cairo_identity_matrix(handle)
    defer { setTransform(transform) }
    func device(_ point: CGPoint) -> DevicePoint? {
      let mapped = point.applying(toDevice)
      guard !mapped.x.isNaN, !mapped.y.isNaN else { return nil }
      let limit = Self.farthest
      return (x: Double(mapped.x).clamped(-limit, limit), y: Double(mapped.y).clamped(-limit, limit))
    }
    for element in path.elements {
      switch element {
      case .move(let point): if let end = device(point) { cairo_move_to(handle, end.x, end.y) }
      case .line(let point): if let end = device(point) { cairo_line_to(handle, end.x, end.y) }
      case .curve(let point, let control1, let control2):
        guard let end = device(point), let first = device(control1), let second = device(control2) else { continue }
        cairo_curve_to(handle, first.x, first.y, second.x, second.y, end.x, end.y)
      case .quadCurve(let point, let control):
        guard let end = device(point), let middle = device(control) else { continue }
        addQuadCurve(to: end, control: middle)
      case .closeSubpath: cairo_close_path(handle)
      }
    }
  }

  /// Cairo has only cubics. The equal one has its control points two thirds of the way from each end to `control`.
  private func addQuadCurve(to end: DevicePoint, control: DevicePoint) {
    func cubicControl(near point: DevicePoint) -> DevicePoint {
      (x: (point.x + 2 * control.x) / 3, y: (point.y + 2 * control.y) / 3)
    }
    var x = 0.0
    var y = 0.0
    cairo_get_current_point(handle, &x, &y)
    let first = cubicControl(near: (x, y))
    let second = cubicControl(near: end)
    cairo_curve_to(handle, first.x, first.y, second.x, second.y, end.x, end.y)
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
      let data = UnsafeMutableRawPointer(mutating: bytes.baseAddress)?.assumingMemoryBound(to: UInt8.self)
      let stride = bitmap.width * MemoryLayout<UInt32>.stride
      let source = cairo_image_surface_create_for_data(
        data, CAIRO_FORMAT_ARGB32, Int32(bitmap.width), Int32(bitmap.height), Int32(stride))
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
    let placement = CGAffineTransform(
      a: rect.width / CGFloat(image.width), b: 0, c: 0, d: rect.height / CGFloat(image.height), tx: rect.minX,
      ty: rect.minY)
    saving {
      guard concatenate(placement) else { return }
      cairo_set_source_surface(handle, image.handle, 0, 0)
      cairo_pattern_set_filter(cairo_get_source(handle), smooth ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST)
      // Otherwise the filter blends the edges with the nothing around them.
      cairo_pattern_set_extend(cairo_get_source(handle), CAIRO_EXTEND_PAD)
      add(Path(CGRect(x: 0, y: 0, width: image.width, height: image.height)))
      fill()
    }
  }

  /// Draws glyphs as text, which a document can reuse and a PDF reader can select. All have one `widthScale`.
  func show(_ run: GlyphRun) {
    CairoFont.of(run.face).select(in: handle, size: run.size, widthScale: run.glyphs.first?.widthScale ?? 1)
    let glyphs = run.glyphs.map { cairo_glyph_t(index: UInt($0.id), x: $0.position.x, y: $0.position.y) }
    let clusters = (run.isRightToLeft ? run.clusters.reversed() : run.clusters).map {
      cairo_text_cluster_t(num_bytes: Int32($0.text.utf8.count), num_glyphs: Int32($0.glyphCount))
    }
    let flags = run.isRightToLeft ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t(0)
    let upToNUL: Int32 = -1
    cairo_show_text_glyphs(
      handle, run.text, upToNUL, glyphs, Int32(glyphs.count), clusters, Int32(clusters.count), flags)
  }
}
