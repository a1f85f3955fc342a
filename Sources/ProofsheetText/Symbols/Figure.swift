import Foundation
import ProofsheetDrawing

/// A symbol's outlines in ems, centred on the middle of a capital letter.
struct Figure: Sendable {
  struct Layer: Sendable {
    /// Filled together; they may overlap.
    var pieces: [Path]
    /// If set, only a rim of this width is drawn, inside the outline.
    var rim: CGFloat?
    /// Each is cut out of the layer.
    var cutouts: [Path] = []
  }

  var layers: [Layer]

  init(_ pieces: [Path], rim: CGFloat? = nil) { layers = [Layer(pieces: pieces, rim: rim)] }

  var pieces: [Path] { layers.flatMap(\.pieces) }
  var ink: CGRect { CGRect(around: pieces.flatMap { $0.polylines().filter { $0.points.count > 1 }.flatMap(\.points) }) }

  func applying(_ transform: CGAffineTransform) -> Figure {
    var result = self
    result.layers = layers.map { layer in
      Layer(
        pieces: layer.pieces.map { $0.applying(transform) }, rim: layer.rim,
        cutouts: layer.cutouts.map { $0.applying(transform) })
    }
    return result
  }

  /// Scaled by `factor`, with the middle of its ink on `center`.
  func placed(at center: CGPoint = .zero, scaledBy factor: CGFloat = 1) -> Figure {
    let middle = ink.center
    return applying(
      CGAffineTransform(translationX: center.x, y: center.y).scaledBy(x: factor, y: factor).translatedBy(
        x: -middle.x, y: -middle.y))
  }

  func cut(by paths: [Path]) -> Figure {
    var result = self
    for index in layers.indices { result.layers[index].cutouts += paths }
    return result
  }

  static func + (below: Figure, above: Figure) -> Figure {
    var result = below
    result.layers += above.layers
    return result
  }

  /// Cutouts are clips, which stay vector in SVG and PDF.
  func items(_ paint: Paint, em: CGFloat) -> [DrawItem] {
    layers.map { layer in
      let shape = Path { path in for piece in layer.pieces { path.addPath(piece) } }
      let body: DrawItem =
        layer.rim.map {
          .group(.clip(shape), [.stroke(shape, paint, StrokeStyle(lineWidth: 2 * $0 * em, lineJoin: .round))])
        } ?? .fill(shape, paint)
      return layer.cutouts.reduce(body) { item, cutout in
        var rest = Path(shape.controlBounds.union(cutout.controlBounds).insetBy(dx: -0.1 * em, dy: -0.1 * em))
        rest.addPath(cutout)
        return .group(.clip(rest, evenOdd: true), [item])
      }
    }
  }
}
