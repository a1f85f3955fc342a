import Foundation
import ProofsheetDrawing

/// How a symbol's figure is drawn. Lengths are ems.
struct SymbolStyle {
  private static let regularLineWidth: CGFloat = 0.085
  private static let lineWidthPerWeight: CGFloat = 0.000_17
  private static let enclosedThickening: CGFloat = 1.7
  private static let slashClearance: CGFloat = 0.07

  var weight: Int
  var isFilled: Bool
  /// Keeps lines thick enough in a figure that is then scaled down.
  var thickening: CGFloat = 1

  static let badge = SymbolStyle(weight: Typeface.Weight.semibold, isFilled: true)

  /// The style of a figure inside an enclosure.
  var enclosed: SymbolStyle {
    SymbolStyle(weight: weight, isFilled: true, thickening: Self.enclosedThickening)
  }

  func filled(_ isFilled: Bool) -> SymbolStyle {
    SymbolStyle(weight: weight, isFilled: isFilled, thickening: thickening)
  }

  /// How much wider a line is than at the regular weight. A symbol grows by as much.
  var growth: CGFloat { CGFloat(weight - Typeface.Weight.regular) * Self.lineWidthPerWeight }
  var lineWidth: CGFloat { Self.regularLineWidth * thickening + growth }
  /// Letters have no line width, so they are thickened by their weight.
  var letterWeight: Int { thickening > 1 ? max(weight, Typeface.Weight.semibold) : weight }

  /// The size at this weight of what has `size` at the regular one.
  func grown(_ size: CGSize) -> CGSize { CGSize(width: size.width + growth, height: size.height + growth) }

  /// For a slash, and for the rim of a hollowed icon.
  var thinLineWidth: CGFloat { lineWidth * 0.9 }
  /// What a slash clears of the figure below it.
  var slashGapWidth: CGFloat { thinLineWidth + 2 * Self.slashClearance }
}
