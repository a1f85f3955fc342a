import Foundation
import ProofsheetDrawing

/// Works out what one frosted fill shows, on a grid of samples that is as coarse as its blur allows.
struct FrostedPane {
  /// In samples. A wider blur looks the same from fewer of them.
  private static let widestDeviation: CGFloat = 3
  /// In pixels.
  private static let largestDeviation: CGFloat = 1_000
  private static let mostSamplesPerSide: CGFloat = 2_000
  /// Samples that are kept around the area, so that the fading edge of the image lies outside the shape.
  private static let border = 2
  /// Colours that differ by no more than this, out of 255, pass for one. A neighbour's faint shadow stays within it.
  private static let unseenDifference = 2.0

  private let frost: Frost
  /// In pixels.
  private let area: CGRect
  private let toPixels: CGAffineTransform
  /// Pixels to a sample. A power of two enlarges without rounding, so that bands have the pixels of the whole.
  private let step: CGFloat
  /// In samples.
  private let deviation: CGFloat

  init(frost: Frost, area: CGRect, toPixels: CGAffineTransform) {
    self.frost = frost
    self.area = area
    self.toPixels = toPixels
    let deviation = CGFloat.minimum(frost.radius * abs(toPixels.determinant).squareRoot(), Self.largestDeviation)
    let leastStep = max(deviation / Self.widestDeviation, max(area.width, area.height) / Self.mostSamplesPerSide)
    var step: CGFloat = 1
    while step < leastStep { step *= 2 }
    self.step = step
    self.deviation = deviation / step
  }

  /// `behind` is in pixels. Nil where the veil alone is all that there is to paint.
  func item(filling path: Path, evenOdd: Bool, over behind: [DrawItem]) -> DrawItem? {
    guard let sharp = sample(behind) else { return nil }
    // A blur only narrows the range of colours, so it is spared where the veil hides that range already.
    if hidesDifferences(in: sharp) { return plainFill(path, evenOdd: evenOdd, over: sharp) }
    var samples = blurred(sharp)
    if hidesDifferences(in: samples) { return plainFill(path, evenOdd: evenOdd, over: samples) }
    samples.pixels = samples.pixels.map { frost.color(over: RGBA(pixel: $0)).pixel }
    let image = DrawItem.group(.transform(toPixels.inverted()), [.image(samples, frame(of: samples))])
    let pane = DrawItem.group(.clip(path, evenOdd: evenOdd), [image])
    return frost.opacity < 1 ? .group(.opacity(frost.opacity), [pane]) : pane
  }

  /// The area is stretched to a whole number of samples, so that nothing from beside it gets in.
  private func sample(_ items: [DrawItem]) -> Bitmap? {
    guard area.width.isFinite, area.height.isFinite else { return nil }
    let columns = (area.width / step).rounded(.up)
    let rows = (area.height / step).rounded(.up)
    let surface = Surface(width: Int(columns), height: Int(rows))
    let context = Context(surface)
    let stretch = CGAffineTransform(scaleX: columns / area.width, y: rows / area.height)
    guard context.concatenate(stretch.translatedBy(x: -area.minX, y: -area.minY)) else { return nil }
    Painter(context: context, medium: .pixels).paint(items)
    return surface.bitmap
  }

  /// The result has the border around it.
  private func blurred(_ samples: Bitmap) -> Bitmap {
    let reach = Int((deviation * DrawItem.blurReach).rounded(.up))
    let surface = Surface(samples.mirrored(margin: reach + Self.border))
    PixelFilters.blur(surface, deviation: deviation)
    return surface.bitmap.cropped(columns: reach..<surface.width - reach, rows: reach..<surface.height - reach)
  }

  /// Centred on the area, with its corner on a pixel.
  private func frame(of samples: Bitmap) -> CGRect {
    let size = CGSize(width: CGFloat(samples.width) * step, height: CGFloat(samples.height) * step)
    let corner = CGPoint(x: (area.midX - size.width / 2).rounded(), y: (area.midY - size.height / 2).rounded())
    return CGRect(origin: corner, size: size)
  }

  private func hidesDifferences(in samples: Bitmap) -> Bool {
    var least = SIMD4<UInt8>(repeating: .max)
    var most = SIMD4<UInt8>.zero
    var previous: UInt32?
    for pixel in samples.pixels where pixel != previous {
      let channels = unsafeBitCast(pixel, to: SIMD4<UInt8>.self)
      least = pointwiseMin(least, channels)
      most = pointwiseMax(most, channels)
      previous = pixel
    }
    return Double((most &- least).max()) * (1 - frost.veil.alpha) <= Self.unseenDifference
  }

  /// Opaque like a blurred pane, so that no shadow shows through it. Nil over a translucent ground.
  private func plainFill(_ path: Path, evenOdd: Bool, over samples: Bitmap) -> DrawItem? {
    let ground = RGBA(pixel: samples.pixels[samples.height / 2 * samples.width + samples.width / 2])
    guard ground.alpha == 1 else { return nil }
    return .fill(path, .color(frost.color(over: ground).faded(frost.opacity)), evenOdd: evenOdd)
  }
}

extension Bitmap {
  /// With a margin on every side, in which the picture goes on as in a mirror.
  fileprivate func mirrored(margin: Int) -> Bitmap {
    func sources(along length: Int) -> [Int] {
      let period = 2 * length
      return (-margin..<length + margin).map { position in
        let phase = (position % period + period) % period
        return min(phase, period - 1 - phase)
      }
    }
    let columns = sources(along: width)
    let rows = sources(along: height)
    let extended = rows.flatMap { y in columns.map { x in pixels[y * width + x] } }
    return Bitmap(width: columns.count, height: rows.count, pixels: extended)
  }
}
