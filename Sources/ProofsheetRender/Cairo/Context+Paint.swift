internal import CPangoCairo
import Foundation
import ProofsheetDrawing

extension Context {
  /// A gradient with a larger number in it, or one squashed flatter, is not given to Cairo.
  private static let largestGradientNumber: CGFloat = 1e7
  private static let leastStretch: CGFloat = 1e-4
  private static let wedgeCount = 120
  /// Wedges end in straight edges, so they reach a little past the farthest corner that shows.
  private static let wedgeOvershoot: CGFloat = 1.1
  /// In radians. An angular gradient with a smaller sweep goes all the way round.
  private static let leastSweep = 1e-6

  /// A gradient that cannot be drawn gives its last colour.
  func setSource(_ paint: Paint) {
    switch paint {
    case .color(let color): cairo_set_source_rgba(handle, color.red, color.green, color.blue, color.alpha)
    case .frost(let frost): setSource(.color(frost.veil.faded(frost.opacity)))
    case .gradient(let given, let geometry):
      let stops = given.preparedForStraightBlending
      guard let pattern = pattern(for: geometry, stops: stops) else {
        return setSource(.color(stops.last?.color ?? .clear))
      }
      cairo_set_source(handle, pattern)
      cairo_pattern_destroy(pattern)
    }
  }

  /// Nil for a gradient without extent.
  private func pattern(for geometry: Paint.Geometry, stops: [Paint.Stop]) -> OpaquePointer? {
    func isSound(_ numbers: CGFloat...) -> Bool { numbers.allSatisfy { abs($0) < Self.largestGradientNumber } }
    guard !stops.isEmpty else { return nil }
    let pattern: OpaquePointer?
    switch geometry {
    case .linear(let from, let to):
      guard from != to, isSound(from.x, from.y, to.x, to.y) else { return nil }
      pattern = cairo_pattern_create_linear(from.x, from.y, to.x, to.y)
    case .radial(let center, let inner, let outer, let stretch):
      guard inner != outer, stretch > Self.leastStretch, isSound(center.x, center.y, inner, outer, stretch) else {
        return nil
      }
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
    let farthestCorner = visibleBounds.corners.map { hypot($0.x - center.x, $0.y - center.y) }.max() ?? 0
    let reach = Self.wedgeOvershoot * farthestCorner
    let turn = 2 * Double.pi
    let sweep = abs(to - from) < Self.leastSweep ? turn : to - from
    let start = from + sweep / 2 - turn / 2
    for wedge in 0..<Self.wedgeCount {
      let sides = [wedge, wedge + 1].map { start + turn * Double($0) / Double(Self.wedgeCount) }
      cairo_mesh_pattern_begin_patch(mesh)
      cairo_mesh_pattern_move_to(mesh, center.x, center.y)
      for angle in sides {
        cairo_mesh_pattern_line_to(mesh, center.x + reach * cos(angle), center.y + reach * sin(angle))
      }
      cairo_mesh_pattern_line_to(mesh, center.x, center.y)
      // A patch has four corners: here, the two ends of one side and then the two ends of the other.
      let cornerCount = 4
      for corner in 0..<cornerCount {
        let color = stops.color(at: (sides[corner / 2] - from) / sweep)
        cairo_mesh_pattern_set_corner_color_rgba(mesh, UInt32(corner), color.red, color.green, color.blue, color.alpha)
      }
      cairo_mesh_pattern_end_patch(mesh)
    }
    return mesh
  }
}

extension [Paint.Stop] {
  /// The stops must be in order, and there must be one.
  fileprivate func color(at location: Double) -> RGBA {
    guard let next = firstIndex(where: { $0.location > location }) else { return self[count - 1].color }
    guard next > 0 else { return self[0].color }
    let before = self[next - 1]
    let after = self[next]
    let share = (location - before.location) / (after.location - before.location)
    return before.color.blended(to: after.color, by: share)
  }

  /// In order. Cairo and SVG blend straight colours, in which a fade to clear would turn grey. So a clear stop takes
  /// each neighbour's hue.
  var preparedForStraightBlending: [Paint.Stop] {
    let stops = filter { !$0.location.isNaN }.sorted { $0.location < $1.location }
    return stops.indices.flatMap { index -> [Paint.Stop] in
      guard stops[index].color.alpha == 0, stops.count > 1 else { return [stops[index]] }
      let neighbours = [index - 1, index + 1].filter(stops.indices.contains)
      return neighbours.map { Paint.Stop(color: stops[$0].color.faded(0), location: stops[index].location) }
    }
  }
}
