import Foundation
import ProofsheetDrawing

/// How a symbol's figure is drawn. Lengths are ems.
struct SymbolStyle {
  private static let regularLineWidth: CGFloat = 0.085
  private static let lineWidthPerWeight: CGFloat = 0.000_17

  var weight: Int
  var isFilled: Bool
  /// Keeps lines thick enough in a figure that is then scaled down.
  var thickening: CGFloat = 1

  static let badge = SymbolStyle(weight: Typeface.Weight.heavy, isFilled: true)

  /// The style of a figure inside an enclosure.
  var enclosed: SymbolStyle {
    SymbolStyle(weight: max(weight, Typeface.Weight.semibold), isFilled: true, thickening: 1.25)
  }

  var lineWidth: CGFloat {
    let extraWeight = CGFloat(weight - Typeface.Weight.regular)
    return (Self.regularLineWidth + extraWeight * Self.lineWidthPerWeight) * thickening
  }

  /// For a slash, and for the rim of a hollowed icon.
  var thinLineWidth: CGFloat { lineWidth * 0.9 }
  /// What a slash clears of the figure below it.
  var slashGapWidth: CGFloat { lineWidth * 2.6 }
}
