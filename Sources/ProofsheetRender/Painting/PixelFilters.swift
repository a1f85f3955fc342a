import Foundation
import ProofsheetDrawing

/// The effects that Cairo lacks.
enum PixelFilters {
  /// A blur's weights are fixed point, with this many bits after the point.
  private static let fractionBits: UInt32 = 16
  private static var channelShifts: SIMD4<UInt32> { SIMD4(0, 8, 16, 24) }
  /// In pixels. A narrower blur would change nothing that shows.
  private static let leastDeviation: CGFloat = 0.2

  /// A Gaussian blur in integers, so that it is the same on every processor. Beyond its edges the surface counts as
  /// transparent.
  static func blur(_ surface: Surface, deviation: CGFloat) {
    guard deviation > leastDeviation else { return }
    let weights = gaussianWeights(deviation: deviation)
    let width = surface.width
    let height = surface.height
    surface.withPixels { pixels in
      let turned = convolve(Array(pixels), width: width, height: height, weights: weights)
      _ = pixels.update(from: convolve(turned, width: height, height: width, weights: weights))
    }
  }

  /// The middle weight takes what rounding loses, so that they sum to exactly one and a flat colour stays as it is.
  private static func gaussianWeights(deviation: CGFloat) -> [UInt32] {
    let one: UInt32 = 1 << fractionBits
    let reach = Int((deviation * DrawItem.blurReach).rounded(.up))
    let curve = (-reach...reach).map { exp(-Double($0 * $0) / (2 * deviation * deviation)) }
    let total = curve.reduce(0, +)
    var weights = curve.map { UInt32($0 / total * Double(one)) }
    weights[reach] += one - weights.reduce(0, +)
    return weights
  }

  /// Blurs each row and writes it as a column, so that a second call blurs the other way and turns it back.
  private static func convolve(_ pixels: [UInt32], width: Int, height: Int, weights: [UInt32]) -> [UInt32] {
    let reach = weights.count / 2
    var result = [UInt32](repeating: 0, count: pixels.count)
    // One row, with a lane for each channel, between transparent margins that spare the inner loop any test.
    var row = [SIMD4<UInt32>](repeating: .zero, count: width + weights.count)
    var blurred = [UInt32](repeating: 0, count: width)
    func line(_ y: Int) -> ArraySlice<UInt32> { pixels[y * width..<(y + 1) * width] }
    var top = 0
    while top < height {
      // Most rows of a card's shadow repeat the one above, and are blurred together.
      let end = (top + 1..<height).first { line($0) != line(top) } ?? height
      for (x, pixel) in line(top).enumerated() { row[x + reach] = SIMD4(repeating: pixel) &>> channelShifts & 0xFF }
      convolve(row, weights: weights, into: &blurred)
      for x in 0..<width {
        for y in top..<end { result[x * height + y] = blurred[x] }
      }
      top = end
    }
    return result
  }

  /// Where all pixels under the weights are alike, the result is that pixel.
  private static func convolve(_ row: [SIMD4<UInt32>], weights: [UInt32], into blurred: inout [UInt32]) {
    let fractionBits = fractionBits
    let half = SIMD4<UInt32>(repeating: 1 << (fractionBits - 1))
    let lastTap = weights.count - 1
    var lastChange = (1..<weights.count).last { row[$0] != row[$0 - 1] } ?? 0
    for x in blurred.indices {
      if row[x + lastTap] != row[x + lastTap - 1] { lastChange = x + lastTap }
      var channels = row[x]
      if lastChange > x {
        var sum = half
        for tap in weights.indices { sum &+= row[x + tap] &* weights[tap] }
        channels = sum &>> fractionBits
      }
      blurred[x] = (channels &<< channelShifts).wrappedSum()
    }
  }

  /// Gives every pixel one colour, keeping its coverage.
  static func tint(_ surface: Surface, with color: RGBA) {
    let shadeByAlpha = (0...0xFF).map { color.faded(Double($0) / 0xFF).pixel }
    surface.withPixels { pixels in
      for index in pixels.indices {
        let alpha = Int(pixels[index] >> 24)
        pixels[index] = shadeByAlpha[alpha]
      }
    }
  }

  /// `matrix` is as in `Effect.colorMatrix`. Alpha stays as it is.
  static func transformColors(_ surface: Surface, by matrix: [Double]) {
    let rowLength = 4
    func channel(_ row: Int, of color: RGBA) -> Double {
      let start = row * rowLength
      let mixed = matrix[start] * color.red + matrix[start + 1] * color.green + matrix[start + 2] * color.blue
      return mixed + matrix[start + rowLength - 1]
    }
    surface.withPixels { pixels in
      for index in pixels.indices where pixels[index] != 0 {
        let old = RGBA(pixel: pixels[index])
        let new = RGBA(
          red: channel(0, of: old), green: channel(1, of: old), blue: channel(2, of: old), alpha: old.alpha)
        pixels[index] = new.pixel
      }
    }
  }
}
