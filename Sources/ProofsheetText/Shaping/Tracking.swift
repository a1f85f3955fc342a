import Foundation
import ProofsheetDrawing

/// The spacing that brings a stand-in font to the widths of Apple's, for characters that have no advance of their own
/// in `AdvanceTable`.
struct Tracking {
  /// In ems. Added after every character, the last too, as iOS does.
  var letter: CGFloat = 0
  /// Whether this gives every character of the stand-in the advance that was recorded from Apple's font.
  var isExact = false

  private static let jetBrainsMonoAdvance = 0.6
  static let monospaced = Tracking(
    letter: SanFranciscoFigures.monospacedAdvance / SanFranciscoFigures.unitsPerEm - jetBrainsMonoAdvance, isExact: true
  )

  /// By size: a least-squares fit of Inter 3.019 to 164 Latin labels recorded on iOS; 53 and 60 pt are extrapolated.
  private static let regular: PiecewiseLinear = [
    11: 0.0040, 14: -0.0106, 17: -0.0261, 20: -0.0348, 22: -0.0392, 24: -0.0437, 28: -0.0423, 34: -0.0403, 40: -0.0428,
    48: -0.0448, 53: -0.0462, 60: -0.0478,
  ]
  private static let bold: PiecewiseLinear = [
    11: 0.0183, 14: 0.0037, 17: -0.0118, 20: -0.0200, 22: -0.0237, 24: -0.0278, 28: -0.0257, 34: -0.0236, 40: -0.0262,
    48: -0.0281, 53: -0.0296, 60: -0.0311,
  ]
  /// By weight: how far the spacing lies from regular's towards bold's.
  private static let boldness: PiecewiseLinear = [400: 0, 500: 0.367, 600: 0.633, 700: 1]

  /// For Inter's Greek, Cyrillic and rarer signs.
  static func system(size: CGFloat, weight: Int) -> Tracking {
    let size = Double(size)
    return Tracking(letter: CGFloat(regular[size]).blended(to: bold[size], by: boldness[Double(weight)]))
  }
}
