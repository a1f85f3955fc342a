import Foundation
import ProofsheetDrawing
import ProofsheetSupport

extension Drawing {
  package func pixelSize(scale: CGFloat) throws -> (width: Int, height: Int) {
    let width = max(1, (size.width * scale - 0.01).rounded(.up))
    let height = max(1, (size.height * scale - 0.01).rounded(.up))
    guard max(width, height) <= CGFloat(Limits.imageSide), width * height <= CGFloat(Limits.imagePixels) else {
      throw ProofsheetError(
        "The picture would be \(width.label) by \(height.label) pixels; the limit is \(Limits.imageSide) a side and "
          + "\(Limits.imagePixels / 1_000_000) megapixels. Lower --scale, set --height, or use SVG.")
    }
    return (Int(width), Int(height))
  }

  func rasterized(scale: CGFloat) throws -> Surface {
    let (width, height) = try pixelSize(scale: scale)
    let surface = Surface(width: width, height: height)
    // Bands would change a filter's pixels, so a drawing with one is painted whole.
    let count = width * height < 6_000_000 || items.contains(where: \.hasFilter) ? 1 : 4
    nonisolated(unsafe) let bands = (0..<count).map {
      Context(count == 1 ? surface : Surface(rows: height * $0 / count..<height * ($0 + 1) / count, of: surface))
    }
    DispatchQueue.concurrentPerform(iterations: count) {
      guard bands[$0].concatenate(CGAffineTransform(scaleX: scale, y: scale)) else { return }
      Painter(context: bands[$0], medium: .pixels).paint(items)
    }
    for band in bands { try band.checkStatus() }
    return surface
  }

  package func bitmap(scale: CGFloat) throws -> Bitmap { try rasterized(scale: scale).bitmap }
  package func png(scale: CGFloat) throws -> Data { PNG.encode(try rasterized(scale: scale), scale: scale) }
}

extension Bitmap {
  /// Nil if the data is no whole PNG.
  package init?(png: Data) {
    guard let surface = Surface(png: png), surface.width > 0 else { return nil }
    self = surface.bitmap
  }

  package func png(scale: CGFloat) -> Data { PNG.encode(Surface(self), scale: scale) }
}
