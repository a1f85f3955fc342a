import SwiftUI

/// A colour in CIE L*a*b*, where distance follows how different two colours look.
struct LabColor {
  /// The distance from black to white.
  static let lightnessRange = 100.0

  /// From linear sRGB to CIE XYZ, each row divided by its value for white.
  private static let xWeights = SIMD3(0.4339, 0.3762, 0.1899)
  private static let yWeights = SIMD3(0.2126, 0.7152, 0.0722)
  private static let zWeights = SIMD3(0.0178, 0.1095, 0.8727)

  private let coordinates: SIMD3<Double>

  /// The numbers here and below are those of the definitions of L*a*b* and sRGB.
  init(pixel: UInt32) {
    let color = RGBA(pixel: pixel)
    let light = SIMD3(Self.linear(color.red), Self.linear(color.green), Self.linear(color.blue))
    let x = Self.perceived((Self.xWeights * light).sum())
    let y = Self.perceived((Self.yWeights * light).sum())
    let z = Self.perceived((Self.zWeights * light).sum())
    let lightness = 116 * y - 16
    let greenToRed = 500 * (x - y)
    let blueToYellow = 200 * (y - z)
    coordinates = SIMD3(lightness, greenToRed, blueToYellow)
  }

  /// CIE76.
  func distance(to other: LabColor) -> Double {
    let step = coordinates - other.coordinates
    return (step * step).sum().squareRoot()
  }

  /// Undoes sRGB's transfer curve.
  private static func linear(_ channel: Double) -> Double {
    channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4)
  }

  /// A cube root, with a straight piece near black.
  private static func perceived(_ share: Double) -> Double {
    share > 0.008856 ? cbrt(share) : 7.787 * share + 16 / 116
  }
}
