import Foundation
import ProofsheetSupport

/// An sRGB colour with straight alpha, each part from 0 to 1.
package struct RGBA: Hashable, Codable, Sendable {
  package var red, green, blue, alpha: Double

  package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    func unit(_ value: Double) -> Double { value.isNaN ? 0 : value.clamped(0, 1) }
    self.red = unit(red)
    self.green = unit(green)
    self.blue = unit(blue)
    self.alpha = unit(alpha)
  }

  /// `hex` is 0xRRGGBB.
  package init(hex: Int, alpha: Double = 1) {
    func channel(_ bits: Int) -> Double { Double(bits & 0xFF) / 0xFF }
    self.init(red: channel(hex >> 16), green: channel(hex >> 8), blue: channel(hex), alpha: alpha)
  }

  package static let clear = RGBA(hex: 0, alpha: 0)
  package static let black = RGBA(hex: 0)
  package static let white = RGBA(hex: 0xFFFFFF)

  package func faded(_ opacity: Double) -> RGBA { RGBA(red: red, green: green, blue: blue, alpha: alpha * opacity) }

  package func blended(to other: RGBA, by share: Double) -> RGBA {
    RGBA(
      red: red + (other.red - red) * share, green: green + (other.green - green) * share,
      blue: blue + (other.blue - blue) * share, alpha: alpha + (other.alpha - alpha) * share)
  }
}

/// What fills an area. Points are in the coordinates of the item that is painted.
package enum Paint: Equatable, Codable, Sendable {
  package struct Stop: Equatable, Codable, Sendable {
    package var color: RGBA
    package var location: Double

    package init(color: RGBA, location: Double) {
      self.color = color
      self.location = location
    }
  }

  package enum Geometry: Equatable, Codable, Sendable {
    case linear(from: CGPoint, to: CGPoint)
    /// `stretch` is the ratio of height to width.
    case radial(center: CGPoint, from: CGFloat, to: CGFloat, stretch: CGFloat = 1)
    case angular(center: CGPoint, from: Angle, to: Angle)
  }

  case color(RGBA)
  case gradient([Stop], Geometry)
  /// Only a fill blurs what lies behind it. Strokes and glyphs take the frost's veil.
  case frost(Frost)

  package var isInvisible: Bool {
    switch self {
    case .color(let color): color.alpha == 0
    case .gradient(let stops, _): stops.allSatisfy { $0.color.alpha == 0 }
    case .frost(let frost): frost.opacity == 0
    }
  }

  package func faded(_ opacity: Double) -> Paint {
    switch self {
    case .color(let color): .color(color.faded(opacity))
    case .gradient(let stops, let geometry):
      .gradient(stops.map { Stop(color: $0.color.faded(opacity), location: $0.location) }, geometry)
    case .frost(let frost): .frost(frost.faded(opacity))
    }
  }
}
