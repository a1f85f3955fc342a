import Foundation
import ProofsheetDrawing

/// The effects that Cairo lacks.
enum PixelFilters {
  /// A Gaussian blur in integers, so that it is the same on every processor.
  static func blur(_ surface: Surface, deviation: CGFloat) {
    guard deviation > 0.2 else { return }
    let reach = Int((deviation * DrawItem.blurReach).rounded(.up))
    let curve = (-reach...reach).map { exp(-Double($0 * $0) / (2 * deviation * deviation)) }
    let total = curve.reduce(0, +)
    var weights = curve.map { UInt32($0 / total * 65_536) }
    weights[reach] += 65_536 - weights.reduce(0, +)
    let width = surface.width
    let height = surface.height
    surface.withPixels { pixels in
      let turned = convolve(Array(pixels), width: width, height: height, weights: weights)
      _ = pixels.update(from: convolve(turned, width: height, height: width, weights: weights))
    }
  }

  /// Blurs each row and writes it as a column, so that a second call blurs the other way and turns it back.
  private static func convolve(_ pixels: [UInt32], width: Int, height: Int, weights: [UInt32]) -> [UInt32] {
    var result = [UInt32](repeating: 0, count: pixels.count)
    var row = [SIMD4<UInt32>](repeating: .zero, count: width + weights.count)
    let shifts = SIMD4<UInt32>(0, 8, 16, 24)
    for y in 0..<height {
      for x in 0..<width { row[x + weights.count / 2] = SIMD4(repeating: pixels[y * width + x]) &>> shifts & 255 }
      for x in 0..<width {
        var sum = SIMD4<UInt32>(repeating: 32_768)
        for tap in weights.indices { sum &+= row[x + tap] &* weights[tap] }
        result[x * height + y] = ((sum &>> 16) &<< shifts).wrappedSum()
      }
    }
    return result
  }

  /// Gives every pixel one colour, keeping its coverage.
  static func tint(_ surface: Surface, with color: RGBA) {
    let shades = (0...255).map { color.faded(Double($0) / 255).pixel }
    surface.withPixels { pixels in
      for index in pixels.indices { pixels[index] = shades[Int(pixels[index] >> 24)] }
    }
  }

  static func transformColors(_ surface: Surface, by matrix: [Double]) {
    surface.withPixels { pixels in
      for index in pixels.indices where pixels[index] != 0 {
        let color = RGBA(pixel: pixels[index])
        func row(_ start: Int) -> Double {
          matrix[start] * color.red + matrix[start + 1] * color.green + matrix[start + 2] * color.blue
            + matrix[start + 3]
        }
        pixels[index] = RGBA(red: row(0), green: row(4), blue: row(8), alpha: color.alpha).pixel
      }
    }
  }
}

extension RGBA {
  package init(pixel: UInt32) {
    let alpha = Double(pixel >> 24)
    self.init(
      red: Double(pixel >> 16 & 255) / alpha, green: Double(pixel >> 8 & 255) / alpha,
      blue: Double(pixel & 255) / alpha,
      alpha: alpha / 255)
  }

  package var pixel: UInt32 {
    func byte(_ value: Double) -> UInt32 { UInt32(value * alpha * 255 + 0.5) }
    return byte(1) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue)
  }
}
