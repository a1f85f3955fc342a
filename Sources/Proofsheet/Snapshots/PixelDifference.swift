import ProofsheetRender
import SwiftUI

/// How two pictures differ.
struct PixelDifference {
  let reference: Bitmap
  let actual: Bitmap
  /// Pixels that differ by more than the tolerance, or that only one picture has.
  private(set) var changed: [Int] = []

  private var width: Int { max(reference.width, actual.width) }
  private var height: Int { max(reference.height, actual.height) }

  /// A pixel matches if its distance in Lab is at most 100 × (1 − `perceptualPrecision`).
  init(reference: Bitmap, actual: Bitmap, perceptualPrecision: Double) {
    self.reference = reference
    self.actual = actual
    guard reference != actual else { return }
    let width = width
    changed = (0..<width * height).filter { index in
      guard let old = reference[index % width, index / width], let new = actual[index % width, index / width] else {
        return true
      }
      return old != new && (perceptualPrecision >= 1 || Self.distance(old, new) > 100 * (1 - perceptualPrecision))
    }
  }

  func isWithin(precision: Double) -> Bool {
    (reference.width, reference.height) == (actual.width, actual.height)
      && Double(changed.count) <= (1 - precision) * Double(width * height)
  }

  func summary(scale: CGFloat) -> String {
    let columns = changed.lazy.map { $0 % width }
    let points = [
      columns.min(), changed.first.map { $0 / width }, columns.max().map { $0 + 1 },
      changed.last.map { $0 / width + 1 },
    ].map { (CGFloat($0 ?? 0) / scale).rounded().label }
    return
      "\(Spelling.count(changed.count, "pixel")) changed, between \(points[0]), \(points[1]) and \(points[2]), \(points[3]) pt"
  }

  /// The reference, the actual picture, and a pale copy with the changes in red.
  @MainActor func figure(scale: CGFloat) throws -> Drawing {
    var marked = Bitmap(
      width: width, height: height,
      pixels: (0..<width * height).map { 0xFFC0_C0C0 + ((actual[$0 % width, $0 / width] ?? 0) >> 2 & 0x3F_3F3F) })
    for index in changed { marked.pixels[index] = 0xFFE0_1030 }
    let panels = zip(["Reference", "Actual", "Difference"], [reference, actual, marked]).map { title, bitmap in
      let size = CGSize(width: CGFloat(bitmap.width) / scale, height: CGFloat(bitmap.height) / scale)
      return (title, Drawing(size: size, items: [.image(bitmap, CGRect(origin: .zero, size: size), smooth: false)]))
    }
    let figure = HStack(alignment: .top, spacing: 20) {
      ForEach(panels, id: \.0) { title, drawing in
        VStack(alignment: .leading, spacing: 8) {
          Text(title).font(Theme.heading)
          DrawingView(drawing: drawing).padding(1).border(Theme.rule)
        }
      }
    }
    return try Typesetter(appearance: .light, scale: scale).draw(figure.padding(20).background(Theme.paper))
  }

  /// CIE76.
  private static func distance(_ a: UInt32, _ b: UInt32) -> Double {
    func lab(_ pixel: UInt32) -> SIMD3<Double> {
      let color = RGBA(pixel: pixel)
      let rgb = [color.red, color.green, color.blue].map { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
      let xyz = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8727]].map {
        zip($0, rgb).map(*).reduce(0, +)
      }
      let f = xyz.map { $0 > 0.008856 ? cbrt($0) : 7.787 * $0 + 16 / 116 }
      return SIMD3(116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2]))
    }
    let step = lab(a) - lab(b)
    return (step * step).sum().squareRoot()
  }
}

extension Bitmap {
  fileprivate subscript(x: Int, y: Int) -> UInt32? { x < width && y < height ? pixels[y * width + x] : nil }
}
