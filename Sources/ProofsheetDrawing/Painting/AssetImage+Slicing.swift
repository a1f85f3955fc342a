import Foundation
import ProofsheetSupport

extension AssetImage {
  /// Pixels per point. It is twice a screen's, so that a vector's edges are still smooth once it is painted.
  private static let finestSlicing: CGFloat = 6
  private static let mostSlicedPixels: CGFloat = 16_000_000

  /// The picture at another size, with its caps kept. It is one bitmap, since slices that are painted apart have seams.
  package func bitmap(sliced slicing: Slicing, to target: CGSize) -> Bitmap {
    let affordable = (Self.mostSlicedPixels / max(target.width * target.height, 1)).squareRoot()
    let density = min(CGFloat(bitmap.width) / size.width, Self.finestSlicing, affordable)
    let across = SlicedAxis(
      length: size.width, start: slicing.caps.leading, end: slicing.caps.trailing, center: slicing.centerWidth)
    let down = SlicedAxis(
      length: size.height, start: slicing.caps.top, end: slicing.caps.bottom, center: slicing.centerHeight)
    let columns = across.sources(for: target.width, density: density, among: bitmap.width, isTiled: slicing.isTiled)
    let rows = down.sources(for: target.height, density: density, among: bitmap.height, isTiled: slicing.isTiled)
    var pixels: [UInt32] = []
    pixels.reserveCapacity(columns.count * rows.count)
    for row in rows {
      for column in columns { pixels.append(bitmap.pixels[row * bitmap.width + column]) }
    }
    return Bitmap(width: columns.count, height: rows.count, pixels: pixels)
  }
}

/// One direction of a picture with caps, in points.
private struct SlicedAxis {
  private static let thinnestCenter: CGFloat = 0.01

  let length, start, end: CGFloat
  let center: CGFloat?

  /// For each pixel of the result, the one of the picture's `count` that it shows.
  func sources(for target: CGFloat, density: CGFloat, among count: Int, isTiled: Bool) -> [Int] {
    let targetCount = Int((target * density).rounded().clamped(1, CGFloat(Limits.imageSide)))
    return (0..<targetCount).map { pixel in
      let place = (CGFloat(pixel) + 0.5) / CGFloat(targetCount) * target
      let share = source(of: place, in: target, isTiled: isTiled) / length
      return share.isFinite ? Int(share.clamped(0, 1) * CGFloat(count)).clamped(0, count - 1) : 0
    }
  }

  private func source(of place: CGFloat, in target: CGFloat, isTiled: Bool) -> CGFloat {
    // Caps that do not fit shrink together.
    let squeeze = start + end > target ? target / (start + end) : 1
    if place < start * squeeze { return place / squeeze }
    if target - place < end * squeeze { return length - (target - place) / squeeze }
    let middle = max(center ?? length - start - end, Self.thinnestCenter)
    if isTiled { return start + (place - start).truncatingRemainder(dividingBy: middle) }
    return start + (place - start) / (target - start - end) * middle
  }
}

extension Bitmap {
  /// With left and right exchanged.
  package var mirrored: Bitmap {
    let rows = (0..<height).map { pixels[$0 * width..<($0 + 1) * width].reversed() }
    return Bitmap(width: width, height: height, pixels: Array(rows.joined()))
  }
}
