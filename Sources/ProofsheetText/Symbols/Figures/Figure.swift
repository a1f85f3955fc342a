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
    /// If set, only what lies inside it is drawn.
    var window: Path?
  }

  /// How much wider or narrower than its own proportions a figure may be drawn to fill a box.
  private static let mostStretch: CGFloat = 1.12

  var layers: [Layer]
  /// The room that the figure takes. It is `ink`, except that a font's outlines are given a box and fitted into it,
  /// so that no size depends on a font.
  var box: CGRect
  /// Set where a placeholder stands for an icon whose font is not installed.
  var missingFont: StockFont?

  init(_ pieces: [Path], rim: CGFloat? = nil) {
    layers = [Layer(pieces: pieces, rim: rim)]
    box = .zero
    box = ink
  }

  var pieces: [Path] { layers.flatMap(\.pieces) }

  /// The box around the outlines. A subpath of one point paints nothing, so it does not count.
  var ink: CGRect {
    let outlines = pieces.flatMap { $0.polylines() }.filter { $0.points.count > 1 }
    return CGRect(around: outlines.flatMap(\.points))
  }

  func applying(_ transform: CGAffineTransform) -> Figure {
    var result = self
    result.box = box.applying(transform)
    result.layers = layers.map { layer in
      Layer(
        pieces: layer.pieces.map { $0.applying(transform) }, rim: layer.rim,
        cutouts: layer.cutouts.map { $0.applying(transform) }, window: layer.window?.applying(transform))
    }
    return result
  }

  /// Scaled by `factor`, with the middle of its box on `center`.
  func placed(at center: CGPoint = .zero, scaledBy factor: CGFloat = 1) -> Figure {
    let middle = box.center
    let transform = CGAffineTransform(translationX: center.x, y: center.y).scaledBy(x: factor, y: factor)
    return applying(transform.translatedBy(x: -middle.x, y: -middle.y))
  }

  /// The horizontal and vertical factors that make the figure as large as fits in `size`.
  func scale(toFit size: CGSize, mayStretch: Bool) -> CGSize {
    let across = size.width / box.width
    let down = size.height / box.height
    let most = min(across, down) * (mayStretch ? Self.mostStretch : 1)
    return CGSize(width: min(across, most), height: min(down, most))
  }

  /// Centred in a box of this size, which becomes its own.
  func fitted(to size: CGSize, mayStretch: Bool = false) -> Figure {
    let scale = scale(toFit: size, mayStretch: mayStretch)
    var result = placed().applying(CGAffineTransform(scaleX: scale.width, y: scale.height))
    result.box = CGRect(center: .zero, size: size)
    return result
  }

  /// With `inner` cut out of it.
  func pierced(by inner: Figure) -> Figure {
    var result = self
    for layer in inner.layers {
      result = result.cut(by: layer.pieces)
      // What was cut out of the inner figure is solid again.
      if !layer.cutouts.isEmpty { result.layers.append(Layer(pieces: layer.cutouts, window: layer.shape)) }
    }
    result.missingFont = missingFont ?? inner.missingFont
    return result
  }

  func cut(by paths: [Path]) -> Figure {
    var result = self
    for index in layers.indices { result.layers[index].cutouts += paths }
    return result
  }

  static func + (below: Figure, above: Figure) -> Figure {
    var result = below
    result.layers += above.layers
    result.box = below.box.union(above.box)
    result.missingFont = below.missingFont ?? above.missingFont
    return result
  }

  /// `em` is the length of an em in the figure's present coordinates. Rims need it, since they stay in ems.
  func items(_ paint: Paint, em: CGFloat) -> [DrawItem] { layers.map { $0.item(paint, em: em) } }
}

extension Figure.Layer {
  /// Keeps the outer edge of a cutout's clip clear of the shape, in ems.
  private static let clipMargin: CGFloat = 0.1

  fileprivate var shape: Path {
    var shape = Path()
    for piece in pieces { shape.addPath(piece) }
    return shape
  }

  /// Rims and cutouts are clips, which stay vector in SVG and PDF.
  fileprivate func item(_ paint: Paint, em: CGFloat) -> DrawItem {
    let shape = shape
    var item = DrawItem.fill(shape, paint)
    if let rim {
      // The clip takes away the outer half of the line.
      let line = StrokeStyle(lineWidth: 2 * rim * em, lineJoin: .round)
      item = .group(.clip(shape), [.stroke(shape, paint, line)])
    }
    if let window { item = .group(.clip(window), [item]) }
    let margin = Self.clipMargin * em
    for cutout in cutouts {
      var outside = Path(shape.controlBounds.union(cutout.controlBounds).insetBy(dx: -margin, dy: -margin))
      outside.addPath(cutout)
      item = .group(.clip(outside, evenOdd: true), [item])
    }
    return item
  }
}
