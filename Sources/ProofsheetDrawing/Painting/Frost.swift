import Foundation

/// The paint of materials and glass: what was painted before, blurred and seen through a veil of colour.
///
/// As on iOS, only what lies within the box around the filled shape goes into the blur.
package struct Frost: Equatable, Codable, Sendable {
  package var veil: RGBA
  /// The blur's standard deviation.
  package var radius: CGFloat
  /// Of what lies behind: 1 leaves it as it is, and more makes it more vivid.
  package var saturation: Double
  /// Of the whole effect. Below 1, the sharp picture shows through.
  package private(set) var opacity = 1.0

  package init(veil: RGBA, radius: CGFloat, saturation: Double) {
    self.veil = veil
    self.radius = radius
    self.saturation = saturation
  }

  package func faded(_ factor: Double) -> Frost {
    var result = self
    result.opacity = factor > 0 ? min(1, opacity * factor) : 0
    return result
  }

  /// How a colour looks from the front.
  package func color(over behind: RGBA) -> RGBA {
    let alpha = veil.alpha + behind.alpha * (1 - veil.alpha)
    guard alpha > 0 else { return .clear }
    let grey = RGBA(red: behind.luminance, green: behind.luminance, blue: behind.luminance)
    var result = grey.blended(to: behind, by: saturation).blended(to: veil, by: veil.alpha / alpha)
    result.alpha = alpha
    return result
  }
}

extension RGBA {
  /// The shares of red, green and blue in a colour's luminance, as in ITU-R BT.709.
  package static let luminanceShares = [0.2126, 0.7152, 0.0722]

  fileprivate var luminance: Double {
    red * Self.luminanceShares[0] + green * Self.luminanceShares[1] + blue * Self.luminanceShares[2]
  }
}
