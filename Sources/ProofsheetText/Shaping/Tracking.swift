import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// The spacing, in ems, that brings a stand-in font to the widths of Apple's. docs/fidelity.md has the method.
struct Tracking {
  /// Added after every character, the last too, as iOS does.
  var letter: CGFloat = 0
  /// Added after a space, on top of `letter`.
  var space: CGFloat = 0

  /// SF Mono advances 0.618 em and JetBrains Mono 0.6.
  static let monospaced = Tracking(letter: 0.018)

  /// The letter spacing of two weights, and the extra for a space, at one size in points.
  private struct Sample {
    var size, regular, bold, space: CGFloat
  }

  /// A least-squares fit of Inter 3.019 to 164 label widths recorded on iOS; 53 and 60 pt are extrapolated.
  private static let fit = [
    Sample(size: 11, regular: 0.0040, bold: 0.0183, space: -0.0084),
    Sample(size: 14, regular: -0.0106, bold: 0.0037, space: -0.0084),
    Sample(size: 17, regular: -0.0261, bold: -0.0118, space: -0.0084),
    Sample(size: 20, regular: -0.0348, bold: -0.0200, space: -0.0157),
    Sample(size: 22, regular: -0.0392, bold: -0.0237, space: -0.0247),
    Sample(size: 24, regular: -0.0437, bold: -0.0278, space: -0.0296),
    Sample(size: 28, regular: -0.0423, bold: -0.0257, space: -0.0394),
    Sample(size: 34, regular: -0.0403, bold: -0.0236, space: -0.0394),
    Sample(size: 40, regular: -0.0428, bold: -0.0262, space: -0.0394),
    Sample(size: 48, regular: -0.0448, bold: -0.0281, space: -0.0394),
    Sample(size: 53, regular: -0.0462, bold: -0.0296, space: -0.0394),
    Sample(size: 60, regular: -0.0478, bold: -0.0311, space: -0.0394),
  ]

  /// Linear between the fitted sizes, and constant beyond them.
  static func system(size: CGFloat, weight: Int) -> Tracking {
    let last = fit.count - 1
    let upper = (fit.firstIndex { $0.size >= size } ?? last).clamped(1, last)
    let smaller = fit[upper - 1]
    let larger = fit[upper]
    let share = Double((size - smaller.size) / (larger.size - smaller.size)).clamped(0, 1)
    let regular = smaller.regular.blended(to: larger.regular, by: share)
    let bold = smaller.bold.blended(to: larger.bold, by: share)
    return Tracking(
      letter: regular.blended(to: bold, by: boldness(of: weight)),
      space: smaller.space.blended(to: larger.space, by: share))
  }

  /// How far a weight's spacing lies from regular's towards bold's.
  private static func boldness(of weight: Int) -> Double {
    switch weight {
    case ...Typeface.Weight.regular: 0
    case Typeface.Weight.medium: 0.367
    case Typeface.Weight.semibold: 0.633
    default: 1
    }
  }
}
