import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// The spacing, in ems, that brings a stand-in font to the widths of Apple's. docs/fidelity.md has the method.
struct Tracking {
  /// Added after every character, the last too, as iOS does.
  var letter: CGFloat = 0
  var space: CGFloat = 0

  /// SF Mono advances 0.618 em and JetBrains Mono 0.6.
  static let monospaced = Tracking(letter: 0.018)

  /// A least-squares fit of Inter 3.019 to 164 label widths recorded on iOS; 53 and 60 pt are extrapolated.
  private static let fit: [(size: CGFloat, regular: CGFloat, bold: CGFloat, space: CGFloat)] = [
    (11, 0.0040, 0.0183, -0.0084), (14, -0.0106, 0.0037, -0.0084), (17, -0.0261, -0.0118, -0.0084),
    (20, -0.0348, -0.0200, -0.0157), (22, -0.0392, -0.0237, -0.0247), (24, -0.0437, -0.0278, -0.0296),
    (28, -0.0423, -0.0257, -0.0394), (34, -0.0403, -0.0236, -0.0394), (40, -0.0428, -0.0262, -0.0394),
    (48, -0.0448, -0.0281, -0.0394), (53, -0.0462, -0.0296, -0.0394), (60, -0.0478, -0.0311, -0.0394),
  ]

  static func system(size: CGFloat, weight: Int) -> Tracking {
    let upper = (fit.firstIndex { $0.size >= size } ?? fit.count - 1).clamped(1, fit.count - 1)
    let a = fit[upper - 1]
    let b = fit[upper]
    let share = Double((size - a.size) / (b.size - a.size)).clamped(0, 1)
    let boldness = weight <= 400 ? 0 : weight == 500 ? 0.367 : weight == 600 ? 0.633 : 1
    return Tracking(
      letter: a.regular.blended(to: b.regular, by: share).blended(
        to: a.bold.blended(to: b.bold, by: share), by: boldness),
      space: a.space.blended(to: b.space, by: share))
  }
}
