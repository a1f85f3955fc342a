import Foundation
import ProofsheetDrawing
import Synchronization

/// Shapes with a linear gradient, as pixels. The cells of a matrix repeat theirs, and copying a pixel is far cheaper
/// than computing it.
enum GradientSprites {
  private struct Shape: Equatable {
    var path: Path
    var paint: Paint
    var evenOdd: Bool
    var scale: CGFloat
  }

  private struct Sprite {
    var shape: Shape
    var bitmap: Bitmap
  }

  /// Past either limit the oldest sprites are dropped.
  private static let mostPixels = 4_000_000
  private static let mostSprites = 64
  /// In pixels. A small shape is cheap to paint in place, and a large one would push out the others.
  private static let shortestSide: CGFloat = 32
  private static let largestArea = CGFloat(mostPixels / 4)
  /// Powers of two, by which floating point multiplies and divides without rounding.
  private static let exactScales: [CGFloat] = [1, 2, 4]
  /// Rounding far below Cairo's own grid lets shapes from different places compare as equal.
  private static let comparisonScale: CGFloat = 0x1p26
  private static let kept = Mutex<[Sprite]>([])

  /// False, with nothing painted, unless a copy is sure to have the very pixels that painting in place would give. That
  /// takes a scale at which moving rounds nothing, and a clip that leaves each row whole.
  static func fill(_ path: Path, with paint: Paint, evenOdd: Bool, in context: Context) -> Bool {
    guard case .gradient(let stops, .linear(let from, let to)) = paint else { return false }
    let transform = context.transform
    guard isExact(transform), context.isClipRectangular else { return false }
    let bounds = path.controlBounds.applying(transform)
    let visible = context.visibleBounds.applying(transform)
    let hasWholeRows = bounds.minX >= visible.minX && bounds.maxX <= visible.maxX
    guard isWorthKeeping(bounds), hasWholeRows, bounds.intersects(visible) else { return false }

    let area = bounds.integral
    let corner = area.origin.applying(transform.inverted())
    func local(_ point: CGPoint) -> CGPoint {
      CGPoint(
        x: (point.x - corner.x).snapped(toScale: comparisonScale),
        y: (point.y - corner.y).snapped(toScale: comparisonScale))
    }
    let shape = Shape(
      path: path.mappingPoints(local), paint: .gradient(stops, .linear(from: local(from), to: local(to))),
      evenOdd: evenOdd, scale: transform.a)
    context.paint(bitmap(of: shape, size: area.size), atDevice: area.origin)
    return true
  }

  private static func isExact(_ transform: CGAffineTransform) -> Bool {
    let isUpright = transform.b == 0 && transform.c == 0
    return isUpright && transform.a == transform.d && exactScales.contains(transform.a)
  }

  private static func isWorthKeeping(_ bounds: CGRect) -> Bool {
    guard bounds.width >= shortestSide, bounds.height >= shortestSide else { return false }
    return bounds.width * bounds.height <= largestArea
  }

  private static func bitmap(of shape: Shape, size: CGSize) -> Bitmap {
    if let known = kept.withLock({ $0.last { $0.shape == shape } }) { return known.bitmap }
    let surface = Surface(width: Int(size.width), height: Int(size.height))
    let context = Context(surface)
    context.setTransform(CGAffineTransform(scaleX: shape.scale, y: shape.scale))
    context.setSource(shape.paint)
    context.add(shape.path)
    context.fill(evenOdd: shape.evenOdd)
    let bitmap = surface.bitmap
    kept.withLock { kept in
      kept.append(Sprite(shape: shape, bitmap: bitmap))
      while kept.count > mostSprites || kept.reduce(0, { $0 + $1.bitmap.pixels.count }) > mostPixels {
        kept.removeFirst()
      }
    }
    return bitmap
  }
}
