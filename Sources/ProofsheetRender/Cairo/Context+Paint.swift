internal import CPangoCairo
import Foundation
import ProofsheetDrawing

extension Context {
  func setSource(_ paint: Paint) {
    switch paint {
    case .color(let color): cairo_set_source_rgba(handle, color.red, color.green, color.blue, color.alpha)
    case .gradient(let given, let geometry):
      let stops = Self.premultiplying(given)
      guard let pattern = pattern(for: geometry, stops: stops) else {
        return setSource(.color(stops.last?.color ?? .clear))
      }
      cairo_set_source(handle, pattern)
      cairo_pattern_destroy(pattern)
    }
  }

  /// Nil for a gradient without extent.
  private func pattern(for geometry: Paint.Geometry, stops: [Paint.Stop]) -> OpaquePointer? {
    func isSound(_ numbers: CGFloat...) -> Bool { !stops.isEmpty && numbers.allSatisfy { abs($0) < 1e7 } }
    let pattern: OpaquePointer?
    switch geometry {
    case .linear(let from, let to):
      guard from != to, isSound(from.x, from.y, to.x, to.y) else { return nil }
      pattern = cairo_pattern_create_linear(from.x, from.y, to.x, to.y)
    case .radial(let center, let inner, let outer, let stretch):
      guard inner != outer, stretch > 1e-4, isSound(center.x, center.y, inner, outer, stretch) else { return nil }
      pattern = cairo_pattern_create_radial(center.x, center.y, max(0, inner), center.x, center.y, max(0, outer))
      var matrix = cairo_matrix_t(CGAffineTransform(scaleX: 1, y: 1 / stretch).around(center))
      cairo_pattern_set_matrix(pattern, &matrix)
    case .angular(let center, let from, let to):
      guard isSound(center.x, center.y, from.radians, to.radians) else { return nil }
      return fan(around: center, from: from.radians, to: to.radians, stops: stops)
    }
    for stop in stops {
      cairo_pattern_add_color_stop_rgba(
        pattern, stop.location, stop.color.red, stop.color.green, stop.color.blue, stop.color.alpha)
    }
    return pattern
  }

  /// Cairo has no angular gradient, so it is a mesh of thin wedges. Each end's colour fills half of any gap.
  private func fan(around center: CGPoint, from: Double, to: Double, stops: [Paint.Stop]) -> OpaquePointer? {
    let mesh = cairo_pattern_create_mesh()
    let reach = 1.1 * (visibleBounds.corners.map { hypot($0.x - center.x, $0.y - center.y) }.max() ?? 0)
    let wedges = 120
    let turn = 2 * Double.pi
    let sweep = abs(to - from) < 1e-6 ? turn : to - from
    let start = from + sweep / 2 - turn / 2
    for wedge in 0..<wedges {
      let angles = [wedge, wedge + 1].map { start + turn * Double($0) / Double(wedges) }
      cairo_mesh_pattern_begin_patch(mesh)
      cairo_mesh_pattern_move_to(mesh, center.x, center.y)
      for angle in angles {
        cairo_mesh_pattern_line_to(mesh, center.x + reach * cos(angle), center.y + reach * sin(angle))
      }
      cairo_mesh_pattern_line_to(mesh, center.x, center.y)
      for corner in 0..<4 {
        let color = Self.color(at: (angles[corner / 2] - from) / sweep, in: stops)
        cairo_mesh_pattern_set_corner_color_rgba(mesh, UInt32(corner), color.red, color.green, color.blue, color.alpha)
      }
      cairo_mesh_pattern_end_patch(mesh)
    }
    return mesh
  }

  static func color(at location: Double, in stops: [Paint.Stop]) -> RGBA {
    guard let next = stops.firstIndex(where: { $0.location > location }) else { return stops[stops.count - 1].color }
    guard next > 0 else { return stops[0].color }
    let a = stops[next - 1]
    let b = stops[next]
    return a.color.blended(to: b.color, by: (location - a.location) / (b.location - a.location))
  }

  /// Cairo blends straight colours, so a fade to clear would turn grey; a clear stop takes each neighbour's hue.
  static func premultiplying(_ given: [Paint.Stop]) -> [Paint.Stop] {
    let stops = given.filter { !$0.location.isNaN }.sorted { $0.location < $1.location }
    return stops.indices.flatMap { index -> [Paint.Stop] in
      guard stops[index].color.alpha == 0, stops.count > 1 else { return [stops[index]] }
      return [index - 1, index + 1].filter(stops.indices.contains).map {
        .init(color: stops[$0].color.faded(0), location: stops[index].location)
      }
    }
  }
}
